#pragma once

#include "data/saves/data_folder.hpp"
#include "rules/dice.hpp"
#include "scenes/common/menu_memory.hpp"
#include "session/duel_setup.hpp"
#include "session/energy_setup.hpp"
#include "session/journey_setup.hpp"

#include <functional>
#include <string_view>

namespace breath {

class Kiosk;
class JourneyStore;
class CampfireSetup;
class Notices;
class SettingsStore;
class TournamentStore;
struct Engine;
struct Settings;

/// Takes the facts that --verbose prints, such as ("winner", "Ana").
using Report = std::function<void(std::string_view, std::string_view)>;

/// What outlives the scenes. Set-ups are kept here so that leaving a screen loses nothing typed on it.
struct Context {
    Engine& engine;
    SettingsStore& settings_store;
    Kiosk& kiosk;
    /// Each shows over any scene for a while.
    Notices& notices;
    Report report;
    DataFolder folder;

    JourneyStore& journey;
    CampfireSetup& campfire;
    TournamentStore& tournament;

    Dice dice;
    /// Apart from the dice, so that dealing tokens cannot change a seeded duel.
    Random dealer;

    DuelSetup duel;
    EnergySetup energy;
    JourneySetup journey_setup;
    MenuMemory menus;

    /// A visitor may not see, read or write any file.
    bool is_visitor() const { return !folder; }

    /// Brings the sound, comfort, controls and language in line with the preferences.
    void apply_settings() const;
    void change_settings(const std::function<void(Settings&)>& edit) const;
    void toggle_fullscreen() const;
};

} // namespace breath
