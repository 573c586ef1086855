#include "journey/quick.hpp"

#include "journey/loadout.hpp"

namespace breath {

bool is_quick(const Run& run) {
    return run.mode().quick;
}

int points_for(const Sitter& winner) {
    return winner.token * points_per_token;
}

int campfire_points(const Run& run) {
    const Sitters& sitters = run.fireside.sitters;
    const auto has_won = [&](const Sitter& sitter) { return sitter.teller == run.teller; };
    return points_for(*std::find_if(sitters.begin(), sitters.end(), has_won));
}

QuickScore quick_score(const Run& run) {
    if (run.phase != Phase::won) {
        const BreathDuel& duel = run.duel.value();
        return {.dealt = std::max(duel.sides[1].full_energy - duel.vitals[1].energy, 0)};
    }
    return {.dealt = guardian_vitals(run, run.path).energy,
            .tally = run.stats.gathered,
            .energy = run.energy - run.stats.gathered,
            .campfire = campfire_points(run)};
}

} // namespace breath
