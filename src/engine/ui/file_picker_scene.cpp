#include "engine/ui/file_picker_scene.hpp"

#include "base/files.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "engine/engine.hpp"
#include "engine/platform.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/note_scene.hpp"
#include "engine/ui/text_entry_scene.hpp"

namespace breath {
namespace {

namespace fs = std::filesystem;

constexpr Rect panel{50, 24, 540, 314};
constexpr Rect list_area{66, 68, 322, 260};
constexpr Rect first_button{412, 68, 162, 20};
constexpr Rect help_area{414, 170, 160, 158};
constexpr double folder_poll_seconds = 1;

fs::file_time_type last_change(const fs::path& folder) {
    std::error_code unreadable;
    return fs::last_write_time(folder, unreadable);
}

std::string readable(const fs::path& path) {
    return composed(excerpt(path_to_utf8(path), 1000));
}

/// Takes a path as a file manager copies it, in quotes, or as a shell would have it, with ~ for home.
fs::path typed_path(std::string_view text) {
    text = trimmed(text);
    if (text.size() >= 2 && text.starts_with('"') && text.ends_with('"')) {
        text = text.substr(1, text.size() - 2);
    }
    if (text == "~" || text.starts_with("~/")) {
        return home_folder() / path_from_utf8(text.substr(1)).relative_path();
    }
    return path_from_utf8(text);
}

/// Folders first, then by name. Hidden files are left out, and a folder that cannot be read looks empty.
std::vector<fs::path> visible_contents(const fs::path& folder) {
    std::vector<std::tuple<bool, std::string, fs::path>> found;
    std::error_code error;
    for (fs::directory_iterator entry{folder, error}; !error && entry != fs::directory_iterator{};
         entry.increment(error)) {
        if (const fs::path& path = entry->path(); !is_hidden(path)) {
            found.emplace_back(!is_folder(path), upper_case(path_to_utf8(path.filename())), path);
        }
    }
    std::sort(found.begin(), found.end());
    std::vector<fs::path> paths;
    paths.reserve(found.size());
    for (auto& entry : found) {
        paths.push_back(std::move(std::get<fs::path>(entry)));
    }
    return paths;
}

/// Windows has no folder above its drives, so the root of a drive or a share offers the others.
std::vector<fs::path> other_drives(const fs::path& root) {
    std::vector<fs::path> drives;
    for (char letter = 'C'; (root.has_root_name() || is_on_share(root)) && letter <= 'Z'; ++letter) {
        if (const fs::path drive = std::string{letter} + ":\\"; drive != root && is_folder(drive)) {
            drives.push_back(drive);
        }
    }
    return drives;
}

} // namespace

FilePickerScene::FilePickerScene(Engine& engine, FileRequest request)
    : MenuScene(engine), request_(std::move(request)), list_(list_area, 20) {
    // A game that was started from its icon has the root or its own folder as its working directory.
    const bool useful =
        is_folder(request_.folder) && request_.folder.has_relative_path() && request_.folder / "" != program_folder();
    enter(useful ? request_.folder : home_folder());
    // The focus starts on the folder's first entry, not on the link to its parent.
    menu().focus_near(entries_.size() > 1 ? list_.row_area(1).centre() : first_button.centre());
}

void FilePickerScene::on_top() {
    refresh();
    // A typed path is accepted while the text entry is still on top.
    if (chosen_) {
        close();
    }
}

/// A file that is saved into the folder meanwhile shows up by itself.
void FilePickerScene::update(double seconds) {
    seconds_since_poll_ += seconds;
    if (seconds_since_poll_ >= folder_poll_seconds) {
        seconds_since_poll_ = 0;
        if (last_change(request_.folder) != listed_at_) {
            list_folder();
            refresh();
        }
    }
}

void FilePickerScene::draw(Canvas& canvas) const {
    draw_titled_panel(engine(), panel, request_.title);
    canvas.text(canvas.font(Face::body).elided_at_start(readable(request_.folder), panel.width - 32),
                {list_area.x + 2, list_area.y - 16}, styles::quiet);
    canvas.paragraph(request_.help, help_area, styles::quiet);
    if (entries_.size() == 1 && !is_root(request_.folder)) {
        canvas.text(say("files.empty"), list_area.centre(), styles::quiet.centred());
    }
    list_.draw_bar(engine());
    menu().draw();
}

std::vector<Control> FilePickerScene::controls() {
    std::vector<Control> all;
    for (int row = list_.first(); row < list_.end(); ++row) {
        const Entry& entry = entries_[row];
        all.push_back({.id = "files-entry",
                       .look = Look::field,
                       .area = list_.row_area(row),
                       .value = entry.label,
                       .icon = &engine().kit(entry.icon),
                       .verb = "prompt.open",
                       .on_confirm = [this, path = entry.path] { choose_or_show_error(path); }});
    }
    Column column{first_button};
    all.push_back(button(column.next(), "files.home", "icon_folder", [this] { enter(home_folder()); }));
    all.push_back(button(column.next(), "files.show_folder", "icon_eye", [this] { open_folder(); }));
    all.push_back(button(column.next(), "files.type_path", "icon_file", [this] { ask_for_path(); }));
    all.push_back(button(column.next(), "menu.back", "icon_door", [this] { go_back(); }));
    return all;
}

bool FilePickerScene::intercept(const InputEvent& event) {
    if (const auto* dropped = std::get_if<DroppedFile>(&event)) {
        choose_or_show_error(path_from_utf8(dropped->path));
        return true;
    }
    // The first half of a double click has opened the folder, and something else is now under the pointer.
    const auto* click = std::get_if<Click>(&event);
    if (click != nullptr && click->is_second) {
        return true;
    }
    return list_.handle(event, menu().focused());
}

void FilePickerScene::enter(const fs::path& folder) {
    request_.folder = real_path(folder);
    list_folder();
    list_.reveal(0);
    menu().focus_near(list_.row_area(0).centre());
}

void FilePickerScene::list_folder() {
    listed_at_ = last_change(request_.folder);
    entries_.clear();
    if (!is_root(request_.folder)) {
        entries_.push_back({request_.folder.parent_path(), say("files.parent"), "icon_up"});
    } else {
        for (const fs::path& drive : other_drives(request_.folder)) {
            entries_.push_back({drive, path_to_utf8(drive), "icon_up"});
        }
    }
    for (const fs::path& path : visible_contents(request_.folder)) {
        entries_.push_back({path, readable(path.filename()), is_folder(path) ? "icon_folder" : "icon_file"});
    }
    list_.set_count(static_cast<int>(entries_.size()));
}

void FilePickerScene::open_folder() {
    if (!open_on_desktop(request_.folder)) {
        open(error_note(engine(), about_file(request_.folder, {"files.not_opened"})));
    }
}

void FilePickerScene::choose(const fs::path& path) {
    if (is_folder(path)) {
        enter(path);
    } else {
        request_.accept(path);
        chosen_ = true;
    }
}

void FilePickerScene::choose_or_show_error(const fs::path& path) {
    try {
        choose(path);
        if (chosen_) {
            close();
        }
    } catch (const InputError& error) {
        open(error_note(engine(), error.message()));
    }
}

void FilePickerScene::ask_for_path() {
    const TextRequest path_request{
        .kind = TextRequest::Kind::path, .title = say("files.type_path"), .accept = [this](const std::string& text) {
            choose(path_from(request_.folder, typed_path(text)));
        }};
    open(maker<TextEntryScene>(std::ref(engine()), path_request));
}

} // namespace breath
