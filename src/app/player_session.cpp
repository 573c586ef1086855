#include "app/player_session.hpp"

#include "engine/engine.hpp"

#include <random>

namespace breath {
namespace {

DuelSetup duel_from(const Flags& flags, const Strings& strings) {
    DuelSetup duel = usual_duel(strings);
    duel.use_breath_rules(flags.breath_rules);
    for (std::size_t side = 0; side < flags.fighters.size(); ++side) {
        duel.sides.at(side).fighter = flags.fighters[side];
        duel.sides.at(side).energy_given = true;
    }
    return duel;
}

EnergySetup energy_from(const Flags& flags) {
    EnergySetup energy;
    if (flags.has_data_for(Mode::energy)) {
        energy.level = flags.level.value_or(energy.level);
        energy.items.clear();
        for (const std::int64_t base : flags.items.value_or(std::vector<std::int64_t>{})) {
            energy.add_item().base = base;
        }
    }
    return energy;
}

} // namespace

PlayerSession::PlayerSession(const Services& services, SettingsStore& settings_store, const DataFolder& folder,
                             const Flags& flags)
    : journey_(folder), campfire_(folder, services.notices, services.engine.strings),
      tournament_(folder, services.notices), context_{.engine = services.engine,
                                                      .settings_store = settings_store,
                                                      .kiosk = services.kiosk,
                                                      .notices = services.notices,
                                                      .report = services.report,
                                                      .folder = folder,
                                                      .journey = journey_,
                                                      .campfire = campfire_,
                                                      .tournament = tournament_,
                                                      .dice = Dice{flags.seed ? *flags.seed : std::random_device{}(),
                                                                   flags.rolls},
                                                      .dealer =
                                                          Random{flags.seed ? ~*flags.seed : std::random_device{}()},
                                                      .duel = duel_from(flags, services.engine.strings),
                                                      .energy = energy_from(flags)} {
    if (flags.has_data_for(Mode::campfire)) {
        campfire_.launch_with(flags.roster, flags.roster_file);
    }
}

} // namespace breath
