#include "scenes/draw/draw_setup_scene.hpp"

#include "base/text_folding.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/common/show_options_scene.hpp"
#include "scenes/draw/draw_board_scene.hpp"
#include "session/draw_store.hpp"

namespace breath {
namespace {

constexpr Rect entrants_panel{4, 40, 236, 300};
constexpr Rect entrant_tools{15, 66, 214, 20};
constexpr Rect entrant_rows{15, 90, 207, 242};
constexpr Rect prizes_panel{242, 40, 206, 300};
constexpr Rect add_prize_button{253, 66, 184, 20};
constexpr Rect prize_rows{253, 90, 177, 242};
constexpr Rect actions_panel{450, 40, 186, 300};
constexpr Rect start_draw_button{461, 51, 164, 24};
constexpr Rect first_action_button{461, 79, 164, 20};
constexpr Rect action_help{461, 259, 166, 6 * line_pitch};
constexpr int draw_row_pitch = 22;
constexpr int draw_tool_width = 18;

} // namespace

DrawSetupScene::DrawSetupScene(Context& context, DrawStore& store, RosterEditor& rosters)
    : CampMenuScene(context), store_(store), rosters_(rosters), art_(engine().atlases.load("stage_draw")),
      list_icons_(engine().atlases.load("roster_hud")),
      sources_(
          context, store, [this](SceneMaker dialog) { open(std::move(dialog)); }, [this] { has_new_list_ = true; }),
      entrants_(entrant_rows, draw_row_pitch), prizes_(prize_rows, draw_row_pitch) {
    keep_place_as(Screen::draw_setup, &entrants_);
}

void DrawSetupScene::update(double seconds) {
    CampMenuScene::update(seconds);
    sources_.lists().update();
    if (std::exchange(has_new_list_, false)) {
        entrants_.reveal(0);
        menu().focus_near(start_draw_button.centre());
        refresh();
    }
}

void DrawSetupScene::draw(Canvas& canvas) const {
    const Draw& planned = store_.draw();
    stage().draw(canvas);
    for (const Rect& panel : {entrants_panel, prizes_panel, actions_panel}) {
        canvas.box(engine().kit("panel"), panel);
    }
    draw_ribbon(engine(), say("draw.name"), {screen.centre().x, 3});
    canvas.text(say(store_.current().samples ? "draw.samples" : "draw.entrants",
                    {{"count", grouped(engine().strings, planned.entrants.size())}}),
                {entrants_panel.centre().x, 52}, styles::heading.centred());
    canvas.text(say("draw.prizes", {{"count", planned.prizes.size()}}), {prizes_panel.centre().x, 52},
                styles::heading.centred());
    if (planned.entrants.empty()) {
        canvas.paragraph(say("draw.nobody"), entrant_rows.inset(8).moved({3, 70}), styles::quiet.centred());
    }
    if (const int rows = prizes_.end() - prizes_.first(); rows <= 6) {
        canvas.sprite(art_->clip("gift"), {prizes_panel.centre().x, prizes_panel.bottom() - 16}, {.time = 0});
    }
    entrants_.draw_bar(engine());
    prizes_.draw_bar(engine());

    // A control's help is named after its id.
    const std::string id = menu().focused() != nullptr ? menu().focused()->id : "";
    const std::string help = "draw.help." + id.substr(id.find_first_of(".-") + 1);
    canvas.paragraph(say(engine().strings.has(help) ? help : "draw.help.start"), action_help, styles::quiet);
    menu().draw();
}

bool DrawSetupScene::intercept(const InputEvent& event) {
    if (sources_.lists().receive(event)) {
        return true;
    }
    const Control* focus = menu().focused();
    const auto* click = std::get_if<Click>(&event);
    const bool on_prizes = prizes_panel.contains(click != nullptr ? click->at : focus->area.centre());
    return (on_prizes ? prizes_ : entrants_).handle_without_wrap(event, focus);
}

void DrawSetupScene::list_entrants() {
    const Draw& planned = store_.draw();
    std::vector<bool> listed(planned.entrants.size());
    rows_.clear();
    const int seen = static_cast<int>(planned.rounds.size()) - (store_.current().unshown ? 1 : 0);
    for (int round = 0; round < seen; ++round) {
        if (const DrawRound& past = planned.rounds[round]; past.back_from == 0) {
            rows_.push_back({past.drawn, round});
            listed[past.drawn] = true;
        }
    }
    for (int entrant = 0; entrant < std::ssize(listed); ++entrant) {
        if (!listed[entrant]) {
            rows_.push_back({entrant});
        }
    }
    entrants_.set_count(static_cast<int>(rows_.size()));
}

std::vector<Control> DrawSetupScene::controls() {
    std::vector<Control> all;
    add_side_controls(all);

    const auto clear = [this] {
        open(question(engine(), {store_.draw().started() ? "draw.ask_clear_started" : "draw.ask_clear"}, "draw.clear",
                      [this] { store_.start_again({}); }));
    };
    Row tools{entrant_tools};
    all.push_back(
        button(tools.next(entrant_tools.width - 48), "draw.add_entrant", "icon_plus", [this] { add_entrant(); }));
    all.push_back(icon_button(tools.next(22), "icon_eye", "draw.find", [this] { find_entrant(); }));
    all.back().icon = &list_icons_->clip("icon_find");
    all.push_back(icon_button(tools.rest(), "icon_remove", "draw.clear", clear));
    list_entrants();
    for (int row = entrants_.first(); row < entrants_.end(); ++row) {
        add_entrant_controls(all, row);
    }

    all.push_back(button(add_prize_button, "draw.add_prize", "icon_plus", [this] { add_prize(); }));
    prizes_.set_count(static_cast<int>(store_.draw().prizes.size()));
    for (int prize = prizes_.first(); prize < prizes_.end(); ++prize) {
        add_prize_controls(all, prize);
    }
    return all;
}

void DrawSetupScene::add_side_controls(std::vector<Control>& all) {
    const bool started = store_.draw().started();
    const std::string_view way_on = store_.is_under_way() ? "draw.go_on" : "draw.all_winners";
    all.push_back(button(
        start_draw_button, started ? way_on : "draw.start", "", [this] { start(); }, Look::primary));
    all.back().icon = &art_->clip("icon_gift");
    Column column{first_action_button, 2};
    if (started) {
        all.push_back(button(column.next(), "draw.new", "icon_undo", [this] { ask_for_new_draw(); }));
    }
    if (!context().is_visitor()) {
        all.push_back(button(column.next(), "draw.load", "icon_folder", [this] { sources_.lists().pick_file(); }));
        all.push_back(camp_button(column.next(), "draw.paste", "icon_paste", [this] { sources_.lists().paste(); }));
    }
    all.push_back(button(column.next(), "draw.groups", "icon_fire", [this] { sources_.take_groups(rosters_); }));
    all.push_back(button(column.next(), "draw.tickets", "", [this] { sources_.ask_for_tickets(); }));
    all.back().icon = &art_->clip("icon_ticket");
    if (!context().is_visitor()) {
        const auto open_options = [this] { open(maker<ShowOptionsScene>(std::ref(context()))); };
        all.push_back(button(column.next(), "show.options", "icon_gear", open_options));
    }
    if (!store_.history().numbers().empty()) {
        all.push_back(camp_button(column.next(), "draw.history", "icon_table", [this] { show_history(); }));
    }
    all.push_back(back_button(column.next()));
}

void DrawSetupScene::add_entrant_controls(std::vector<Control>& all, int row) {
    const Draw& planned = store_.draw();
    const int entrant = rows_[row].entrant;
    const std::optional<int> round = rows_[row].round;
    Row cells{entrants_.row_area(row)};
    Control field{.id = "draw-entrant", .look = Look::field, .value = planned.entrants[entrant]};
    std::optional<Control> tool;
    if (!planned.started()) {
        field.verb = "prompt.rename";
        field.on_confirm = [this, entrant] {
            ask_for_name(say("draw.ask_entrant"), store_.draw().entrants[entrant], [this, entrant](std::string typed) {
                store_.change([&](Draw& edited) { edited.entrants[entrant] = std::move(typed); });
            });
        };
        tool = icon_button({}, "icon_remove", "draw.remove_entrant", [this, entrant] {
            store_.change([&](Draw& edited) { edited.entrants.erase(edited.entrants.begin() + entrant); });
        });
    } else if (round && planned.rounds[*round].absent) {
        field.label = say("draw.absent");
        tool = icon_button({}, "icon_undo", "draw.put_back",
                           [this, round] { store_.change([&](Draw& edited) { edited.put_back(*round); }); });
    } else if (round) {
        field.icon = &art_->clip("icon_gift");
        if (*round + 1 == std::ssize(planned.rounds)) {
            tool = icon_button({}, "icon_undo", "draw.not_here",
                               [this] { store_.change([](Draw& edited) { edited.rounds.back().absent = true; }); });
        }
    }
    field.area = tool ? cells.next(entrant_rows.width - draw_tool_width - 2) : cells.rest();
    all.push_back(std::move(field));
    if (tool) {
        tool->area = cells.rest();
        all.push_back(std::move(*tool));
    }
}

void DrawSetupScene::add_prize_controls(std::vector<Control>& all, int prize) {
    const Draw& planned = store_.draw();
    Row cells{prizes_.row_area(prize), 1};
    if (prize < planned.prizes_won()) {
        all.push_back({.id = "draw-prize_drawn",
                       .look = Look::field,
                       .area = cells.rest(),
                       .value = planned.prizes[prize],
                       .icon = &engine().kit("icon_check")});
        return;
    }
    const auto rename = [this, prize] {
        ask_for_name(say("draw.ask_prize"), store_.draw().prizes[prize], [this, prize](std::string typed) {
            store_.change([&](Draw& edited) { edited.prizes[prize] = std::move(typed); });
        });
    };
    const auto remove = [this, prize] {
        if (store_.draw().prizes.size() == 1) {
            explain({"draw.last_prize"});
        } else {
            store_.change([&](Draw& edited) { edited.prizes.erase(edited.prizes.begin() + prize); });
        }
    };
    all.push_back({.id = "draw-prize",
                   .look = Look::field,
                   .area = cells.next(prize_rows.width - 3 * (draw_tool_width + 1)),
                   .value = planned.prizes[prize],
                   .verb = "prompt.rename",
                   .on_confirm = rename});
    all.push_back(
        icon_button(cells.next(draw_tool_width), "arrow_up", "draw.earlier", [this, prize] { move_prize(prize, -1); }));
    all.push_back(
        icon_button(cells.next(draw_tool_width), "arrow_down", "draw.later", [this, prize] { move_prize(prize, 1); }));
    all.push_back(icon_button(cells.rest(), "icon_remove", "draw.remove_prize", remove));
}

void DrawSetupScene::start() {
    if (store_.draw().entrants.empty()) {
        explain({"draw.nobody"});
    } else {
        go_to(Screen::draw);
    }
}

void DrawSetupScene::add_entrant() {
    ask_for_name(say("draw.ask_entrant"), "", [this](const std::string& typed) {
        store_.add_entrant(typed);
        entrants_.grow_to(store_.draw().entrants.size());
    });
}

void DrawSetupScene::find_entrant() {
    ask_for_name(say("draw.ask_find"), "", [this](const std::string& typed) {
        const std::string wanted = folded(typed);
        const auto found = std::find_if(rows_.begin(), rows_.end(), [&](const EntrantRow& row) {
            return folded(store_.draw().entrants[row.entrant]).find(wanted) != std::string::npos;
        });
        if (found == rows_.end()) {
            throw InputError{{"draw.not_found", {{"name", typed}}}};
        }
        const auto row = static_cast<int>(found - rows_.begin());
        entrants_.reveal(row);
        menu().focus_near(entrants_.row_area(row).centre());
    });
}

void DrawSetupScene::add_prize() {
    ask_for_name(say("draw.ask_prize"), store_.next_prize_name(), [this](const std::string& typed) {
        store_.add_prize(typed);
        prizes_.grow_to(store_.draw().prizes.size());
    });
}

void DrawSetupScene::move_prize(int prize, int step) {
    const int to = prize + step;
    if (to >= store_.draw().prizes_won() && to < std::ssize(store_.draw().prizes)) {
        store_.change([&](Draw& edited) { std::swap(edited.prizes[prize], edited.prizes[to]); });
        prizes_.reveal(to);
        menu().focus_near({menu().focused()->area.centre().x, prizes_.row_area(to).centre().y});
    }
}

void DrawSetupScene::ask_for_new_draw() {
    const auto with_everyone = [this] {
        store_.start_again(store_.draw().entrants);
        menu().focus_near(start_draw_button.centre());
    };
    const auto without_winners = [this] {
        store_.start_again(store_.draw().yet_to_win());
        menu().focus_near(start_draw_button.centre());
    };
    tell("icon_die", {"draw.ask_new"},
         {{"menu.back"}, {"draw.everyone", with_everyone}, {"draw.without_winners", without_winners}});
}

void DrawSetupScene::show_history() {
    const std::vector<int> numbers = store_.history().numbers();
    const auto readable = [this](int number) { return store_.history().find(number) != nullptr; };
    if (const auto latest = std::find_if(numbers.begin(), numbers.end(), readable); latest != numbers.end()) {
        replace_all(maker<DrawHistoryScene>(std::ref(context()), std::ref(store_), *latest));
    }
}

} // namespace breath
