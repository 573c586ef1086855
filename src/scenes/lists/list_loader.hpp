#pragma once

#include "data/roster/roster.hpp"
#include "data/roster/roster_options.hpp"
#include "engine/scene.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace breath {

struct Context;
struct ListSource;

/// A list that the host has accepted.
struct LoadedList {
    Roster roster;
    /// The name of its file, if it came in one.
    std::string title;
    /// Whether it takes the place of the names that are there. Otherwise it is added to them.
    bool replaces = true;
};

struct ListRequest {
    ListUse use = ListUse::campfire;
    /// Whether there are names already, so that the host must choose between replacing them and adding to them.
    std::function<bool()> has_names;
    /// Takes the list, or throws an InputError, which is shown.
    std::function<void(const LoadedList&)> accept;
};

/// Brings in a list for a scene: dropped, pasted or picked. Each opens the preview. A visitor can bring in none.
class ListLoader {
public:
    /// `open` opens a dialog over the scene.
    ListLoader(Context& context, std::function<void(SceneMaker)> open, ListRequest request);

    /// Returns whether the event was a dropped file, or pasted or dropped text.
    bool receive(const InputEvent& event);
    /// Call it at each step.
    void update();
    void pick_file();
    void paste();
    void load(std::filesystem::path file) { file_ = std::move(file); }

private:
    /// Throws an InputError for a list that cannot be shown.
    void preview(const ListSource& source);

    Context& context_;
    std::function<void(SceneMaker)> open_;
    ListRequest request_;
    std::optional<std::filesystem::path> file_;
    /// X11 delivers dropped text a line at a time, so it is collected until the next update.
    std::optional<std::string> text_;
};

} // namespace breath
