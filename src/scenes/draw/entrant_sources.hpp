#pragma once

#include "engine/ui/note_scene.hpp"
#include "scenes/lists/list_loader.hpp"

namespace breath {

class DrawStore;
class RosterEditor;

/// The ways to bring many entrants in: a list, the campfire's groups, or numbered tickets. It asks before it ends a
/// draw or enters a name twice.
class EntrantSources {
public:
    /// `open` opens a dialog over the scene, and `on_taken` is called once the entrants have changed.
    EntrantSources(Context& context, DrawStore& store, const std::function<void(SceneMaker)>& open,
                   std::function<void()> on_taken);

    ListLoader& lists() { return lists_; }
    void take_groups(RosterEditor& rosters);
    void ask_for_tickets();

private:
    using Names = std::vector<std::string>;

    void ask(const Message& asked, std::vector<Answer> answers);
    /// The action, followed by `on_taken`, or by the InputError that it throws.
    std::function<void()> guarded(std::function<void()> action);
    void offer(const Names& names);
    void replace(const Names& names);
    void add(const Names& names);

    Context& context_;
    DrawStore& store_;
    std::function<void(SceneMaker)> open_;
    std::function<void()> on_taken_;
    ListLoader lists_;
};

} // namespace breath
