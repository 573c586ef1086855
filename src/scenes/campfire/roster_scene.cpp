#include "scenes/campfire/roster_scene.hpp"

#include "base/files.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "engine/engine.hpp"
#include "engine/platform.hpp"
#include "engine/ui/file_picker_scene.hpp"

#include <tuple>

namespace breath {
namespace {

namespace fs = std::filesystem;

std::vector<Argument> head_count(const Roster& roster) {
    std::size_t children = 0;
    for (const Group& group : roster.groups) {
        children += group.children.size();
    }
    return {{"groups", roster.groups.size()}, {"children", children}};
}

} // namespace

RosterScene::RosterScene(Context& context, CampfireState& campfire, fs::path file)
    : CampMenuScene(context), campfire_(campfire), file_(std::move(file)) {
    if (context.folder) {
        // If it cannot be made, the picker opens at home instead.
        std::ignore = create_folders(*context.folder / "rosters");
    }
}

void RosterScene::update(double seconds) {
    CampMenuScene::update(seconds);
    if (const auto pending = std::exchange(campfire_.pending_roster, std::nullopt)) {
        import_roster(*pending, true);
    }
    if (!file_.empty()) {
        import_or_explain([this] { return campfire_.read_roster(std::exchange(file_, {})); });
    }
    if (const auto text = std::exchange(text_, std::nullopt)) {
        import_or_explain([&] { return read_text(*text); });
    }
}

bool RosterScene::receive(const InputEvent& event) {
    if (std::holds_alternative<Press>(event) || std::holds_alternative<Click>(event)) {
        import_summary_.clear();
    }
    if (context().is_visitor()) {
        return false;
    }
    if (const auto* dropped = std::get_if<DroppedFile>(&event)) {
        import_or_explain([&] { return campfire_.read_roster(path_from_utf8(dropped->path)); });
        return true;
    }
    if (const auto* typed = std::get_if<TypedText>(&event)) {
        text_ = text_ ? *text_ + "\n" + typed->text : typed->text;
        return true;
    }
    return false;
}

void RosterScene::pick_file() {
    const FileRequest request{say("campfire.load"), say("camp.file_help"), context().folder.value_or("") / "rosters",
                              [this](const fs::path& file) { import_roster(campfire_.read_roster(file)); }};
    open(maker<FilePickerScene>(std::ref(engine()), request));
}

void RosterScene::paste() {
    text_ = clipboard_text();
}

TitledRoster RosterScene::read_text(const std::string& text) const {
    if (text.find_first_not_of(" \t\r\n") == std::string::npos) {
        throw InputError{{"camp.nothing_copied"}};
    }
    // A file manager copies a file as its path.
    std::error_code unreadable;
    const fs::path path = path_from_utf8(is_valid_utf8(text) ? trimmed(text) : "");
    if (is_absolute_path(path) && fs::is_regular_file(path, unreadable)) {
        return campfire_.read_roster(path);
    }
    try {
        return {parse_roster(text)};
    } catch (const InputError& error) {
        throw InputError{{"error.about", {{"subject", say("camp.pasted")}, {"cause", error.message()}}}};
    }
}

void RosterScene::import_or_explain(const std::function<TitledRoster()>& read) {
    try {
        import_roster(read());
    } catch (const InputError& error) {
        explain(error.message());
    }
}

void RosterScene::import_roster(const TitledRoster& incoming, bool alone) {
    // Names that were already dealt tokens keep them, since the tokens may have been printed.
    if (incoming.roster.has_tokens || campfire_.rosters.book().holds(incoming.roster)) {
        take(incoming, alone);
        return;
    }
    std::vector<Argument> about = head_count(incoming.roster);
    about.emplace_back("name", incoming.roster.groups.front().children.front().name);
    tell("icon_die", {"camp.offer_tokens", about},
         {{"campfire.deal", [this, incoming, alone] { take(incoming, alone); }}, {"prompt.cancel"}});
}

void RosterScene::take(const TitledRoster& incoming, bool alone) {
    RosterEditor& rosters = campfire_.rosters;
    import_summary_ =
        say(rosters.book().holds(incoming.roster) ? "camp.already_here" : "camp.loaded", head_count(incoming.roster));
    const ImportResult imported = rosters.add_roster(incoming, context().dealer);
    if (alone) {
        rosters.show_only(imported.places);
    }
    rosters.save();
    for (const Message& warning : imported.warnings()) {
        tell("icon_warning", warning);
    }
    engine().audio.play("deal");
    on_roster_imported();
}

} // namespace breath
