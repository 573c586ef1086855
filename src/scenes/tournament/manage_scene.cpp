#include "scenes/tournament/manage_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/note_scene.hpp"
#include "party/players.hpp"
#include "scenes/tournament/manage_rows.hpp"
#include "scenes/tournament/walkover_scene.hpp"
#include "session/tournament_names.hpp"

namespace breath {
namespace {

using StepKind = TournamentStep::Kind;

constexpr Rect manage_panel{2, 20, 636, 321};
constexpr Tiles tab_buttons{{12, 41, 219, 20}, 2, 4};
constexpr Rect manage_list{12, 66, 442, 266};
constexpr int manage_row_pitch = 38;
constexpr Rect first_command{468, 41, 160, 20};
constexpr Rect last_step_inset{468, 163, 160, 66};
constexpr Rect manage_help{470, 236, 158, 96};

/// Not every control has a line of help.
std::string help_key(const Control& control) {
    return "tournament.about." + control.id.substr(control.id.find('.') + 1);
}

} // namespace

ManageScene::ManageScene(Context& context, TournamentStore& store, Tab tab)
    : TournamentScene(context, store), view_(engine(), context.content, store.get()), tab_(tab),
      list_(manage_list, manage_row_pitch) {
    read_view();
    menu().focus_near(tab_buttons[static_cast<std::size_t>(tab)].centre());
}

void ManageScene::draw(Canvas& canvas) const {
    draw_titled_panel(engine(), manage_panel, say("tournament.name"));
    for (int row = list_.first(); row < list_.end(); ++row) {
        canvas.box(view_.art->clip("plate"), row_plate(list_.row_area(row)));
    }
    canvas.box(engine().kit("inset"), last_step_inset);
    const Rect news = last_step_inset.inset(7);
    canvas.text(say("tournament.last_step"), news.corner(), styles::heading);
    canvas.paragraph(last_step_, {news.x, news.y + 14, news.width, 3 * line_pitch});
    if (const std::string key = help_key(*menu().focused()); engine().strings.has(key)) {
        canvas.paragraph(say(key), manage_help, styles::quiet);
    }
    list_.draw_bar(engine());
    menu().draw();
    for (int row = list_.first(); row < list_.end(); ++row) {
        if (tab_ == Tab::players) {
            draw_player_row(engine(), view_, row, list_.row_area(row));
        } else {
            draw_match_row(engine(), view_, matches_.at(row), list_.row_area(row));
        }
    }
}

std::vector<Control> ManageScene::controls() {
    if (view_.follow(engine(), context().content, store().get())) {
        read_view();
    }
    list_.set_count(row_count());
    std::vector<Control> all;
    add_tabs(all);
    add_commands(all);
    for (int row = list_.first(); row < list_.end(); ++row) {
        if (tab_ == Tab::players) {
            add_player_row(all, row);
        } else {
            add_match_row(all, row);
        }
    }
    return all;
}

void ManageScene::read_view() {
    full_names_ = full_names(engine().strings, view_.players);
    last_step_ = describe_last_step(engine().strings, view_.tournament);
    matches_ = view_.bracket.schedule();
    std::erase_if(matches_, [this](int match) {
        return view_.bracket.outcome(match) == Bracket::Outcome::open || !view_.bracket.loser(match);
    });
    std::reverse(matches_.begin(), matches_.end());
    const std::vector<int> playable = view_.bracket.playable();
    matches_.insert(matches_.begin(), playable.begin(), playable.end());
}

int ManageScene::row_count() const {
    return static_cast<int>(tab_ == Tab::players ? view_.players.size() : matches_.size());
}

void ManageScene::add_tabs(std::vector<Control>& all) {
    for (const Tab tab : {Tab::players, Tab::matches}) {
        const auto show = [this, tab] {
            tab_ = tab;
            list_.start_at(0);
        };
        all.push_back(button(tab_buttons[static_cast<std::size_t>(tab)],
                             tab == Tab::players ? "tournament.players" : "tournament.matches", "", show, Look::pick));
        all.back().level = tab == tab_ ? 1 : 0;
    }
}

void ManageScene::add_commands(std::vector<Control>& all) {
    Column column{first_command};
    all.push_back(button(column.next(), "tournament.late", "icon_plus", [this] { ask_for_arrival(); }));
    Row history{column.next(), 4};
    all.push_back(button(history.next(86), "tournament.undo", "icon_undo", [this] { undo(); }));
    all.push_back(button(history.rest(), "tournament.redo", "", [this] { redo(); }));
    if (!context().is_visitor()) {
        all.push_back(button(column.next(), "tournament.export", "icon_file", [this] { export_results(); }));
        all.push_back(button(column.next(), "show.options", "icon_gear", [this] { open_show_options(); }));
    }
    Row ways_out{column.next(), 4};
    all.push_back(button(ways_out.next(86), "tournament.abandon", "",
                         [this] { ask_to_reset("tournament.ask_abandon", "tournament.abandon"); }));
    all.push_back(back_button(ways_out.rest(), ""));
}

void ManageScene::add_player_row(std::vector<Control>& all, int player) {
    const Rect area = list_.row_area(player);
    const auto rename = [this, player] {
        const std::string old_name = name_of(engine().strings, view_.players.at(player));
        ask_for_name(say("tournament.ask_name", {{"number", player + 1}}), old_name,
                     [this, player, old_name](const std::string& typed) {
                         if (typed != old_name) {
                             store().decide({StepKind::rename, player, {typed}});
                         }
                     });
    };
    all.push_back({.id = "prompt.rename",
                   .look = Look::field,
                   .area = row_name_field(area),
                   .value = full_names_.at(player),
                   .verb = "prompt.rename",
                   .on_confirm = rename});
    const auto bring_back = [this, player] { decide({StepKind::bring_back, player}); };
    all.push_back(
        view_.bracket.has_withdrawn(player)
            ? button(row_player_button(area), "tournament.bring_back", "", bring_back, Look::primary)
            : button(row_player_button(area), "tournament.withdraw", "", [this, player] { ask_to_withdraw(player); }));
}

void ManageScene::add_match_row(std::vector<Control>& all, int row) {
    const int match = matches_.at(row);
    const Rect area = list_.row_area(row);
    if (view_.bracket.outcome(match) != Bracket::Outcome::open) {
        // It does nothing, but lets the keys scroll through the results.
        all.push_back({.id = "result", .look = Look::field, .area = row_plate(area)});
        return;
    }
    const int player = view_.bracket.rivals(match)[0].value();
    const auto call = [this, match, player] {
        close();
        if (view_.next != match) {
            decide({StepKind::call, player});
        }
    };
    const auto give_walkover = [this, match] {
        open(maker<WalkoverScene>(std::ref(context()), std::ref(store()), match));
    };
    const auto postpone = [this, player] {
        if (view_.bracket.playable().size() > 1) {
            decide({StepKind::postpone, player});
        } else {
            explain({"tournament.only_match"});
        }
    };
    Row cells{row_match_buttons(area)};
    all.push_back(button(cells.next(54), "tournament.call", "", call, Look::primary));
    all.push_back(button(cells.next(66), "tournament.postpone", "", postpone));
    all.push_back(button(cells.rest(), "tournament.walkover", "", give_walkover));
}

void ManageScene::ask_for_arrival() {
    const std::optional<int> rival = view_.tournament.rival_for_arrival();
    if (view_.bracket.players() == max_players) {
        explain({"tournament.full", {{"most", max_players}}});
    } else if (!rival) {
        offer_without_a_place();
    } else {
        ask_for_name(say("tournament.ask_late"), "", [this, rival](std::string typed) {
            store().decide({StepKind::arrival, *rival, newcomer(view_.players, std::move(typed), context().content)});
            tab_ = Tab::players;
            list_.grow_to(view_.players.size() + 1);
        });
    }
}

void ManageScene::offer_without_a_place() {
    std::vector<Answer> answers{{"menu.back"}};
    if (!view_.tournament.steps.empty()) {
        answers.push_back({"tournament.undo", [this] { undo(); }});
    }
    answers.push_back(
        {"tournament.draw_again", [this] { ask_to_reset("tournament.ask_abandon", "tournament.abandon"); }});
    open(maker<NoteScene>(std::ref(engine()), "question", "icon_warning", say("tournament.no_place"), answers));
}

void ManageScene::ask_to_withdraw(int player) {
    if (view_.places.size() == 1) {
        explain({"tournament.last_player"});
        return;
    }
    open(question(engine(), {"tournament.ask_withdraw", {{"name", full_names_.at(player)}}}, "tournament.withdraw",
                  [this, player] {
                      decide({StepKind::withdraw, player});
                  }));
}

void ManageScene::undo() {
    const auto take_back = [this] { store().change(&Tournament::undo); };
    if (view_.tournament.steps.empty()) {
        explain({"tournament.nothing_to_undo"});
    } else if (view_.tournament.steps.back().kind == StepKind::win) {
        open(question(engine(), {"tournament.ask_undo", {{"step", last_step_}}}, "tournament.undo", take_back));
    } else {
        take_back();
    }
}

void ManageScene::redo() {
    if (view_.tournament.undone.empty()) {
        explain({"tournament.nothing_to_redo"});
    } else {
        store().change(&Tournament::redo);
    }
}

} // namespace breath
