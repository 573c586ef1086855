#include "scenes/lists/list_loader.hpp"

#include "base/files.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "engine/engine.hpp"
#include "engine/platform.hpp"
#include "engine/ui/file_picker_scene.hpp"
#include "engine/ui/note_scene.hpp"
#include "scenes/common/context.hpp"
#include "scenes/lists/list_preview_scene.hpp"
#include "session/settings_store.hpp"

#include <tuple>

namespace breath {

ListLoader::ListLoader(Context& context, std::function<void(SceneMaker)> open, ListRequest request)
    : context_(context), open_(std::move(open)), request_(std::move(request)) {
    if (context.folder) {
        // If it cannot be made, the picker opens at home instead.
        std::ignore = create_folders(*context.folder / "rosters");
    }
}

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
            preview(ListSource::from_file(*file, context_.list_encoding));
        } else if (const auto text = std::exchange(text_, std::nullopt)) {
            preview(ListSource::from_text(*text, context_.list_encoding));
        }
    } catch (const InputError& error) {
        open_(error_note(context_.engine, error.message()));
    }
}

void ListLoader::pick_file() {
    if (context_.is_visitor()) {
        return;
    }
    const Strings& strings = context_.engine.strings;
    const std::filesystem::path last = path_from_utf8(context_.settings_store.current().list_folder);
    const auto take = [this](const std::filesystem::path& file) {
        // A folder whose name is not UTF-8 cannot be saved.
        if (const std::string folder = path_to_utf8(file.parent_path()); is_valid_utf8(folder)) {
            context_.settings_store.change([&](Settings& settings) { settings.list_folder = folder; });
        }
        preview(ListSource::from_file(file, context_.list_encoding));
    };
    const FileRequest request{strings("list.pick"),
                              strings(request_.use == ListUse::campfire ? "list.pick_help" : "list.pick_names_help"),
                              is_folder(last) ? last : *context_.folder / "rosters", take};
    open_(maker<FilePickerScene>(std::ref(context_.engine), request));
}

void ListLoader::paste() {
    text_ = clipboard_text();
}

void ListLoader::preview(const ListSource& source) {
    if (!context_.is_visitor()) {
        const std::function<void(const InputEvent&)> on_drop = [this](const InputEvent& event) { receive(event); };
        open_(maker<ListPreviewScene>(std::ref(context_.engine), source, source.read(request_.use), request_, on_drop));
    }
}

} // namespace breath
