#include "scenes/journey/fireside_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/layout.hpp"
#include "journey/quick.hpp"
#include "scenes/campfire/camp_hud.hpp"
#include "scenes/common/tooltips.hpp"

namespace breath {
namespace {

constexpr Tiles cards{{4, 2, 124, 114}, Fireside::seats, 3};
constexpr int seat_margin = 8;
constexpr Point advice_tag{320, 117};
constexpr Point pitch_tag{320, 131};
constexpr Rect first_button{500, 166, 134, 22};
/// Time for a viewer to see who would win with the current seating.
constexpr double circle_reading_seconds = 1.5;

Rect button_area(Swap::Kind kind, int seat) {
    const Rect card = cards[seat];
    return {card.x + seat_margin + (kind == Swap::Kind::seats ? 0 : 56), card.bottom() - 24, 52, 19};
}

} // namespace

FiresideScene::FiresideScene(Context& context, JourneyStore& journey)
    : JourneyScene(context, journey), effects_(engine().atlases.load("effects")),
      tellers_(engine().atlases.load("tellers")), hud_(engine().atlases.load("duel_hud")) {
    set_sound("camp", "fire");
    set_swap({});
    // In a quick run, pressing only confirm must be enough to reach the end.
    if (is_quick(run())) {
        menu().focus_near({first_button.centre().x, screen.bottom()});
    }
}

void FiresideScene::update(double seconds) {
    stage_->advance(seconds);
    camp_->advance();
    follow_controller(seconds);
}

void FiresideScene::draw(Canvas& canvas) const {
    stage_->draw(canvas);
    draw_child_labels(engine(), *camp_, std::nullopt);
    for (int seat = 0; seat < Fireside::seats; ++seat) {
        draw_card(canvas, seat);
    }
    draw_tag(engine(), advice(), advice_tag, styles::heading, screen.width);
    if (const std::size_t focus = menu().focus_index(); focus < 2 * sitters().size()) {
        const Teller& teller = *sitters()[focus / 2].teller;
        draw_tag(engine(), teller_name(engine().strings, teller) + ": " + say("child." + teller.id + ".offer"),
                 pitch_tag, styles::body, screen.width);
    }
    menu().draw();
}

void FiresideScene::draw_card(Canvas& canvas, int seat) const {
    const Strings& strings = engine().strings;
    const Sitters all = sitters();
    const Teller& teller = *all[seat].teller;
    const Rect card = cards[seat];
    const CircleResult result = play_circle(circle_of(strings, all).children());
    const bool wins = revealed() && result.winner == seat;
    canvas.box(engine().kit(wins ? "panel" : "field"), card);
    canvas.sprite(portrait_of(*tellers_, teller), card.corner() + Point{25, 22}, {.time = 0});
    canvas.text(teller_name(strings, teller), card.corner() + Point{47, 11}, wins ? styles::heading : styles::bold);
    const Point verdict = card.corner() + Point{47, 25};
    if (wins) {
        loadout_art().draw_icon_text(loadout_art().trail("icon_crown"), say("fireside.wins"), verdict,
                                     styles::bold.in(colours::lime));
    } else if (revealed()) {
        const auto leaves = [seat](const Count& count) { return count.out == seat; };
        const auto order = std::find_if(result.counts.begin(), result.counts.end(), leaves) - result.counts.begin();
        canvas.text(say("fireside.out", {{"order", order + 1}}), verdict, styles::body.in(colours::grey));
    } else {
        canvas.text("?", verdict, styles::bold.in(colours::grey));
    }
    const Rect boon_area{card.x + seat_margin, card.y + 54, card.width - 2 * seat_margin, 3 * line_pitch};
    if (run().is_last_level()) {
        canvas.paragraph(is_quick(run()) ? say("quick.worth", {{"points", points_for(all[seat])}})
                                         : say("fireside.tells_ending"),
                         boon_area.moved({0, -8}), styles::quiet);
        return;
    }
    canvas.text(say("child." + teller.id + ".boon"), boon_area.corner() - Point{0, line_pitch},
                styles::body.in(colours::lilac).within(boon_area.width));
    canvas.paragraph(
        short_boon_text(strings, teller.boon, {run().power, &run().mode().levels.at(run().level_index + 1)}),
        boon_area);
}

std::string FiresideScene::advice() const {
    if (picked_) {
        return say(picked_->kind == Swap::Kind::seats ? "fireside.second_seat" : "fireside.second_token");
    }
    if (swap_ != Swap{}) {
        return say(revealed() ? "fireside.seen" : "fireside.unseen");
    }
    if (is_quick(run())) {
        return say("quick.fireside", {{"points", points_per_token}});
    }
    return say(run().is_last_level() ? "fireside.help_last" : "fireside.help");
}

std::vector<Control> FiresideScene::controls() {
    std::vector<Control> all;
    const Sitters seated = sitters();
    for (int seat = 0; seat < Fireside::seats; ++seat) {
        for (const Swap::Kind kind : {Swap::Kind::seats, Swap::Kind::tokens}) {
            const bool of_seat = kind == Swap::Kind::seats;
            const Swap marked = picked_.value_or(swap_);
            all.push_back({.id = of_seat ? "fireside.swap_seat" : "fireside.swap_token",
                           .look = Look::pick,
                           .area = button_area(kind, seat),
                           .label = of_seat ? say("fireside.seat") : std::to_string(seated[seat].token),
                           .icon = of_seat ? nullptr : &loadout_art().trail("icon_swap"),
                           .level = marked.kind == kind && (marked.first == seat || marked.second == seat) ? 1 : 0,
                           .verb = of_seat ? "fireside.swap_seat" : "fireside.swap_token",
                           .on_confirm = [this, kind, seat] { pick(kind, seat); }});
        }
    }
    Column column{first_button};
    const int left = run().content->trail.previews - static_cast<int>(run().fireside.previews.size());
    all.push_back({.id = "fireside.preview",
                   .area = column.next(),
                   .label = say("fireside.preview", {{"left", left}}),
                   .icon = &engine().kit("icon_eye"),
                   .on_confirm = [this] { preview(); }});
    all.push_back(button(column.next(), "campfire.undo", "icon_undo", [this] { set_swap({}); }));
    all.push_back(button(
        column.next(), "campfire.start", "icon_fire", [this] { choose(StartCount{swap_}); }, Look::primary));
    return all;
}

void FiresideScene::go_back() {
    if (picked_) {
        picked_.reset();
    } else {
        JourneyScene::go_back();
    }
}

void FiresideScene::present(const Command& command) {
    const auto* previewed = std::get_if<Preview>(&command);
    const Swap wanted = previewed != nullptr ? previewed->swap : std::get<StartCount>(command).swap;
    Column column{first_button};
    const Rect preview_area = column.next();
    const Rect undo_area = column.next();
    const Rect start_area = column.next();
    timeline().wait(circle_reading_seconds);
    if (wanted != swap_ && swap_ != Swap{}) {
        show_pick(undo_area, [this] { set_swap({}); });
    }
    if (wanted != swap_ && wanted != Swap{}) {
        for (const int seat : {wanted.first, wanted.second}) {
            show_pick(button_area(wanted.kind, seat), [this, wanted, seat] { pick(wanted.kind, seat); });
        }
    }
    show_pick(previewed != nullptr ? preview_area : start_area, [this, command] { perform(command); });
}

void FiresideScene::perform(const Command& command) {
    if (std::holds_alternative<Preview>(command)) {
        issue(command);
        engine().audio.play("shrine");
    } else {
        issue_and_leave(command);
    }
}

void FiresideScene::pick(Swap::Kind kind, int seat) {
    if (picked_ && picked_->kind == kind) {
        const int other = picked_->first;
        set_swap(other == seat ? Swap{} : Swap{kind, std::min(other, seat), std::max(other, seat)});
        engine().audio.play("swap");
        if (other != seat && allows(run(), Preview{swap_})) {
            menu().focus_near(first_button.centre());
        }
        return;
    }
    // Only one swap is allowed, so a new one starts from the circle as it was dealt. The chosen child stays chosen.
    const bool moved = swap_.kind == Swap::Kind::seats && (seat == swap_.first || seat == swap_.second);
    const int dealt_seat = moved ? swap_.first + swap_.second - seat : seat;
    set_swap({});
    picked_ = Swap{kind, dealt_seat, dealt_seat};
    menu().focus_near(button_area(kind, dealt_seat).centre());
}

void FiresideScene::set_swap(const Swap& swap) {
    picked_.reset();
    if (camp_ && swap == swap_) {
        return;
    }
    swap_ = swap;
    // Keep the atlases alive while the stage is rebuilt, so that they are not reloaded.
    const std::array atlases{engine().atlases.load("stage_camp"),
                             engine().atlases.load("smoke_" + run().land().boss->id),
                             engine().atlases.load("children")};
    stage_.emplace(atlases[0]).add_backdrop(atlases[1]);
    camp_.emplace(engine(), *stage_, *effects_, circle_of(engine().strings, sitters()).campers);
    add_camp_effects(*stage_, *effects_);
}

void FiresideScene::preview() {
    if (allows(run(), Preview{swap_})) {
        choose(Preview{swap_});
    } else {
        explain({revealed() ? "fireside.swap_first" : "fireside.no_previews"});
    }
}

bool FiresideScene::revealed() const {
    const std::vector<Swap>& seen = run().fireside.previews;
    return swap_ == Swap{} || std::find(seen.begin(), seen.end(), swap_) != seen.end();
}

Circle circle_of(const Strings& say, const Sitters& sitters) {
    Circle circle;
    circle.campers.reserve(sitters.size());
    for (const Sitter& sitter : sitters) {
        circle.campers.push_back({{teller_name(say, *sitter.teller), sitter.token}, sitter.teller->look});
    }
    return circle;
}

} // namespace breath
