#include "scenes/lists/list_loader.hpp"

#include "base/files.hpp"
#include "engine/engine.hpp"
#include "engine/platform.hpp"
#include "engine/ui/file_picker_scene.hpp"
#include "engine/ui/note_scene.hpp"
#include "scenes/common/context.hpp"

namespace breath {

ListLoader::ListLoader(Context& context, std::function<void(SceneMaker)> open, ListRequest request)
    : context_(context), open_(std::move(open)), request_(std::move(request)) {}

bool ListLoader::receive(const InputEvent& event) {
    if (context_.is_visitor()) {
        return false;
    }
    if (const auto* dropped = std::get_if<DroppedFile>(&event)) {
        load(path_from_utf8(dropped->path));
        return true;
    }
    if (const auto* typed = std::get_if<TypedText>(&event)) {
        text_ = text_ ? *text_ + "\n" + typed->text : typed->text;
        return true;
    }
    return false;
}

void ListLoader::update() {
    try {
        if (const auto file = std::exchange(file_, std::nullopt)) {
            accept(read_roster_file(*file, context_.list_encoding), path_to_utf8(file->stem()));
        }
        if (const auto text = std::exchange(text_, std::nullopt)) {
            accept(parse_roster(*text), "");
        }
    } catch (const InputError& error) {
        open_(error_note(context_.engine, error.message()));
    }
}

void ListLoader::pick_file() {
    const Strings& strings = context_.engine.strings;
    const FileRequest request{strings("campfire.load"), strings("camp.file_help"),
                              context_.folder.value_or("") / "rosters",
                              [this](const std::filesystem::path& file) { load(file); }};
    open_(maker<FilePickerScene>(std::ref(context_.engine), request));
}

void ListLoader::paste() {
    text_ = clipboard_text();
}

void ListLoader::accept(Roster roster, std::string title) const {
    for (; request_.use != ListUse::campfire && roster.groups.size() > 1;
         roster.groups.erase(roster.groups.begin() + 1)) {
        std::vector<Child>& everyone = roster.groups.front().children;
        everyone.insert(everyone.end(), roster.groups[1].children.begin(), roster.groups[1].children.end());
    }
    request_.accept({std::move(roster), std::move(title)});
}

} // namespace breath
