#include "scenes/tournament/tournament_setup_scene.hpp"

#include "base/text.hpp"
#include "data/fields.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/note_scene.hpp"
#include "journey/content.hpp"
#include "party/players.hpp"
#include "scenes/common/cycled.hpp"
#include "scenes/duel/cast_scene.hpp"
#include "scenes/duel/seats.hpp"
#include "scenes/tournament/tournament_match.hpp"
#include "scenes/tournament/tournament_text.hpp"

namespace breath {
namespace {

constexpr int default_player_count = 4;
constexpr Tiles cards{{7, 41, 155, 48}, 4, 2};
constexpr Rect clear_area{513, 12, 120, 20};
constexpr Rect rules_area{7, 315, 220, 22};
constexpr Rect start_area{240, 314, 160, 24};
constexpr Rect controls_area{413, 315, 220, 22};
constexpr Point help_place{320, 242};
constexpr Point line_up_middle{320, 306};
constexpr int line_up_pitch = 38;

Rect portrait_area(const Rect& card) {
    return {card.x + 4, card.y + 4, 40, 40};
}

Rect name_area(const Rect& card) {
    return {card.x + 46, card.y + 4, card.width - 50, 20};
}

Rect remove_area(const Rect& card) {
    return {card.right() - 24, card.y + 26, 20, 18};
}

std::vector<TournamentPlayer> unnamed_players(const Content& content) {
    std::vector<TournamentPlayer> players;
    while (std::ssize(players) < default_player_count) {
        enlist(players, {}, content);
    }
    return players;
}

/// Parses one name per line. Throws an InputError with the number of a bad line.
std::vector<std::string> names_in(std::string_view text) {
    std::vector<std::string> names;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
        try {
            if (!trimmed(line).empty()) {
                names.push_back(parse_name(line));
            }
        } catch (const InputError& error) {
            throw InputError({"tournament.bad_line", {{"line", number}, {"cause", error.message()}}});
        }
    }
    return names;
}

} // namespace

TournamentSetupScene::TournamentSetupScene(Context& context, TournamentStore& store)
    : GameScene(context), store_(store), art_(engine().atlases.load("tournament")),
      stage_(engine().atlases.load("stage_ending")) {
    for (const std::string& character : all_characters(context.content)) {
        looks_[character] = engine().atlases.load(character + "_map");
    }
    if (tournament().players.empty()) {
        const bool two_pads = !pad_shortage(Opponent::two_pads, engine().input.pads());
        store.change([&](Tournament& first) {
            first = {.players = unnamed_players(context.content),
                     .controls = two_pads ? Controls::two_pads : Controls::shared};
        });
    }
    keep_place_as(Screen::tournament);
    set_sound("title");
}

void TournamentSetupScene::draw(Canvas& canvas) const {
    stage_.draw(canvas);
    draw_line_up(canvas);
    draw_ribbon(engine(), say("tournament.name"), {screen.centre().x, 4});
    for (std::size_t index = 0; index < tournament().players.size(); ++index) {
        const Rect card = cards[index];
        canvas.box(art_->clip("plate"), card);
        canvas.text(say("duel.player", {{"number", index + 1}}), {name_area(card).x + 7, card.y + 31}, styles::quiet);
    }
    draw_tag(engine(), say(context().is_visitor() ? "tournament.help" : "tournament.help_paste"), help_place,
             styles::body, screen.width);
    menu().draw();
}

std::vector<Control> TournamentSetupScene::controls() {
    const auto draw_lots = [this] { start(); };
    std::vector<Control> all{button(start_area, "tournament.start", "icon_die", draw_lots, Look::primary),
                             rules_choice(), controls_choice(),
                             button(clear_area, "tournament.clear", "", [this] { ask_to_clear(); })};
    const int count = static_cast<int>(tournament().players.size());
    for (int index = 0; index < count; ++index) {
        add_card(all, index);
    }
    if (count < max_players) {
        all.push_back(button(cards[count].inset(4), "tournament.add", "icon_plus", [this] { add_player(); }));
    }
    return all;
}

bool TournamentSetupScene::intercept(const InputEvent& event) {
    // No text box is open, so text can only come from the clipboard.
    const auto* pasted = std::get_if<TypedText>(&event);
    if (pasted != nullptr && !context().is_visitor()) {
        paste(pasted->text);
    }
    return pasted != nullptr;
}

const Tournament& TournamentSetupScene::tournament() const {
    return store_.get();
}

void TournamentSetupScene::change(const std::function<void(Tournament&)>& edit) {
    store_.change(edit);
}

void TournamentSetupScene::add_card(std::vector<Control>& all, int index) {
    const TournamentPlayer player = tournament().players.at(index);
    const std::string shown = name_of(engine().strings, player);
    const auto choose = [this, index, player] {
        open(maker<CastScene>(std::ref(context()), all_characters(context().content), player.character,
                              [this, index](const std::string& character) {
                                  change([&](Tournament& edited) { set_character(edited.players, index, character); });
                              }));
    };
    const auto rename = [this, index, shown] {
        ask_for_name(say("tournament.ask_name", {{"number", index + 1}}), shown, [this, index](std::string typed) {
            change([&](Tournament& edited) { edited.players.at(index).name = std::move(typed); });
        });
    };
    const auto remove = [this, index] {
        change([index](Tournament& edited) { edited.players.erase(edited.players.begin() + index); });
    };
    const auto ask_to_remove = [this, remove, shown] {
        open(question(engine(), {"tournament.ask_remove", {{"name", shown}}}, "prompt.remove", remove));
    };
    all.push_back({.id = "duel.pick",
                   .look = Look::pick,
                   .area = portrait_area(cards[index]),
                   .icon = &looks_.at(player.character)->clip("portrait"),
                   .verb = "duel.pick",
                   .on_confirm = choose});
    all.push_back({.id = "prompt.rename",
                   .look = Look::field,
                   .area = name_area(cards[index]),
                   .value = shown,
                   .verb = "prompt.rename",
                   .on_confirm = rename});
    if (std::ssize(tournament().players) > min_players) {
        all.push_back(icon_button(remove_area(cards[index]), "icon_remove", "prompt.remove",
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
            .on_confirm = [this] { change([](Tournament& edited) { edited.breath_rules = !edited.breath_rules; }); }};
}

Control TournamentSetupScene::controls_choice() {
    const auto next = static_cast<Controls>(cycled(static_cast<int>(tournament().controls), 1, controls_names.size()));
    return {.id = "tournament.controls.name",
            .look = Look::field,
            .area = controls_area,
            .label = say("tournament.controls.name"),
            .value = say("tournament.controls." + name_of(tournament().controls, controls_names)),
            .verb = "prompt.change",
            .on_confirm = [this, next] { change([next](Tournament& edited) { edited.controls = next; }); }};
}

void TournamentSetupScene::add_player() {
    change([this](Tournament& edited) { enlist(edited.players, {}, context().content); });
    // The focus follows the button, so that each press adds one more.
    const std::size_t count = tournament().players.size();
    menu().focus_near(count < max_players ? cards[count].centre() : start_area.centre());
}

void TournamentSetupScene::ask_to_clear() {
    const auto clear = [this] {
        change([this](Tournament& edited) { edited.players = unnamed_players(context().content); });
    };
    open(question(engine(), {"tournament.ask_clear"}, "tournament.clear", clear));
}

void TournamentSetupScene::paste(std::string_view text) {
    try {
        const std::vector<std::string> names = names_in(text);
        if (names.empty()) {
            explain({"tournament.nothing_pasted"});
        } else if (const auto players = with_names(tournament().players, names, context().content)) {
            change([&](Tournament& edited) { edited.players = *players; });
            engine().audio.play("deal");
        } else {
            explain({"tournament.too_many", {{"pasted", names.size()}, {"most", max_players}}});
        }
    } catch (const InputError& error) {
        explain(error.message());
    }
}

void TournamentSetupScene::start() {
    if (const auto shortage = pad_shortage(opponent_for(tournament().controls), engine().input.pads())) {
        explain(*shortage);
        return;
    }
    change([this](Tournament& edited) { edited.seed = context().dealer.next(); });
    go_to(Screen::tournament);
}

void TournamentSetupScene::draw_line_up(Canvas& canvas) const {
    const std::vector<TournamentPlayer>& players = tournament().players;
    Point feet = line_up_middle - Point{(static_cast<int>(players.size()) - 1) * line_up_pitch / 2, 0};
    for (const TournamentPlayer& player : players) {
        const bool is_hero = find_id(context().content.heroes, player.character) != nullptr;
        canvas.sprite(art_->clip("shadow"), feet);
        canvas.sprite(looks_.at(player.character)->clip(is_hero ? "idle_down" : "idle"), feet,
                      {.flip = feet.x > line_up_middle.x});
        feet.x += line_up_pitch;
    }
}

} // namespace breath
