#include "scenes/party/remove_score_scene.hpp"

#include "base/calendar.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/note_scene.hpp"
#include "scenes/common/cycled.hpp"
#include "scenes/common/numbers.hpp"
#include "session/score_store.hpp"

namespace breath {
namespace {

constexpr int removal_pitch = 24;
constexpr Rect removal_panel{180, 24, 280, 312};
constexpr Rect removal_days{198, 48, 244, 20};
constexpr Rect removal_rows{198, 76, 238, 9 * removal_pitch};
constexpr Rect removal_back{198, 298, 244, 22};
constexpr int remove_icon_room = 22;

} // namespace

RemoveScoreScene::RemoveScoreScene(Context& context)
    : GameScene(context), days_(context.scores.get().days_from(today())),
      table_(engine(), context.content, context.scores.get(), today()), list_(removal_rows, removal_pitch) {}

void RemoveScoreScene::draw(Canvas& canvas) const {
    draw_titled_panel(engine(), removal_panel, say("host.remove"));
    if (scores_.empty()) {
        canvas.text(say("host.no_scores"), removal_rows.centre(), styles::quiet.centred());
    }
    menu().draw();
    for (int place = list_.first(); place < list_.end(); ++place) {
        const Rect row = list_.row_area(place);
        table_.draw_row(scores_, place, {row.x + 2, row.y, row.width - remove_icon_room, row.height}, false);
        canvas.sprite(engine().kit("icon_remove"), {row.right() - remove_icon_room / 2 - 2, row.centre().y});
    }
    list_.draw_bar(engine());
}

std::vector<Control> RemoveScoreScene::controls() {
    scores_ = context().scores.get().of_day(days_.at(day_));
    list_.set_count(static_cast<int>(scores_.size()));
    std::vector<Control> all{{.id = "scores-day",
                              .look = Look::choice,
                              .area = removal_days,
                              .value = day_name(engine().strings, days_.at(day_)),
                              .on_adjust = [this](int step) { turn_day(step); }}};
    for (int place = list_.first(); place < list_.end(); ++place) {
        all.push_back({.id = "host.remove_yes",
                       .area = list_.row_area(place),
                       .verb = "host.remove_yes",
                       .on_confirm = [this, place] { ask_to_remove(scores_[place]); }});
    }
    all.push_back(back_button(removal_back));
    return all;
}

bool RemoveScoreScene::intercept(const InputEvent& event) {
    return list_.handle_without_wrap(event, menu().focused());
}

void RemoveScoreScene::turn_day(int step) {
    day_ = cycled(day_, -step, days_.size());
    list_.start_at(0);
}

void RemoveScoreScene::ask_to_remove(const HighScore& score) {
    const Message asked{"host.remove_question",
                        {{"initials", shown_initials(score)}, {"points", grouped(engine().strings, score.points)}}};
    open(question(engine(), asked, "host.remove_yes",
                  [this, score] { context().scores.change([&score](HighScores& all) { all.remove(score); }); }));
}

} // namespace breath
