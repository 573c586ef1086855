#include "scenes/draw/draw_board_scene.hpp"

#include "data/draw/draw_csv.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/common/cycled.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/common/particles.hpp"
#include "scenes/common/show_options_scene.hpp"
#include "session/draw_store.hpp"

namespace breath {
namespace {

constexpr Rect winner_cards{8, 44, 624, 228};
constexpr int winner_rows = 4;
constexpr int winners_per_page = 2 * winner_rows;
constexpr Point record_line{320, 276};
constexpr Rect record_choice{8, 293, 230, 20};
constexpr Rect winners_page_choice{245, 293, 150, 20};
constexpr Rect first_board_button{0, 316, 153, 22};

} // namespace

DrawBoardScene::DrawBoardScene(Context& context, bool with_absent)
    : CampMenuScene(context), art_(engine().atlases.load("stage_draw")), with_absent_(with_absent) {}

void DrawBoardScene::show(const DrawRecord& record) {
    record_ = record;
    listed_ = record.draw.rounds;
    std::erase_if(listed_, [this](const DrawRound& round) { return round.absent && !with_absent_; });
    page_ = 0;
}

void DrawBoardScene::draw(Canvas& canvas) const {
    stage().draw(canvas);
    draw_ribbon(engine(), record_.title.empty() ? say("draw.winners") : record_.title, {screen.centre().x, 5});
    const int first = page_ * winners_per_page;
    const int shown = std::min(static_cast<int>(listed_.size()) - first, winners_per_page);
    const int columns = shown > winner_rows ? 2 : 1;
    const int height = winner_cards.height / winner_rows;
    const int top = winner_cards.y + (winner_rows - (shown + columns - 1) / columns) * height / 3;
    const Rect row = Rect{winner_cards.x, top, winner_cards.width / columns, height}.inset(1);
    const Tiles places{columns == 1 ? Rect{row.x + 40, row.y, row.width - 80, row.height} : row, columns, 2};
    for (int card = 0; card < shown; ++card) {
        draw_card(canvas, listed_[first + card], places[card]);
    }
    menu().draw();
}

void DrawBoardScene::draw_card(Canvas& canvas, const DrawRound& round, const Rect& card) const {
    const std::string& winner = record_.draw.entrants[round.drawn];
    const int room = card.width - 24;
    canvas.box(engine().kit("panel"), card);
    const std::string prize = round.absent ? say("draw.missed", {{"prize", round.prize}}) : round.prize;
    const int width =
        canvas.text(prize, {card.centre().x + 8, card.y + 10},
                    styles::bold.in(round.absent ? colours::coral : colours::sky).centred().within(room - 20));
    canvas.sprite(round.absent ? engine().kit("icon_remove") : art_->clip("icon_gift"),
                  {card.centre().x - width / 2 - 2, card.y + 13});
    const TextStyle style = canvas.width(winner, Face::title) <= room ? styles::title : styles::heading;
    const int height = style.face == Face::title ? line_pitch : 2 * line_pitch;
    canvas.paragraph(winner, {card.x + 12, card.y + 27, room, height},
                     (round.absent ? style.in(colours::grey) : style).centred());
}

std::vector<Control> DrawBoardScene::board_controls(std::vector<Control> buttons) {
    if (const DataFolder& folder = context().folder) {
        const auto write = [this, path = *folder] {
            export_file([&] { return export_draw(path, record_, engine().strings); }, "draw.exported");
        };
        buttons.insert(buttons.begin(), button({}, "draw.export", "icon_file", write));
    }
    const int pitch = first_board_button.width + 4;
    Rect place = first_board_button.moved({screen.centre().x + 2 - static_cast<int>(buttons.size()) * pitch / 2, 0});
    for (Control& control : buttons) {
        control.area = std::exchange(place, place.moved({pitch, 0}));
    }
    buttons.front().look = Look::primary;
    if (const std::size_t pages = (listed_.size() + winners_per_page - 1) / winners_per_page; pages > 1) {
        // First, so that the focus starts on it and nobody misses the other pages.
        buttons.insert(buttons.begin(), {.id = "draw.page",
                                         .look = Look::choice,
                                         .area = winners_page_choice,
                                         .value = say("draw.page", {{"number", page_ + 1}, {"count", pages}}),
                                         .on_adjust = [this, pages](int step) { page_ = cycled(page_, step, pages); }});
    }
    return buttons;
}

DrawWinnersScene::DrawWinnersScene(Context& context, DrawStore& store) : DrawBoardScene(context, false), store_(store) {
    DrawRecord current = store.current().record;
    // The host may have given or corrected the title since the first prize.
    current.title = event_title(context);
    show(current);
    rain_confetti(stage(), effects());
}

std::vector<Control> DrawWinnersScene::controls() {
    std::vector<Control> buttons;
    if (!record().draw.pool().empty()) {
        const auto add = [this] {
            ask_for_name(say("draw.ask_prize"), store_.next_prize_name(), [this](const std::string& typed) {
                store_.add_prize(typed);
                go_to(Screen::draw);
            });
        };
        buttons.push_back(button({}, "draw.one_more", "icon_plus", add));
    }
    buttons.push_back(link({}, "draw.setup", "icon_gear", Screen::draw_setup));
    buttons.push_back(link({}, "menu.main", "", Screen::title));
    return board_controls(std::move(buttons));
}

void DrawHistoryScene::draw(Canvas& canvas) const {
    DrawBoardScene::draw(canvas);
    const Draw& held = record().draw;
    draw_tag(engine(),
             say("draw.record", {{"entrants", grouped(engine().strings, held.entrants.size())},
                                 {"won", held.prizes_won()},
                                 {"prizes", held.prizes.size()},
                                 {"seed", held.seed}}),
             record_line, styles::body.in(colours::cream), screen.width);
}

DrawHistoryScene::DrawHistoryScene(Context& context, DrawStore& store, int number)
    : DrawBoardScene(context, true), store_(store), number_(number) {
    show(*store.history().find(number));
}

std::vector<Control> DrawHistoryScene::controls() {
    std::vector<Control> all =
        board_controls({back_button({}), button({}, "draw.delete", "icon_remove", [this] { ask_to_delete(); })});
    const std::vector<int> numbers = store_.history().numbers();
    const auto older = std::count_if(numbers.begin(), numbers.end(), [this](int other) { return other < number_; });
    all.push_back({.id = "draw.held",
                   .look = Look::choice,
                   .area = record_choice,
                   .value = say("draw.held", {{"date", date_text(engine().strings, record().when.date)},
                                              {"time", time_text(record().when.time)},
                                              {"number", older + 1},
                                              {"count", numbers.size()}}),
                   .on_adjust = [this](int step) { turn(step); }});
    return all;
}

bool DrawHistoryScene::turn(int step) {
    std::vector<int> others = store_.history().numbers();
    if (step > 0) {
        std::reverse(others.begin(), others.end());
    }
    std::rotate(others.begin(), std::find(others.begin(), others.end(), number_), others.end());
    std::erase(others, number_);
    const auto readable = std::find_if(others.begin(), others.end(),
                                       [this](int other) { return store_.history().find(other) != nullptr; });
    if (readable != others.end()) {
        number_ = *readable;
        show(*store_.history().find(number_));
    }
    return readable != others.end();
}

void DrawHistoryScene::ask_to_delete() {
    open(question(engine(), {"draw.ask_delete"}, "draw.delete", [this, doomed = number_] {
        if (!turn(-1)) {
            go_back();
        }
        store_.erase(doomed);
    }));
}

} // namespace breath
