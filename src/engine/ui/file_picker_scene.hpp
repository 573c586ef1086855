#pragma once

#include "engine/ui/menu_scene.hpp"
#include "engine/ui/scroll_list.hpp"

#include <filesystem>

namespace breath {

struct FileRequest {
    std::string title;
    /// What the file should hold, shown beside the list.
    std::string help;
    std::filesystem::path folder;
    /// Takes the file, or throws an InputError, which is shown with the picker left open.
    std::function<void(const std::filesystem::path&)> accept;
};

/// Lets any device choose a file, which the systems' own dialogs do not.
class FilePickerScene : public MenuScene {
public:
    FilePickerScene(Engine& engine, FileRequest request);

    std::string_view name() const override { return "files"; }
    void on_top() override;
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;

private:
    struct Entry {
        std::filesystem::path path;
        std::string label;
        std::string_view icon;
    };

    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override;

    void enter(const std::filesystem::path& folder);
    void list_folder();
    void open_folder();
    void choose(const std::filesystem::path& path);
    void choose_or_show_error(const std::filesystem::path& path);
    void ask_for_path();

    FileRequest request_;
    std::vector<Entry> entries_;
    ScrollList list_;
    std::filesystem::file_time_type listed_at_;
    double seconds_since_poll_ = 0;
    bool chosen_ = false;
};

} // namespace breath
