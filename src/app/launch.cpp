#include "app/launch.hpp"

#include "data/saves/notices.hpp"

namespace breath {
namespace {

void apply_duel_flags(const Flags& flags, DuelSetup& duel) {
    duel.use_breath_rules(flags.breath_rules);
    for (std::size_t side = 0; side < flags.fighters.size(); ++side) {
        duel.sides.at(side).fighter = flags.fighters[side];
        duel.sides.at(side).energy_given = true;
    }
}

void apply_energy_flags(const Flags& flags, EnergySetup& energy) {
    energy.level = flags.level.value_or(energy.level);
    energy.items.clear();
    for (const std::int64_t base : flags.items.value_or(std::vector<std::int64_t>{})) {
        energy.add_item().base = base;
    }
}

/// A roster with tokens is shown by itself, without the groups that were saved before.
void apply_roster_flag(const Flags& flags, CampfireState& campfire, Notices& notices) {
    TitledRoster incoming = titled_roster(flags.roster, flags.roster_file);
    if (!flags.roster.has_tokens) {
        campfire.pending_roster = std::move(incoming);
        return;
    }
    Random unused_dealer{0};
    const ImportResult imported = campfire.rosters.add_roster(incoming, unused_dealer);
    for (Message& warning : imported.warnings()) {
        notices.post(std::move(warning));
    }
    campfire.rosters.show_only(imported.places);
    campfire.rosters.save();
    campfire.shows.start_with(imported.places);
}

} // namespace

void apply_flags(const Flags& flags, PlayerSession& session, Notices& notices) {
    apply_duel_flags(flags, session.duel);
    if (flags.has_data_for(Mode::energy)) {
        apply_energy_flags(flags, session.energy);
    }
    session.campfire.encoding = flags.encoding;
    if (flags.has_data_for(Mode::campfire)) {
        apply_roster_flag(flags, session.campfire, notices);
    }
}

Screen first_screen(const Flags& flags, PlayerSession& session, Notices& notices) {
    const bool ready = flags.has_data_for(flags.mode);
    switch (flags.mode) {
    case Mode::duel:
        return ready ? Screen::duel : Screen::duel_setup;
    case Mode::energy:
        return ready ? Screen::tally : Screen::energy_setup;
    case Mode::campfire:
        return ready && flags.roster.has_tokens ? Screen::campfire : Screen::campfire_setup;
    case Mode::journey:
        if (!session.journey.runs().has_room()) {
            session.journey_setup = {flags.hero, flags.difficulty, flags.seed};
            notices.post({"unfinished.full", {{"max", max_unfinished_runs}}});
            return Screen::journey_setup;
        }
        session.journey.start({.seed = flags.seed ? *flags.seed : fresh_seed(session.dealer),
                               .hero = flags.hero,
                               .difficulty = flags.difficulty},
                              true);
        return Screen::journey;
    case Mode::tournament:
        return Screen::tournament;
    case Mode::draw:
        return Screen::draw_setup;
    case Mode::party:
        return Screen::party;
    case Mode::quick_journey:
        return Screen::quick_start;
    case Mode::attract:
    case Mode::replay:
    case Mode::title:
        break;
    }
    return Screen::title;
}

} // namespace breath
