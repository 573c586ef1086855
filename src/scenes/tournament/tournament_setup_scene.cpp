#include "scenes/tournament/tournament_setup_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/note_scene.hpp"
#include "journey/content.hpp"
#include "party/players.hpp"
#include "scenes/common/cycled.hpp"
#include "scenes/duel/cast_scene.hpp"
#include "scenes/duel/seats.hpp"
#include "scenes/tournament/tournament_match.hpp"
#include "session/tournament_names.hpp"

namespace breath {
namespace {

constexpr int default_player_count = 4;
constexpr int card_columns = 4;
constexpr int card_gap = 2;
constexpr Point card_size{154, 48};
constexpr Rect cards_area{5, 41, 622, 200};
constexpr Rect load_area{5, 12, 114, 20};
constexpr Rect paste_area{122, 12, 104, 20};
constexpr Rect title_area{402, 12, 128, 20};
constexpr Rect clear_area{533, 12, 102, 20};
constexpr Rect rules_area{7, 315, 220, 22};
constexpr Rect start_area{240, 314, 160, 24};
constexpr Rect controls_area{413, 315, 220, 22};
constexpr Point help_place{320, 242};
constexpr Point help_over_parade{320, 143};
constexpr Rect entrants_ground{84, 292, 520, 0};
constexpr int max_in_parade = 6;
constexpr Point line_up_middle{320, 306};
constexpr int line_up_pitch = 38;
constexpr int line_up_width = 610;

Rect portrait_area(const Rect& card) {
    return {card.x + 4, card.y + 4, 40, 40};
}

Rect name_area(const Rect& card) {
    return {card.x + 46, card.y + 4, card.width - 50, 20};
}

Rect remove_area(const Rect& card) {
    return {card.right() - 24, card.y + 26, 20, 18};
}

bool has_own_name(const TournamentPlayer& player) {
    return !player.name.empty();
}

std::vector<TournamentPlayer> unnamed_players(const Content& content) {
    std::vector<TournamentPlayer> players;
    while (std::ssize(players) < default_player_count) {
        players.push_back(newcomer(players, {}, content));
    }
    return players;
}

} // namespace

TournamentSetupScene::TournamentSetupScene(Context& context, TournamentStore& store)
    : TournamentScene(context, store), art_(engine().atlases.load("tournament")), looks_(engine().atlases),
      stage_(engine().atlases.load("stage_ending")), parade_(engine().atlases, stage_, entrants_ground),
      rows_(cards_area, card_size.y + card_gap),
      lists_(context, [this](SceneMaker dialog) { open(std::move(dialog)); },
             {.use = ListUse::tournament,
              .has_names = [this] { return std::ranges::any_of(tournament().entrants, has_own_name); },
              .accept = [this](const LoadedList& list) { take_list(list); }}) {
    if (tournament().entrants.empty()) {
        const bool two_pads = !pad_shortage(Opponent::two_pads, engine().input.pads());
        store.change([&](Tournament& first) {
            first = {.entrants = unnamed_players(context.content),
                     .controls = two_pads ? Controls::two_pads : Controls::shared};
        });
    }
    keep_place_as(Screen::tournament, &rows_);
    set_sound("title");
}

void TournamentSetupScene::update(double seconds) {
    std::vector<std::string> characters;
    if (has_parade()) {
        std::ranges::transform(tournament().entrants, std::back_inserter(characters),
                               [this](const TournamentPlayer& player) { return look_of(player, context().content); });
    }
    parade_.line_up(characters);
    stage_.advance(seconds);
    lists_.update();
}

void TournamentSetupScene::draw(Canvas& canvas) const {
    stage_.draw(canvas);
    if (!has_parade()) {
        draw_line_up(canvas);
    }
    draw_ribbon(engine(), say("tournament.name"), {screen.centre().x, 4}, 168);
    const int count = static_cast<int>(tournament().entrants.size());
    for (int index = rows_.first() * card_columns; index < std::min(rows_.end() * card_columns, count); ++index) {
        const Rect card = card_area(index);
        canvas.box(art_->clip("plate"), card);
        canvas.text(say("duel.player", {{"number", index + 1}}), {name_area(card).x + 7, card.y + 31}, styles::quiet);
    }
    rows_.draw_bar(engine());
    draw_tag(engine(), say("tournament.help", {{"count", count}, {"least", min_players}, {"most", max_players}}),
             has_parade() ? help_over_parade : help_place, styles::body, screen.width);
    menu().draw();
}

std::vector<Control> TournamentSetupScene::controls() {
    const auto make_bracket = [this] { start(); };
    std::vector<Control> all{button(start_area, "tournament.start", "icon_die", make_bracket, Look::primary),
                             rules_choice(), controls_choice(),
                             button(clear_area, "tournament.clear", "", [this] { ask_to_clear(); })};
    if (!context().is_visitor()) {
        add_host_buttons(all);
    }
    rows_.set_count(row_count());
    const std::vector<std::string> short_forms = shown_names(engine().strings, tournament().entrants);
    const int count = static_cast<int>(tournament().entrants.size());
    for (int index = rows_.first() * card_columns; index < rows_.end() * card_columns && index <= count; ++index) {
        if (index < count) {
            add_card(all, index, short_forms.at(index));
        } else {
            all.push_back(button(card_area(index).inset(4), "tournament.add", "icon_plus", [this] { add_player(); }));
        }
    }
    return all;
}

bool TournamentSetupScene::intercept(const InputEvent& event) {
    return lists_.receive(event) || rows_.handle_without_wrap(event, menu().focused());
}

int TournamentSetupScene::row_count() const {
    return std::min(static_cast<int>(tournament().entrants.size()), max_players - 1) / card_columns + 1;
}

Rect TournamentSetupScene::card_area(int index) const {
    const Rect row = rows_.row_area(index / card_columns);
    return {row.x + index % card_columns * (card_size.x + card_gap), row.y, card_size.x, card_size.y};
}

void TournamentSetupScene::add_host_buttons(std::vector<Control>& all) {
    all.push_back(button(load_area, "tournament.load", "icon_folder", [this] { lists_.pick_file(); }));
    all.push_back(button(paste_area, "tournament.paste", "", [this] { lists_.paste(); }));
    all.push_back(button(title_area, "show.options", "", [this] { open_show_options(); }));
}

void TournamentSetupScene::add_card(std::vector<Control>& all, int index, const std::string& short_form) {
    const TournamentPlayer player = tournament().entrants.at(index);
    const std::string shown = name_of(engine().strings, player);
    constexpr int field_margins = 14;
    const bool fits = engine().canvas.width(shown) <= name_area(card_area(index)).width - field_margins;
    const std::string look = look_of(player, context().content);
    const auto choose = [this, index, look] {
        open(maker<CastScene>(
            std::ref(context()), all_characters(context().content), look, [this, index](const std::string& character) {
                store().change([&](Tournament& edited) { edited.entrants.at(index).character = character; });
            }));
    };
    const auto rename = [this, index, shown] {
        ask_for_name(say("tournament.ask_name", {{"number", index + 1}}), shown, [this, index](std::string typed) {
            store().change([&](Tournament& edited) { edited.entrants.at(index).name = std::move(typed); });
        });
    };
    const auto remove = [this, index] {
        store().change([index](Tournament& edited) { edited.entrants.erase(edited.entrants.begin() + index); });
    };
    const auto ask_to_remove = [this, remove, shown] {
        open(question(engine(), {"tournament.ask_remove", {{"name", shown}}}, "prompt.remove", remove));
    };
    all.push_back({.id = "duel.pick",
                   .look = Look::pick,
                   .area = portrait_area(card_area(index)),
                   .icon = &looks_.portrait(look),
                   .verb = "duel.pick",
                   .on_confirm = choose});
    all.push_back({.id = "prompt.rename",
                   .look = Look::field,
                   .area = name_area(card_area(index)),
                   .value = fits ? shown : short_form,
                   .verb = "prompt.rename",
                   .on_confirm = rename});
    if (std::ssize(tournament().entrants) > min_players) {
        all.push_back(icon_button(remove_area(card_area(index)), "icon_remove", "prompt.remove",
                                  player.name.empty() ? std::function<void()>{remove} : ask_to_remove));
    }
}

Control TournamentSetupScene::rules_choice() {
    return {.id = "duel.rules.name",
            .look = Look::field,
            .area = rules_area,
            .label = say("duel.rules.name"),
            .value = say(tournament().breath_rules ? "tournament.rules.breath" : "tournament.rules.classic"),
            .verb = "prompt.change",
            .on_confirm = [this] {
                store().change([](Tournament& edited) { edited.breath_rules = !edited.breath_rules; });
            }};
}

Control TournamentSetupScene::controls_choice() {
    const auto next = static_cast<Controls>(cycled(static_cast<int>(tournament().controls), 1, controls_names.size()));
    return {.id = "tournament.controls.name",
            .look = Look::field,
            .area = controls_area,
            .label = say("tournament.controls.name"),
            .value = say("tournament.controls." + name_of(tournament().controls, controls_names)),
            .verb = "prompt.change",
            .on_confirm = [this, next] { store().change([next](Tournament& edited) { edited.controls = next; }); }};
}

void TournamentSetupScene::add_player() {
    store().change(
        [this](Tournament& edited) { edited.entrants.push_back(newcomer(edited.entrants, {}, context().content)); });
    // The focus follows the button, so that each press adds one more.
    const int count = static_cast<int>(tournament().entrants.size());
    rows_.grow_to(row_count());
    menu().focus_near(count < max_players ? card_area(count).centre() : start_area.centre());
}

void TournamentSetupScene::ask_to_clear() {
    const auto clear = [this] {
        store().change([this](Tournament& edited) { edited.entrants = unnamed_players(context().content); });
    };
    open(question(engine(), {"tournament.ask_clear"}, "tournament.clear", clear));
}

void TournamentSetupScene::take_list(const LoadedList& list) {
    std::vector<std::string> names;
    for (const Group& group : list.roster.groups) {
        for (const Child& child : group.children) {
            names.push_back(child.name);
        }
    }
    const auto players =
        with_names(list.replaces ? std::vector<TournamentPlayer>{} : tournament().entrants, names, context().content);
    if (!players) {
        throw InputError{{"tournament.too_many", {{"count", names.size()}, {"most", max_players}}}};
    }
    store().change([&](Tournament& edited) { edited.entrants = *players; });
    engine().audio.play("deal");
    menu().focus_near(start_area.centre());
    refresh();
}

void TournamentSetupScene::start() {
    if (const auto shortage = pad_shortage(opponent_for(tournament().controls), engine().input.pads())) {
        explain(*shortage);
        return;
    }
    store().change([this](Tournament& edited) { edited.seed = context().dealer.next(); });
    go_to(Screen::tournament);
}

bool TournamentSetupScene::has_parade() const {
    return std::ssize(tournament().entrants) <= max_in_parade;
}

void TournamentSetupScene::draw_line_up(Canvas& canvas) const {
    const std::vector<TournamentPlayer>& players = tournament().entrants;
    const int count = static_cast<int>(players.size());
    const int pitch = std::min(line_up_pitch, line_up_width / count);
    Point feet = line_up_middle - Point{(count - 1) * pitch / 2, 0};
    for (const TournamentPlayer& player : players) {
        const std::string& look = look_of(player, context().content);
        const bool is_hero = find_id(context().content.heroes, look) != nullptr;
        canvas.sprite(art_->clip("shadow"), feet);
        canvas.sprite(looks_.clip(look, is_hero ? "idle_down" : "idle"), feet, {.flip = feet.x > line_up_middle.x});
        feet.x += pitch;
    }
}

} // namespace breath
