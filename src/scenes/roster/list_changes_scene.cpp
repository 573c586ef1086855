#include "scenes/roster/list_changes_scene.hpp"

#include "data/camp/exports.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"

#include <array>
#include <optional>
#include <utility>

namespace breath {
namespace {

constexpr Rect changes_panel{10, 21, 620, 317};
constexpr Rect totals_column{26, 54, 150, 240};
constexpr int totals_pitch = 17;
constexpr Rect changes_area{186, 50, 424, 248};
constexpr int change_pitch = 31;
constexpr int change_text_left = 38;
constexpr int change_icon_room = 26;
constexpr Rect changes_buttons{26, 305, 588, 21};
constexpr int changes_button_width = 150;

struct ChangeStyle {
    /// The last part of the keys of its strings.
    std::string_view name;
    Colour colour;
};

/// In the order of `ChangeKind`.
constexpr std::array<ChangeStyle, 7> change_styles{{{"group_removed", colours::coral},
                                                    {"went", colours::coral},
                                                    {"came", colours::lime},
                                                    {"moved", colours::sky},
                                                    {"new_token", colours::gold},
                                                    {"group_renamed", colours::lilac},
                                                    {"still_absent", colours::silver}}};

const ChangeStyle& change_style(ChangeKind kind) {
    return change_styles.at(static_cast<std::size_t>(kind));
}

} // namespace

ListChangesScene::ListChangesScene(Context& context, RosterEditor& rosters, ListUpdate update)
    : CampHostScene(context), rosters_(rosters), update_(std::move(update)), cards_(update_.new_cards()),
      roster_icons_(engine().atlases.load("roster_hud")), list_(changes_area, change_pitch) {
    list_.set_count(static_cast<int>(update_.changes.size()));
}

void ListChangesScene::draw(Canvas& canvas) const {
    draw_titled_panel(engine(), changes_panel, say("camp.changes.title"));
    draw_totals(canvas);
    for (int index = list_.first(); index < list_.end(); ++index) {
        draw_change(canvas, update_.changes[index], list_.row_area(index));
    }
    list_.draw_bar(engine());
    menu().draw();
}

const Clip& ListChangesScene::icon_of(ChangeKind kind) const {
    switch (kind) {
    case ChangeKind::group_removed:
        return engine().kit("icon_remove");
    case ChangeKind::went:
        return engine().kit("icon_door");
    case ChangeKind::came:
        return engine().kit("icon_plus");
    case ChangeKind::moved:
        return roster_icons_->clip("icon_move");
    case ChangeKind::new_token:
        return engine().kit("icon_die");
    case ChangeKind::group_renamed:
        return icon("icon_rename");
    case ChangeKind::still_absent:
        break;
    }
    return icon("icon_unticked");
}

void ListChangesScene::draw_totals(Canvas& canvas) const {
    int y = totals_column.y;
    for (std::size_t index = 0; index < change_styles.size(); ++index) {
        const auto kind = static_cast<ChangeKind>(index);
        if (const std::size_t count = update_.count(kind); count > 0) {
            const auto& [key, colour] = change_style(kind);
            canvas.sprite(icon_of(kind), {totals_column.x + 6, y + 3});
            canvas.text(say(std::string{"camp.changes.total."}.append(key)), {totals_column.x + 18, y},
                        styles::body.in(colour));
            canvas.text(std::to_string(count), {totals_column.right(), y}, styles::bold.in(colour).flush_right());
            y += totals_pitch;
        }
    }
    canvas.paragraph(say(update_.loading == Loading::replace ? "camp.changes.replaced" : "camp.changes.added"),
                     {totals_column.x, y + 4, totals_column.width, totals_column.bottom() - y}, styles::quiet);
}

void ListChangesScene::draw_change(Canvas& canvas, const ListChange& change, const Rect& row) const {
    const bool is_gone = change.kind == ChangeKind::went || change.kind == ChangeKind::group_removed;
    const bool is_group = change.kind == ChangeKind::group_removed || change.kind == ChangeKind::group_renamed;
    const RosterBook& book = is_gone ? update_.before : rosters_.book();
    const ChildPlace place = is_gone ? change.before : change.after;

    const std::string group = circle_name(book, place.circle, engine().strings);
    std::vector<Argument> facts{{"group", group}, {"count", book.circles.at(place.circle).campers.size()}};
    if (!is_group) {
        facts.emplace_back("token", book.at(place).child.token);
    }
    if (change.kind == ChangeKind::moved || change.kind == ChangeKind::group_renamed) {
        facts.emplace_back("old", circle_name(update_.before, change.before.circle, engine().strings));
    } else if (change.kind == ChangeKind::new_token) {
        facts.emplace_back("old", update_.before.at(change.before).child.token);
    }

    const auto& [key, colour] = change_style(change.kind);
    const int room = row.width - change_text_left - change_icon_room;
    canvas.box(engine().kit("field"), row);
    canvas.sprite(is_group ? icon("icon_groups") : face(book.at(place)),
                  {row.x + change_text_left / 2, row.centre().y});
    canvas.text(is_group ? group : book.at(place).child.name, row.corner() + Point{change_text_left, 5},
                styles::body.in(colours::cream).within(room));
    canvas.text(say(std::string{"camp.changes.row."}.append(key), facts), row.corner() + Point{change_text_left, 17},
                styles::body.in(colour).within(room));
    canvas.sprite(icon_of(change.kind), {row.right() - change_icon_room / 2, row.centre().y});
}

std::vector<Control> ListChangesScene::controls() {
    Row row{changes_buttons, 10};
    std::vector<Control> all{button(
        row.next(changes_button_width), "prompt.done", "icon_check", [this] { close(); }, Look::primary)};
    const Rect print_area = row.next(row.rest().width - changes_button_width - 10);
    // With shuffled seats, the cards belong to the seats and not to the children.
    if (!cards_.empty() && !update_.before.shuffles_seats) {
        all.push_back(camp_button(print_area, "camp.changes.print", "icon_print", [this] { print_cards(); }));
        all.back().label.append(" (").append(std::to_string(cards_.size())).append(")");
    }
    const auto undo = [this] {
        rosters_.undo();
        close();
    };
    all.push_back(button(row.rest(), "camp.changes.undo", "icon_undo", undo));
    return all;
}

std::vector<Prompt> ListChangesScene::prompts() const {
    std::vector<Prompt> row = CampHostScene::prompts();
    if (list_.end() - list_.first() < std::ssize(update_.changes)) {
        row.insert(row.begin(), {{Action::up}, say("prompt.scroll")});
    }
    return row;
}

void ListChangesScene::print_cards() {
    const RosterBook& book = rosters_.book();
    Playlist cards;
    std::optional<std::size_t> last_circle;
    for (const ChildPlace place : cards_) {
        if (std::exchange(last_circle, place.circle) != place.circle) {
            cards.circles.push_back({.name = circle_name(book, place.circle, engine().strings)});
        }
        cards.circles.back().campers.push_back(book.at(place));
    }
    export_file([&] { return export_tokens(context().folder.value_or(""), cards, engine().strings); },
                "camp.tokens_written");
}

} // namespace breath
