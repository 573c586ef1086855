#pragma once

#include "scenes/lists/list_loader.hpp"
#include "scenes/roster/circle_editor_scene.hpp"
#include "session/campfire_state.hpp"

namespace breath {

/// The campfire's set-up. Its side panel brings in lists, prints the tokens and starts the show.
class CampfireSetupScene : public CircleEditorScene {
public:
    /// `file` is loaded as soon as the screen is up.
    CampfireSetupScene(Context& context, CampfireState& campfire, const std::filesystem::path& file = {});

    std::string_view name() const override { return "campfire"; }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override;
    void go_back() override;

    void add_show_controls(std::vector<Control>& all);
    void draw_side(Canvas& canvas) const;

    void take(const LoadedList& list);
    /// Returns who would play. If nobody would, it shows an error and returns nothing.
    std::optional<Playlist> playlist_or_explain();
    void start();
    void show_results();
    void print_tokens();
    void ask_to_preview();

    ShowRunner& shows_;
    ListLoader loader_;
    double seconds_since_save_ = 0;
};

} // namespace breath
