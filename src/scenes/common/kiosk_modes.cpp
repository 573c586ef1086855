#include "scenes/common/kiosk_modes.hpp"

#include "session/kiosk.hpp"

#include <algorithm>

namespace breath {

const std::vector<KioskMode>& kiosk_modes() {
    static const std::vector<KioskMode> modes{
        {"quick", "party.quick", Screen::party, {Screen::quick_start}},
        {"duel_for_two",
         "party.duel",
         Screen::party,
         {Screen::duel_for_two, Screen::party_duel_setup, Screen::party_duel}},
        {"tournament", "party.tournament", Screen::party, {Screen::tournament}},
        {"draw", "party.draw", Screen::party, {Screen::draw_setup, Screen::draw}},
        {"journey", "journey.name", Screen::title, {Screen::journey_setup}},
        {"duel", "duel.name", Screen::title, {Screen::duel_setup, Screen::duel}},
        {"energy", "energy.name", Screen::title, {Screen::energy_setup, Screen::tally}},
        {"campfire", "campfire.name", Screen::title, {Screen::campfire_setup, Screen::campfire}},
    };
    return modes;
}

bool is_offered(const Kiosk& kiosk, Screen wanted) {
    return std::all_of(kiosk_modes().begin(), kiosk_modes().end(), [&](const KioskMode& mode) {
        return std::count(mode.screens.begin(), mode.screens.end(), wanted) == 0 || kiosk.offers_mode(mode.id);
    });
}

Screen visitors_first_screen(const Kiosk& kiosk) {
    std::vector<KioskMode> on = kiosk_modes();
    std::erase_if(on, [&](const KioskMode& mode) { return !kiosk.offers_mode(mode.id); });
    if (on.empty()) {
        return Screen::title;
    }
    const Screen first = on.front().screens.front();
    return first == Screen::quick_start || on.size() == 1 ? first : on.front().hub;
}

} // namespace breath
