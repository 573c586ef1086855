#include "journey/fireside_choices.hpp"

#include "journey/commands.hpp"
#include "journey/duel/typical_hit.hpp"
#include "journey/number_map.hpp"

namespace breath {

FiresideChoice choice_of(const Run& run, const Swap& swap) {
    const auto before_swap = [&](int seat) {
        const bool has_moved = swap.kind == Swap::Kind::seats && (seat == swap.first || seat == swap.second);
        return has_moved ? swap.first + swap.second - seat : seat;
    };
    const Sitters sitters = swapped(run.fireside.sitters, swap);
    const CircleResult result = count_out(sitters);
    return {swap, before_swap(result.winner), before_swap(result.counts.front().out), sitters.at(result.winner).token};
}

bool has_same_outcome(const Run& run, const FiresideChoice& first, const FiresideChoice& second) {
    return first.winner == second.winner && (run.is_last_level() || first.first_out == second.first_out);
}

std::vector<FiresideChoice> fireside_choices(const Run& run) {
    std::vector<FiresideChoice> choices;
    for (const Swap& swap : all_swaps()) {
        const FiresideChoice choice = choice_of(run, swap);
        const auto same =
            std::ranges::find_if(choices, [&](const FiresideChoice& it) { return has_same_outcome(run, it, choice); });
        if (same == choices.end()) {
            choices.push_back(choice);
        } else if (run.mode().quick && choice.token > same->token) {
            *same = choice;
        }
    }
    return choices;
}

TypicalHits typical_hits_after(const Run& run, const Swap& swap) {
    const Run after = run_after(run, StartCount{swap});
    BreathDuel duel = practice_duel(after);
    const std::int64_t with_boon = typical_hit(duel);
    duel.sides[1].traits = {&after.darer->dare};
    duel.sides[1].index_rules();
    return {with_boon, typical_hit(std::move(duel))};
}

} // namespace breath
