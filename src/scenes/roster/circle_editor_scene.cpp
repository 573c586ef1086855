#include "scenes/roster/circle_editor_scene.hpp"

#include "base/text.hpp"
#include "data/fields.hpp"
#include "engine/engine.hpp"
#include "engine/ui/text_entry_scene.hpp"
#include "scenes/common/cycled.hpp"
#include "scenes/lists/row_picker_scene.hpp"
#include "scenes/roster/groups_scene.hpp"
#include "scenes/roster/looks_scene.hpp"

namespace breath {
namespace {

constexpr Rect list_panel{6, 40, 430, 300};
constexpr Rect group_row{18, 51, 406, 21};
constexpr int group_button_width = 78;
constexpr Rect all_here_button{18, 75, 130, 19};
constexpr Rect sort_button{340, 75, 84, 19};
constexpr Rect list_area{38, 97, 378, 210};
constexpr Rect tools_row{18, 309, 406, 21};
constexpr int row_pitch = 30;
constexpr int tick_width = 20;
constexpr int face_width = 32;
constexpr int name_width = 186;
constexpr int token_width = 54;
constexpr int tool_width = 18;
constexpr int names_left = list_area.x + tick_width + face_width + 4;

} // namespace

CircleEditorScene::CircleEditorScene(Context& context, RosterEditor& rosters)
    : CampMenuScene(context), rosters_(rosters), roster_icons_(engine().atlases.load("roster_hud")),
      list_(list_area, row_pitch) {
    keep_place_as(Screen::campfire_setup, &list_);
}

void CircleEditorScene::draw_editor(Canvas& canvas) const {
    const std::size_t present = rosters_.circle().present();
    const Point headings{all_here_button.right() + 8, all_here_button.centre().y - 3};
    canvas.box(engine().kit("panel"), list_panel);
    const int counted = canvas.text(say("campfire.children", {{"count", present}}), headings, styles::heading);
    if (present < campers().size()) {
        canvas.text(say("camp.absent_count", {{"count", campers().size() - present}}), headings + Point{counted + 6, 0},
                    styles::quiet);
    }
    canvas.text(say("campfire.token"), {sort_button.x - 8, headings.y}, styles::heading.flush_right());
    for (int index = 0, seat = 0; index < list_.end() && index < std::ssize(campers()); ++index) {
        seat += campers()[index].absent ? 0 : 1;
        if (index >= list_.first() && !campers()[index].absent) {
            canvas.text(std::to_string(seat), {list_area.x - 4, list_.row_area(index).centre().y - 3},
                        styles::quiet.flush_right());
        }
    }
    if (campers().empty()) {
        canvas.paragraph(say("campfire.empty"), {list_area.x, list_area.centre().y - 24, list_area.width - 14, 48},
                         styles::quiet.centred());
    }
    list_.draw_bar(engine());
}

void CircleEditorScene::draw_help(Canvas& canvas, const Rect& area) const {
    if (news_.empty()) {
        canvas.paragraph(engine().strings(help_.at(menu().focus_index())), area, styles::quiet);
    } else {
        canvas.paragraph(news_, area, styles::body.in(colours::lime));
    }
}

bool CircleEditorScene::intercept(const InputEvent& event) {
    const auto* press = std::get_if<Press>(&event);
    if ((press != nullptr && press->repeats == 0) || std::holds_alternative<Click>(event)) {
        news_.clear();
    }
    if (is_press(event, Action::skip)) {
        ask_whom_to_find();
        return true;
    }
    return list_.handle_without_wrap(event, menu().focused());
}

std::vector<Prompt> CircleEditorScene::prompts() const {
    std::vector<Prompt> row = CampMenuScene::prompts();
    if (engine().input.last_device().kind != DeviceKind::mouse) {
        row.insert(row.end() - 1, {{Action::skip}, say("camp.find.name")});
    }
    return row;
}

void CircleEditorScene::offer(std::vector<Control>& all, Control control, Message help) {
    help_.resize(all.size());
    help_.push_back(std::move(help));
    all.push_back(std::move(control));
}

Control CircleEditorScene::with_own_icon(Control control, std::string_view icon_name) const {
    control.icon = &roster_icons_->clip(icon_name);
    return control;
}

void CircleEditorScene::add_editor_controls(std::vector<Control>& all) {
    add_group_controls(all);
    add_tools(all);
    list_.set_count(static_cast<int>(campers().size()));
    for (int index = list_.first(); index < list_.end(); ++index) {
        add_child_controls(all, index);
    }
}

void CircleEditorScene::add_group_controls(std::vector<Control>& all) {
    const RosterBook& book = rosters_.book();
    const auto turn = [this, count = book.circles.size()](int step) {
        rosters_.select(cycled(static_cast<int>(rosters_.current()), step, count));
        list_.reveal(0);
    };
    Row top{group_row};
    const Rect choice = top.next(group_row.width - 2 * (group_button_width + 2));
    const std::string_view key = rosters_.circle().in_show ? "camp.group_of" : "camp.group_sits_out";
    const auto words = [&](std::string_view name) {
        return say(key, {{"name", name}, {"number", rosters_.current() + 1}, {"count", book.circles.size()}});
    };
    const Font& font = engine().canvas.font(Face::body);
    const int name_room = choice.width - 40 - font.width(words(""));
    offer(all,
          {.id = "camp-group",
           .look = Look::choice,
           .area = choice,
           .value = words(font.elided(group_name(rosters_.current()), name_room)),
           .on_adjust = turn},
          {"camp.help.groups"});
    const auto open_groups = [this] { open(maker<GroupsScene>(std::ref(context()), std::ref(rosters_))); };
    offer(all, camp_button(top.next(group_button_width), "camp.groups", "icon_groups", open_groups),
          {"camp.help.groups"});
    offer(all, with_own_icon(button(top.rest(), "camp.find.name", "", [this] { ask_whom_to_find(); }), "icon_find"),
          {"camp.help.find"});
}

void CircleEditorScene::add_tools(std::vector<Control>& all) {
    const bool all_here = rosters_.circle().present() == campers().size();
    offer(all,
          camp_button(all_here_button, "camp.all_here", all_here ? "icon_ticked" : "icon_unticked",
                      [this] { rosters_.edit().mark_all_here(); }),
          {"camp.help.all_here"});
    offer(all,
          with_own_icon(button(sort_button, "camp.sort", "", [this] { rosters_.edit().sort_by_name(); }), "icon_sort"),
          {"camp.help.sort"});
    const auto deal = [this] {
        rosters_.edit().deal(context().dealer);
        engine().audio.play("deal");
    };
    Row tools{tools_row, 2};
    const int third = tools_row.width / 3 - 1;
    offer(all, button(tools.next(third), "campfire.add", "icon_plus", [this] { add_child(); }));
    offer(all, button(tools.next(third), "campfire.deal", "icon_die", deal), {"camp.help.deal"});
    offer(all, button(tools.rest(), "campfire.clear", "icon_remove", [this] { edit().clear(); }), {"camp.help.undo"});
}

void CircleEditorScene::add_child_controls(std::vector<Control>& all, int index) {
    const Camper& camper = campers()[index];
    Row row{list_.row_area(index)};
    const auto tick = [this, index, absent = camper.absent] { edit()[index].absent = !absent; };
    offer(all,
          {.id = "camp-here",
           .look = Look::pick,
           .area = row.next(tick_width),
           .icon = &icon(camper.absent ? "icon_unticked" : "icon_ticked"),
           .verb = camper.absent ? "camp.mark_here" : "camp.mark_absent",
           .on_confirm = tick},
          {"camp.help.absent"});
    const ChildPlace place{rosters_.current(), static_cast<std::size_t>(index)};
    const auto choose_look = [this, place] {
        open(maker<LooksScene>(std::ref(context()), std::ref(rosters_), place.child));
    };
    offer(all,
          {.id = "prompt.change_look",
           .look = Look::pick,
           .area = row.next(face_width),
           .icon = &face(camper),
           .verb = "prompt.change_look",
           .on_confirm = choose_look},
          {"camp.help.look"});
    const auto rename = [this, index] {
        ask_for_name(say("campfire.ask_name"), campers()[index].child.name,
                     [this, index](std::string typed) { edit()[index].child.name = std::move(typed); });
    };
    offer(all,
          {.id = "child:" + camper.child.name,
           .look = Look::field,
           .area = row.next(name_width),
           .label = camper.absent ? say("camp.absent") : "",
           .value = camper.child.name,
           .verb = "prompt.rename",
           .on_confirm = rename},
          {"camp.help.name", {{"name", camper.child.name}}});
    const auto store_token = [this, index](std::int64_t token) { edit()[index].child.token = static_cast<int>(token); };
    offer(all, number_control("campfire.token", row.next(token_width), "",
                              {camper.child.token, min_token, max_token,
                               say("campfire.token_of", {{"name", camper.child.name}}), parse_token, store_token}));
    offer(all,
          icon_button(row.next(tool_width), "arrow_up", "prompt.move_up", [this, index] { reseat_child(index, -1); }));
    offer(all, icon_button(row.next(tool_width), "arrow_down", "prompt.move_down",
                           [this, index] { reseat_child(index, 1); }));
    offer(all,
          {.id = "camp.move.title",
           .area = row.next(tool_width),
           .icon = &roster_icons_->clip("icon_move"),
           .verb = "camp.move.title",
           .on_confirm = [this, place] { ask_where_to_move(place); }},
          {"camp.help.move"});
    const auto remove = [this, index] {
        std::vector<Camper>& children = edit();
        children.erase(children.begin() + index);
    };
    offer(all, icon_button(row.rest(), "icon_remove", "prompt.remove", remove), {"camp.help.undo"});
}

std::string CircleEditorScene::group_name(std::size_t place) const {
    return circle_name(rosters_.book(), place, engine().strings);
}

bool CircleEditorScene::check_room(const Circle& circle) {
    const bool has_room = std::ssize(circle.campers) < max_children;
    if (!has_room) {
        explain({"campfire.full", {{"max", max_children}}});
    }
    return has_room;
}

void CircleEditorScene::add_child() {
    if (!check_room(rosters_.circle())) {
        return;
    }
    ask_for_name(say("campfire.ask_name"), "", [this](std::string typed) {
        std::vector<Child> newcomer{{std::move(typed)}};
        deal_tokens(newcomer, context().dealer);
        rosters_.edit().add(newcomer.front());
        list_.grow_to(campers().size());
    });
}

void CircleEditorScene::reseat_child(int index, int step) {
    const int to = index + step;
    if (to >= 0 && to < std::ssize(campers())) {
        std::vector<Camper>& children = edit();
        std::swap(children[index], children[to]);
        list_.reveal(to);
        menu().focus_near({menu().focused()->area.centre().x, list_.row_area(to).centre().y});
    }
}

void CircleEditorScene::ask_where_to_move(ChildPlace child) {
    const RosterBook& book = rosters_.book();
    std::vector<PickerRow> rows;
    for (std::size_t place = 0; place < book.circles.size(); ++place) {
        const auto move = [this, child, place] {
            if (check_room(rosters_.book().circles[place])) {
                rosters_.change().move_child(child, place);
                announce_arrival(place);
            }
        };
        if (place != child.circle) {
            const std::string_view note = book.circles[place].in_show ? "campfire.children" : "camp.move.sits_out";
            rows.push_back({.text = group_name(place),
                            .action = move,
                            .picture = &icon("icon_groups"),
                            .note = say(note, {{"count", book.circles[place].present()}})});
        }
    }
    const auto move_to_new_group = [this, child, place = book.circles.size()](std::string typed) {
        RosterBook& changed = rosters_.change();
        changed.circles.push_back({.name = std::move(typed)});
        changed.move_child(child, place);
        announce_arrival(place);
    };
    rows.push_back({.text = say("camp.new_group"),
                    .action = [this, move_to_new_group] { ask_for_name(say("camp.ask_group"), "", move_to_new_group); },
                    .picture = &engine().kit("icon_plus")});
    open(maker<RowPickerScene>(std::ref(engine()), "move-child", say("camp.move.title"),
                               say("camp.move.ask", {{"name", book.at(child).child.name}}), std::move(rows)));
}

void CircleEditorScene::announce_arrival(std::size_t place) {
    announce({"camp.move.done",
              {{"name", rosters_.book().circles[place].campers.back().child.name}, {"group", group_name(place)}}});
}

void CircleEditorScene::ask_whom_to_find() {
    const TextRequest request{TextRequest::Kind::name, say("camp.find.ask"), "",
                              [this](const std::string& query) { find(query); }};
    open(maker<TextEntryScene>(std::ref(engine()), request));
}

void CircleEditorScene::find(const std::string& query) {
    const std::vector<ChildPlace> found = rosters_.book().find(query);
    if (found.empty()) {
        throw InputError{{"camp.find.nobody", {{"text", excerpt(query)}}}};
    }
    if (found.size() == 1) {
        show_child(found.front());
        return;
    }
    std::vector<PickerRow> rows;
    rows.reserve(found.size());
    for (const ChildPlace place : found) {
        const Camper& camper = rosters_.book().at(place);
        rows.push_back({.text = camper.child.name,
                        .action = [this, place] { show_child(place); },
                        .picture = &face(camper),
                        .note = group_name(place.circle)});
    }
    open(maker<RowPickerScene>(std::ref(engine()), "found", say("camp.find.name"),
                               say("camp.find.several", {{"count", found.size()}}), std::move(rows)));
}

void CircleEditorScene::show_child(ChildPlace child) {
    constexpr int rows_above = list_area.height / row_pitch / 2;
    const int index = static_cast<int>(child.child);
    rosters_.select(child.circle);
    list_.start_at(index - rows_above);
    list_.set_count(static_cast<int>(campers().size()));
    menu().focus_near({names_left + name_width / 2, list_.row_area(index).centre().y});
}

} // namespace breath
