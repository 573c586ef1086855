#include "scenes/campfire/campfire_setup_scene.hpp"

#include "base/files.hpp"
#include "data/camp/exports.hpp"
#include "data/fields.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/campfire/groups_scene.hpp"
#include "scenes/campfire/preview_scene.hpp"
#include "scenes/campfire/winners_scene.hpp"
#include "scenes/common/cycled.hpp"
#include "scenes/common/show_options_scene.hpp"

namespace breath {
namespace {

constexpr Rect list_panel{6, 40, 430, 300};
constexpr Rect group_row{18, 51, 406, 21};
constexpr Rect list_area{40, 90, 376, 217};
constexpr Rect tools_row{18, 309, 406, 21};
constexpr int row_pitch = 31;
constexpr int tick_width = 24;
constexpr int face_width = 32;
constexpr int name_width = 186;
constexpr int token_width = 60;
constexpr int tool_width = 20;
constexpr int groups_width = 130;
constexpr Rect side_panel{440, 40, 194, 300};
constexpr Rect first_button{452, 51, 170, 21};
constexpr Point summary_place{537, 77};
constexpr Rect second_button{452, 88, 170, 18};
constexpr Rect help_area{452, 270, 172, 5 * line_pitch};
/// Saves are throttled: a held key changes a number many times a second, and each save waits for the disk.
constexpr double save_interval_seconds = 0.5;

} // namespace

CampfireSetupScene::CampfireSetupScene(Context& context, CampfireState& campfire, std::filesystem::path file)
    : RosterScene(context, campfire, std::move(file)), rosters_(campfire.rosters), shows_(campfire.shows),
      list_(list_area, row_pitch) {
    keep_place_as(Screen::campfire_setup, &list_);
}

void CampfireSetupScene::update(double seconds) {
    RosterScene::update(seconds);
    if (!is_on_top()) {
        // The groups dialog on top may be changing what this screen shows.
        refresh();
    }
    seconds_since_save_ += seconds;
    if (seconds_since_save_ >= save_interval_seconds) {
        seconds_since_save_ = 0;
        rosters_.save();
    }
}

void CampfireSetupScene::draw(Canvas& canvas) const {
    stage().draw(canvas);
    draw_list(canvas);
    draw_side(canvas);
    draw_ribbon(engine(), say("campfire.name"), {screen.centre().x, 3});
    menu().draw();
}

void CampfireSetupScene::draw_list(Canvas& canvas) const {
    const Circle& circle = rosters_.circle();
    const int headings = list_area.y - 12;
    const int names = list_area.x + tick_width + face_width + 4;
    const std::size_t absent = campers().size() - circle.present();
    canvas.box(engine().kit("panel"), list_panel);
    canvas.text(say("camp.here"), {list_area.x + tick_width / 2, headings}, styles::heading.centred());
    const int counted =
        canvas.text(say("campfire.children", {{"count", circle.present()}}), {names + 2, headings}, styles::heading);
    if (absent > 0) {
        canvas.text(say("camp.absent_count", {{"count", absent}}), {names + counted + 12, headings}, styles::quiet);
    }
    canvas.text(say("campfire.token"), {names + name_width + 2 + token_width / 2, headings}, styles::heading.centred());
    for (int index = 0, seat = 0; index < list_.end() && index < std::ssize(campers()); ++index) {
        seat += campers()[index].absent ? 0 : 1;
        if (index >= list_.first() && !campers()[index].absent) {
            canvas.text(std::to_string(seat), {list_area.x - 5, list_.row_area(index).centre().y - 3},
                        styles::quiet.flush_right());
        }
    }
    if (campers().empty()) {
        canvas.paragraph(say("campfire.empty"), {list_area.x, list_area.centre().y - 24, list_area.width - 14, 48},
                         styles::quiet.centred());
    }
    list_.draw_bar(engine());
}

void CampfireSetupScene::draw_side(Canvas& canvas) const {
    std::size_t groups = 0;
    std::size_t children = 0;
    for (const Circle& circle : rosters_.book().circles) {
        const std::size_t seated = circle.in_show ? circle.present() : 0;
        groups += seated > 0 ? 1 : 0;
        children += seated;
    }
    canvas.box(engine().kit("panel"), side_panel);
    canvas.text(say("camp.summary", {{"groups", groups}, {"children", children}}), summary_place,
                styles::body.in(colours::cream).centred().within(first_button.width));
    if (import_summary().empty()) {
        canvas.paragraph(say(help_keys_.at(menu().focus_index())), help_area, styles::quiet);
    } else {
        canvas.paragraph(import_summary(), help_area, styles::body.in(colours::lime));
    }
}

std::vector<Control> CampfireSetupScene::controls() {
    std::vector<Control> all;
    help_keys_.clear();
    add_show_controls(all);
    add_group_controls(all);
    list_.set_count(static_cast<int>(campers().size()));
    for (int index = list_.first(); index < list_.end(); ++index) {
        add_child_controls(all, index);
    }
    return all;
}

bool CampfireSetupScene::intercept(const InputEvent& event) {
    if (receive(event)) {
        return true;
    }
    // The list lies between other controls, so the focus leaves at its ends and does not wrap around.
    const Control* focus = menu().focused();
    const auto* press = std::get_if<Press>(&event);
    const bool at_end =
        press != nullptr && (press->action == Action::up ? list_.first() == 0 : list_.end() == std::ssize(campers()));
    return !at_end && list_.handle(event, focus);
}

void CampfireSetupScene::go_back() {
    rosters_.save();
    go_to(context().menus.hub);
}

void CampfireSetupScene::on_roster_imported() {
    list_.reveal(0);
    menu().focus_near(first_button.centre());
    refresh();
}

void CampfireSetupScene::offer(std::vector<Control>& all, Control control, std::string help_key) {
    all.push_back(std::move(control));
    help_keys_.push_back(std::move(help_key));
}

void CampfireSetupScene::add_show_controls(std::vector<Control>& all) {
    const bool draw = rosters_.book().prize_draw;
    const bool host = !context().is_visitor();
    Column column{second_button, 2};
    offer(
        all,
        button(
            first_button, draw ? "camp.start_draw" : "campfire.start", "icon_fire", [this] { start(); }, Look::primary),
        draw ? "camp.help.draw" : "campfire.help");
    if (host) {
        offer(all, button(column.next(), "campfire.load", "icon_folder", [this] { pick_file(); }), "camp.help.load");
        offer(all, camp_button(column.next(), "camp.paste", "icon_paste", [this] { paste(); }), "camp.help.paste");
        offer(all, camp_button(column.next(), "camp.print", "icon_print", [this] { print_tokens(); }),
              "camp.help.print");
    }
    const auto switch_draw = [this, draw] { rosters_.change().prize_draw = !draw; };
    offer(all, camp_button(column.next(), "camp.prize_draw", draw ? "icon_ticked" : "icon_unticked", switch_draw),
          "camp.help.draw");
    all.back().verb = draw ? "camp.untick" : "camp.tick";
    if (host) {
        offer(all, button(column.next(), "camp.preview", "icon_eye", [this] { ask_to_preview(); }),
              "camp.help.preview");
    }
    if (host) {
        const auto open_options = [this] { open(maker<ShowOptionsScene>(std::ref(context()))); };
        offer(all, button(column.next(), "show.options", "icon_gear", open_options));
    }
    if (!shows_.archive().numbers().empty()) {
        offer(all, camp_button(column.next(), "camp.last_results", "icon_table", [this] { show_results(); }),
              "camp.help.results");
    }
    const auto undo = [this] {
        if (!rosters_.undo()) {
            engine().audio.play("error");
        }
    };
    offer(all, button(column.next(), "campfire.undo", "icon_undo", undo), "camp.help.undo");
    offer(all, back_button(column.next()));
}

void CampfireSetupScene::add_group_controls(std::vector<Control>& all) {
    const RosterBook& book = rosters_.book();
    const auto turn = [this, count = book.circles.size()](int step) {
        rosters_.select(cycled(static_cast<int>(rosters_.current()), step, count));
        list_.reveal(0);
    };
    Row top{group_row, 4};
    const Rect choice = top.next(group_row.width - groups_width - 4);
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
           .value = words(font.elided(circle_name(book, rosters_.current(), engine().strings), name_room)),
           .on_adjust = turn},
          "camp.help.groups");
    const auto open_groups = [this] { open(maker<GroupsScene>(std::ref(context()), std::ref(rosters_))); };
    offer(all, camp_button(top.rest(), "camp.groups", "icon_groups", open_groups), "camp.help.groups");

    const auto deal = [this] {
        rosters_.edit().deal(context().dealer);
        engine().audio.play("deal");
    };
    Row tools{tools_row, 2};
    const int third = tools_row.width / 3 - 1;
    offer(all, button(tools.next(third), "campfire.add", "icon_plus", [this] { add_child(); }));
    offer(all, button(tools.next(third), "campfire.deal", "icon_die", deal), "camp.help.deal");
    offer(all, button(tools.rest(), "campfire.clear", "icon_remove", [this] { edit().clear(); }), "camp.help.undo");
}

void CampfireSetupScene::add_child_controls(std::vector<Control>& all, int index) {
    const Camper& camper = campers()[index];
    Row row{list_.row_area(index)};
    const auto tick = [this, index, absent = camper.absent] { edit()[index].absent = !absent; };
    offer(all,
          {.id = "camp.here",
           .look = Look::pick,
           .area = row.next(tick_width),
           .icon = &icon(camper.absent ? "icon_unticked" : "icon_ticked"),
           .verb = camper.absent ? "camp.mark_here" : "camp.mark_absent",
           .on_confirm = tick},
          "camp.help.absent");
    offer(all, {.id = "prompt.change_look",
                .look = Look::pick,
                .area = row.next(face_width),
                .icon = &face(camper),
                .verb = "prompt.change_look",
                .on_confirm = [this, index] { rosters_.edit().change_look(index); }});
    const auto rename = [this, index] {
        ask_for_name(say("campfire.ask_name"), campers()[index].child.name,
                     [this, index](std::string typed) { edit()[index].child.name = std::move(typed); });
    };
    offer(all, {.id = "child:" + camper.child.name,
                .look = Look::field,
                .area = row.next(name_width),
                .label = camper.absent ? say("camp.absent") : "",
                .value = camper.child.name,
                .verb = "prompt.rename",
                .on_confirm = rename});
    const auto store_token = [this, index](std::int64_t token) { edit()[index].child.token = static_cast<int>(token); };
    offer(all, number_control("campfire.token", row.next(token_width), "",
                              {camper.child.token, min_token, max_token,
                               say("campfire.token_of", {{"name", camper.child.name}}), parse_token, store_token}));
    offer(all,
          icon_button(row.next(tool_width), "arrow_up", "prompt.move_up", [this, index] { move_child(index, -1); }));
    offer(all,
          icon_button(row.next(tool_width), "arrow_down", "prompt.move_down", [this, index] { move_child(index, 1); }));
    const auto remove = [this, index] {
        std::vector<Camper>& children = edit();
        children.erase(children.begin() + index);
    };
    offer(all, icon_button(row.rest(), "icon_remove", "prompt.remove", remove), "camp.help.undo");
}

std::optional<Playlist> CampfireSetupScene::playlist_or_explain() {
    Playlist playlist = playlist_of(rosters_.book(), engine().strings);
    if (playlist.circles.empty()) {
        explain({"camp.nobody_plays"});
        return std::nullopt;
    }
    return playlist;
}

void CampfireSetupScene::start() {
    if (playlist_or_explain() && shows_.start(context().dealer)) {
        go_to(Screen::campfire);
    }
}

void CampfireSetupScene::show_results() {
    for (const int number : shows_.archive().numbers()) {
        if (shows_.archive().find(number) != nullptr) {
            replace_all(maker<WinnersScene>(std::ref(context()), std::ref(shows_), number));
            return;
        }
    }
}

void CampfireSetupScene::add_child() {
    if (std::ssize(campers()) >= max_children) {
        explain({"campfire.full", {{"max", max_children}}});
        return;
    }
    ask_for_name(say("campfire.ask_name"), "", [this](std::string typed) {
        std::vector<Child> newcomer{{std::move(typed)}};
        deal_tokens(newcomer, context().dealer);
        rosters_.edit().add(newcomer.front());
        list_.grow_to(campers().size());
    });
}

void CampfireSetupScene::move_child(int index, int step) {
    const int to = index + step;
    if (to >= 0 && to < std::ssize(campers())) {
        std::vector<Camper>& children = edit();
        std::swap(children[index], children[to]);
        list_.reveal(to);
        menu().focus_near({menu().focused()->area.centre().x, list_.row_area(to).centre().y});
    }
}

void CampfireSetupScene::print_tokens() {
    if (const auto playlist = playlist_or_explain()) {
        export_file([&] { return export_tokens(context().folder.value_or(""), *playlist, engine().strings); },
                    playlist->prize_draw ? "camp.seat_tokens_written" : "camp.tokens_written");
    }
}

void CampfireSetupScene::ask_to_preview() {
    if (rosters_.book().prize_draw) {
        tell("icon_die", {"camp.no_preview_of_draw"});
    } else if (playlist_or_explain()) {
        const auto reveal = [this] { open(maker<PreviewScene>(std::ref(context()), std::cref(rosters_.book()))); };
        tell("icon_warning", {"camp.preview_warning"}, {{"menu.back"}, {"camp.preview_yes", reveal}});
    }
}

} // namespace breath
