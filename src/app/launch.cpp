#include "app/launch.hpp"

#include "data/saves/notices.hpp"
#include "session/journey_store.hpp"

namespace breath {

Screen first_screen(const Flags& flags, Context& context) {
    const bool ready = flags.has_data_for(flags.mode);
    switch (flags.mode) {
    case Mode::duel:
        return ready ? Screen::duel : Screen::duel_setup;
    case Mode::energy:
        return ready ? Screen::tally : Screen::energy_setup;
    case Mode::campfire:
        return ready && flags.roster.has_tokens ? Screen::campfire : Screen::campfire_setup;
    case Mode::journey:
        if (!context.journey.runs().has_room()) {
            context.journey_setup = {flags.hero, flags.difficulty, flags.seed};
            context.notices.post({"unfinished.full", {{"max", most_unfinished_runs}}});
            return Screen::journey_setup;
        }
        context.journey.start({.seed = flags.seed ? *flags.seed : fresh_seed(context.dealer),
                               .hero = flags.hero,
                               .difficulty = flags.difficulty},
                              true);
        return Screen::journey;
    case Mode::tournament:
        return Screen::tournament;
    case Mode::party:
        return Screen::party;
    case Mode::quick_journey:
        return Screen::quick_start;
    case Mode::attract:
    case Mode::title:
        break;
    }
    return Screen::title;
}

} // namespace breath
