#include "scenes/roster/campfire_setup_scene.hpp"

#include "data/camp/exports.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/campfire/preview_scene.hpp"
#include "scenes/campfire/winners_scene.hpp"
#include "scenes/common/show_options_scene.hpp"
#include "scenes/roster/list_changes_scene.hpp"

#include <utility>

namespace breath {
namespace {

constexpr Rect side_panel{440, 40, 194, 300};
constexpr Rect first_button{452, 51, 170, 21};
constexpr Point summary_place{537, 77};
constexpr Rect second_button{452, 90, 170, 20};
constexpr int undo_width = 90;
constexpr Rect help_area{452, 270, 172, 5 * line_pitch};
/// Saves are throttled: a held key changes a number many times a second, and each save waits for the disk.
constexpr double save_interval_seconds = 0.5;

} // namespace

CampfireSetupScene::CampfireSetupScene(Context& context, CampfireState& campfire, const std::filesystem::path& file)
    : CircleEditorScene(context, campfire.rosters), shows_(campfire.shows),
      loader_(context, [this](SceneMaker dialog) { open(std::move(dialog)); },
              {.use = ListUse::campfire,
               .has_names = [this] { return rosters().book().has_names(); },
               .accept = [this](const LoadedList& list) { take(list); }}) {
    const std::filesystem::path pending = std::exchange(campfire.pending_list, {});
    if (!file.empty() || !pending.empty()) {
        loader_.load(file.empty() ? pending : file);
    }
}

void CampfireSetupScene::update(double seconds) {
    CircleEditorScene::update(seconds);
    loader_.update();
    if (!is_on_top()) {
        // A dialog on top may be changing what this screen shows.
        refresh();
    }
    seconds_since_save_ += seconds;
    if (seconds_since_save_ >= save_interval_seconds) {
        seconds_since_save_ = 0;
        rosters().save();
    }
}

void CampfireSetupScene::draw(Canvas& canvas) const {
    stage().draw(canvas);
    draw_editor(canvas);
    draw_side(canvas);
    draw_ribbon(engine(), say("campfire.name"), {screen.centre().x, 3});
    menu().draw();
}

void CampfireSetupScene::draw_side(Canvas& canvas) const {
    std::size_t groups = 0;
    std::size_t children = 0;
    for (const Circle& circle : rosters().book().circles) {
        const std::size_t seated = circle.in_show ? circle.present() : 0;
        groups += seated > 0 ? 1 : 0;
        children += seated;
    }
    canvas.box(engine().kit("panel"), side_panel);
    canvas.text(say("camp.summary", {{"groups", groups}, {"children", children}}), summary_place,
                styles::body.in(colours::cream).centred().within(first_button.width));
    draw_help(canvas, help_area);
}

std::vector<Control> CampfireSetupScene::controls() {
    std::vector<Control> all;
    add_show_controls(all);
    add_editor_controls(all);
    return all;
}

bool CampfireSetupScene::intercept(const InputEvent& event) {
    return loader_.receive(event) || CircleEditorScene::intercept(event);
}

void CampfireSetupScene::go_back() {
    rosters().save();
    go_to(context().menus.hub);
}

void CampfireSetupScene::take(const LoadedList& list) {
    ListUpdate loaded =
        rosters().load(list.roster, list.title, list.replaces ? Loading::replace : Loading::add, context().dealer);
    engine().audio.play("deal");
    scroll_to_top();
    menu().focus_near(first_button.centre());
    refresh();
    if (loaded.differs()) {
        open(maker<ListChangesScene>(std::ref(context()), std::ref(rosters()), std::move(loaded)));
    } else if (loaded.places.size() < rosters().book().circles.size()) {
        announce({"camp.added"});
    } else {
        announce({loaded.has_earlier_version ? "camp.already_here" : "camp.loaded"});
    }
}

void CampfireSetupScene::add_show_controls(std::vector<Control>& all) {
    const bool shuffles = rosters().book().shuffles_seats;
    const bool host = !context().is_visitor();
    Column column{second_button, 2};
    const auto start_show = [this] { start(); };
    offer(all,
          button(first_button, shuffles ? "camp.start_shuffled" : "campfire.start", "icon_fire", start_show,
                 Look::primary),
          {shuffles ? "camp.help.shuffle" : "campfire.help"});
    if (host) {
        offer(all, button(column.next(), "campfire.load", "icon_folder", [this] { loader_.pick_file(); }),
              {"camp.help.load"});
        offer(all, camp_button(column.next(), "camp.paste", "icon_paste", [this] { loader_.paste(); }),
              {"camp.help.paste"});
        offer(all, camp_button(column.next(), "camp.print", "icon_print", [this] { print_tokens(); }),
              {"camp.help.print"});
    }
    const auto toggle_shuffle = [this, shuffles] { rosters().change().shuffles_seats = !shuffles; };
    offer(all, camp_button(column.next(), "camp.shuffle", shuffles ? "icon_ticked" : "icon_unticked", toggle_shuffle),
          {"camp.help.shuffle"});
    all.back().verb = shuffles ? "camp.untick" : "camp.tick";
    if (host) {
        offer(all, button(column.next(), "camp.preview", "icon_eye", [this] { ask_to_preview(); }),
              {"camp.help.preview"});
        const auto open_options = [this] { open(maker<ShowOptionsScene>(std::ref(context()))); };
        offer(all, button(column.next(), "show.options", "icon_gear", open_options), {"draw.help.options"});
    }
    if (!shows_.archive().numbers().empty()) {
        offer(all, camp_button(column.next(), "camp.last_results", "icon_table", [this] { show_results(); }),
              {"camp.help.results"});
    }
    const auto undo = [this] {
        if (!rosters().undo()) {
            engine().audio.play("error");
        }
    };
    Row last{column.next()};
    offer(all, button(last.next(undo_width), "campfire.undo", "icon_undo", undo), {"camp.help.undo"});
    offer(all, back_button(last.rest()));
}

std::optional<Playlist> CampfireSetupScene::playlist_or_explain() {
    Playlist playlist = playlist_of(rosters().book(), engine().strings);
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

void CampfireSetupScene::print_tokens() {
    if (const auto playlist = playlist_or_explain()) {
        export_file([&] { return export_tokens(context().folder.value_or(""), *playlist, engine().strings); },
                    playlist->shuffles_seats ? "camp.seat_tokens_written" : "camp.tokens_written");
    }
}

void CampfireSetupScene::ask_to_preview() {
    if (rosters().book().shuffles_seats) {
        tell("icon_die", {"camp.no_preview"});
    } else if (playlist_or_explain()) {
        const auto reveal = [this] { open(maker<PreviewScene>(std::ref(context()), std::cref(rosters().book()))); };
        tell("icon_warning", {"camp.preview_warning"}, {{"menu.back"}, {"camp.preview_yes", reveal}});
    }
}

} // namespace breath
