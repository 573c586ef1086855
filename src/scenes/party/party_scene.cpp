#include "scenes/party/party_scene.hpp"

#include "base/calendar.hpp"
#include "engine/engine.hpp"
#include "scenes/common/cycled.hpp"
#include "scenes/party/kiosk_setup_scene.hpp"
#include "session/kiosk.hpp"
#include "session/score_store.hpp"

namespace breath {
namespace {

constexpr Tiles cards{{10, 10, 202, 132}, 2, 8};
constexpr int button_height = 22;
constexpr Rect scores_panel{432, 28, 200, 254};
constexpr Rect day_choice{432, 284, 200, 20};
constexpr Rect back_area{432, 307, 80, 22};
constexpr Rect kiosk_button{518, 307, 114, 22};
constexpr Rect caption_plate{10, 290, 412, 38};

struct Game {
    Vignette::Subject picture;
    std::string_view id;
    Screen screen;
};

constexpr std::array<Game, 4> games{{{Vignette::Subject::explore, "quick", Screen::quick_start},
                                     {Vignette::Subject::duel, "duel", Screen::duel_for_two},
                                     {Vignette::Subject::tournament, "tournament", Screen::tournament},
                                     {Vignette::Subject::prize_draw, "draw", Screen::draw_setup}}};

} // namespace

PartyScene::PartyScene(Context& context)
    : GameScene(context), stage_(engine().atlases.load("stage_arena")), days_(context.scores.get().days_from(today())),
      page_(context.menus.scores_page), scores_(engine(), context.content, context.scores.get(), today()) {
    context.menus.hub = Screen::party;
    keep_place_as(Screen::party);
    turn_scores(0);
    for (const Game& game : games) {
        pictures_.emplace_back(engine(), game.picture);
    }
    set_sound("title");
}

void PartyScene::draw(Canvas& canvas) const {
    stage_.draw(canvas);
    for (std::size_t index = 0, place = 0; index < games.size(); ++index) {
        if (offers(games[index].screen)) {
            const Rect card = cards[place++];
            pictures_[index].draw(Rect{card.x, card.y, card.width, card.height - button_height}.inset(3));
        }
    }
    scores_.draw(scores_panel);
    canvas.box(engine().kit("field"), caption_plate);
    canvas.paragraph(say(std::string{"party.about."}.append(captions_.at(menu().focus_index()))),
                     caption_plate.inset(7).moved({0, 2}), styles::body.in(colours::cream).centred());
    menu().draw();
}

std::vector<Control> PartyScene::controls() {
    std::vector<Control> all;
    captions_.clear();
    const auto add = [&](std::string_view caption, Control control) {
        captions_.push_back(caption);
        all.push_back(std::move(control));
    };
    for (const Game& game : games) {
        if (!offers(game.screen)) {
            continue;
        }
        const Rect card = cards[all.size()];
        add(game.id, link({card.x, card.bottom() - button_height, card.width, button_height},
                          std::string{"party."}.append(game.id), "", game.screen, Look::primary));
        all.back().picture = card;
    }
    if (days_.size() > 1) {
        add("days", {.id = "scores-day",
                     .look = Look::choice,
                     .area = day_choice,
                     .value = day_name(engine().strings, days_.at(page_)),
                     .on_adjust = [this](int step) { turn_scores(-step); }});
    }
    add("back", back_button(back_area, ""));
    if (!context().kiosk.is_kiosk()) {
        const auto ask = [this] { open(maker<KioskSetupScene>(std::ref(context()))); };
        add("kiosk", button(kiosk_button, "kiosk.name", "", ask));
    }
    return all;
}

void PartyScene::turn_scores(int pages) {
    page_ = cycled(page_, pages, days_.size());
    scores_.turn_to(days_.at(page_));
}

} // namespace breath
