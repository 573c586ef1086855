#pragma once

#include "scenes/campfire/camp_menu_scene.hpp"
#include "session/campfire_state.hpp"

namespace breath {

/// Imports rosters for the set-up screen: dropped, pasted, picked or named on the command line.
class RosterScene : public CampMenuScene {
public:
    void update(double seconds) override;

protected:
    RosterScene(Context& context, CampfireState& campfire, std::filesystem::path file);

    /// Handles a dropped file, or pasted or dropped text. Returns whether the event was one of those.
    bool receive(const InputEvent& event);
    void pick_file();
    void paste();
    virtual void on_roster_imported() = 0;
    /// A summary of the last import, shown until the next press or click.
    const std::string& import_summary() const { return import_summary_; }

private:
    TitledRoster read_text(const std::string& text) const;
    void import_or_explain(const std::function<TitledRoster()>& read);
    /// `alone` takes every other group out of the show.
    void import_roster(const TitledRoster& incoming, bool alone = false);
    void take(const TitledRoster& incoming, bool alone);

    CampfireState& campfire_;
    std::filesystem::path file_;
    /// X11 delivers dropped text a line at a time, so it is collected until the next update.
    std::optional<std::string> text_;
    std::string import_summary_;
};

} // namespace breath
