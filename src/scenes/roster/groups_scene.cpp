#include "scenes/roster/groups_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"

namespace breath {
namespace {

constexpr Rect panel{40, 21, 560, 317};
constexpr Rect groups_area{58, 62, 362, 266};
constexpr int group_pitch = 24;
constexpr int group_tool_width = 22;
constexpr int group_name_width = 226;
constexpr int count_width = 38;
constexpr Rect first_group_button{440, 62, 146, 21};
constexpr Rect groups_help{442, 169, 144, 13 * line_pitch};

} // namespace

GroupsScene::GroupsScene(Context& context, RosterEditor& rosters)
    : CampHostScene(context), rosters_(rosters), list_(groups_area, group_pitch) {}

void GroupsScene::draw(Canvas& canvas) const {
    const int headings = groups_area.y - 13;
    const int counts = groups_area.x + group_tool_width + group_name_width + count_width / 2 + 4;
    draw_titled_panel(engine(), panel, say("camp.groups"));
    canvas.text(say("camp.in_show"), {groups_area.x, headings}, styles::heading);
    canvas.text(say("camp.children"), {counts, headings}, styles::heading.centred());
    for (int place = list_.first(); place < list_.end(); ++place) {
        canvas.text(std::to_string(rosters_.book().circles.at(place).present()),
                    {counts, list_.row_area(place).centre().y - 3}, styles::body.centred());
    }
    canvas.paragraph(say("camp.groups_help"), groups_help, styles::quiet);
    list_.draw_bar(engine());
    menu().draw();
}

std::vector<Control> GroupsScene::controls() {
    Column column{first_group_button};
    std::vector<Control> all{button(
                                 column.next(), "prompt.done", "icon_check", [this] { go_back(); }, Look::primary),
                             button(column.next(), "camp.new_group", "icon_plus", [this] { add_group(); }),
                             camp_button(column.next(), "camp.all_here", "icon_groups", [this] { mark_all_here(); }),
                             button(column.next(), "campfire.undo", "icon_undo", [this] { rosters_.undo(); })};
    list_.set_count(static_cast<int>(rosters_.book().circles.size()));
    for (int place = list_.first(); place < list_.end(); ++place) {
        add_row(all, place);
    }
    return all;
}

void GroupsScene::add_row(std::vector<Control>& all, int place) {
    const bool in_show = rosters_.book().circles[place].in_show;
    const std::string name = circle_name(rosters_.book(), place, engine().strings);
    Row row{list_.row_area(place)};
    all.push_back({.id = "camp.in_show",
                   .look = Look::pick,
                   .area = row.next(group_tool_width),
                   .icon = &icon(in_show ? "icon_ticked" : "icon_unticked"),
                   .verb = in_show ? "camp.untick" : "camp.tick",
                   .on_confirm = [this, place, in_show] { rosters_.change().circles[place].in_show = !in_show; }});
    const auto open_group = [this, place] {
        rosters_.select(place);
        go_back();
    };
    all.push_back({.id = "group:" + name,
                   .look = Look::field,
                   .area = row.next(group_name_width),
                   .value = name,
                   .verb = "prompt.open",
                   .on_confirm = open_group});
    row.next(count_width);
    const auto rename = [this, place, name] {
        ask_for_name(say("camp.ask_group"), name, [this, place](std::string typed) {
            rosters_.select(place);
            rosters_.edit().name = std::move(typed);
        });
    };
    all.push_back({.id = "prompt.rename",
                   .area = row.next(group_tool_width),
                   .icon = &icon("icon_rename"),
                   .verb = "prompt.rename",
                   .on_confirm = rename});
    all.push_back(
        icon_button(row.next(group_tool_width), "arrow_up", "prompt.move_up", [this, place] { move_up(place); }));
    all.push_back(
        icon_button(row.rest(), "icon_remove", "prompt.remove", [this, place] { rosters_.remove_circle(place); }));
}

void GroupsScene::add_group() {
    ask_for_name(say("camp.ask_group"), "", [this](std::string typed) {
        std::vector<Circle>& circles = rosters_.change().circles;
        circles.push_back({.name = std::move(typed), .edited = true});
        rosters_.select(circles.size() - 1);
        list_.grow_to(circles.size());
    });
}

void GroupsScene::mark_all_here() {
    for (Circle& circle : rosters_.change().circles) {
        circle.mark_all_here();
    }
}

void GroupsScene::move_up(int place) {
    if (place > 0) {
        std::vector<Circle>& circles = rosters_.change().circles;
        std::swap(circles[place], circles[place - 1]);
        rosters_.select(place - 1);
        list_.reveal(place - 1);
        menu().focus_near({menu().focused()->area.centre().x, list_.row_area(place - 1).centre().y});
    }
}

} // namespace breath
