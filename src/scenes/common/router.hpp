#pragma once

#include "engine/scene.hpp"
#include "scenes/common/screen.hpp"

#include <filesystem>
#include <memory>

namespace breath {

class Match;
struct Context;

/// Makes the scene for a screen, so that a scene can lead to another without including it.
class Router {
public:
    virtual ~Router() = default;

    virtual std::unique_ptr<Scene> make_scene(Screen wanted) = 0;
    /// The match's duel, or as much of its draft as is left.
    virtual SceneMaker duel_of(const std::shared_ptr<Match>& match) = 0;
    /// The campfire's set-up, which loads that roster as it opens.
    virtual SceneMaker roster_import(const std::filesystem::path& file) = 0;

    SceneMaker maker_for(Screen wanted) {
        return [this, wanted] { return make_scene(wanted); };
    }
};

/// The campfire's set-up, with the roster that the event drops. Null for any other event, and for a visitor.
SceneMaker route_for_drop(const InputEvent& event, const Context& context);

} // namespace breath
