#include "journey/bots/breath_plan.hpp"

#include <limits>
#include <map>
#include <tuple>

#include "journey/bots/payoffs.hpp"
#include "journey/duel/reach.hpp"
#include "journey/duel/resolve.hpp"

namespace breath {
namespace {

constexpr int rounds_planned = 12;
/// The plan looks this many rounds past its last one.
constexpr int rounds_beyond = 5;

/// One number that the die could be blown to.
struct Option {
    int cost = 0;
    double worth = 0;
    int breath_gained = 0;
};

/// The options for every roll in one kind of round.
class RoundModel {
public:
    /// `duel` is a practice copy.
    RoundModel(BreathDuel duel, int max_breath, const DuelEvaluator& evaluate)
        : max_breath_(max_breath), regain_(duel.attacker() == 0 ? duel.rules->regain : 0),
          worth_of_left_(max_breath + 1) {
        // A trick's effect may depend on the blow itself, so in its rounds each blow is simulated separately.
        const bool has_trick = duel.in_play[1] != 0;
        const Payoffs table = has_trick ? Payoffs{} : payoffs(duel, evaluate);
        const double before = evaluate(duel.vitals);
        const auto option_at = [&](int number, int cost) -> Option {
            if (!has_trick) {
                return {cost, table.worth[number], table.breath[number]};
            }
            duel.vitals[0].breath = practice_breath + cost;
            const BothVitals after = outcome(duel, number);
            return {cost, evaluate(after) - before, after[0].breath - practice_breath};
        };
        options_.reserve(std::size_t{4} * track_length);
        for (int roll = 0; roll < track_length; ++roll) {
            duel.face = face_after_roll(duel, roll);
            list_options(duel, option_at);
            ends_[roll] = options_.size();
        }
        if (has_trick) {
            measure_breath_left(duel, evaluate);
        }
    }

    /// Given the worth of each amount of breath after the round, returns its worth before the round.
    std::vector<double> step_back(const std::vector<double>& after) const {
        std::vector<double> sum(after.size());
        std::vector<double> best(after.size());
        std::size_t next = 0;
        for (const std::size_t end : ends_) {
            std::ranges::fill(best, -std::numeric_limits<double>::infinity());
            for (; next < end; ++next) {
                const Option& option = options_[next];
                for (int left = 0; left + option.cost <= max_breath_; ++left) {
                    const double worth = option.worth + worth_of_left_[left] +
                                         after[std::clamp(left + option.breath_gained, 0, max_breath_)];
                    best[left + option.cost] = std::max(best[left + option.cost], worth);
                }
            }
            std::transform(sum.begin(), sum.end(), best.begin(), sum.begin(), std::plus{});
        }
        std::vector<double> before(after.size());
        for (int breath = 0; breath <= max_breath_; ++breath) {
            before[breath] = (sum[std::min(breath + regain_, max_breath_)] - sum[regain_]) / track_length;
        }
        return before;
    }

private:
    /// Lists options from the face outwards, skipping any that is no better than a nearer one in worth or in breath.
    template <typename OptionAt>
    void list_options(const BreathDuel& duel, const OptionAt& option_at) {
        const auto first = std::ssize(options_);
        const int reach = max_breath_ + free_steps(duel);
        for (int turn = 0; turn <= 2 * reach; ++turn) {
            const int number = duel.face + (turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2);
            const std::optional<int> cost = breath_needed(duel, number);
            if (!cost || *cost > max_breath_) {
                continue;
            }
            const Option option = option_at(number, *cost);
            const auto matches = [&](const Option& nearer) {
                return nearer.worth >= option.worth &&
                       nearer.breath_gained - nearer.cost >= option.breath_gained - option.cost;
            };
            if (std::none_of(options_.begin() + first, options_.end(), matches)) {
                options_.push_back(option);
            }
        }
    }

    /// A rule may depend on the breath that is left. Sampling a prime in each band measures that with few items firing.
    void measure_breath_left(BreathDuel& duel, const DuelEvaluator& evaluate) {
        constexpr std::array samples{23, 47, 79};
        for (int left = 0; left <= max_breath_; ++left) {
            duel.vitals[0].breath = left;
            for (const int number : samples) {
                duel.face = number;
                worth_of_left_[left] += evaluate(outcome(duel, number)) / samples.size();
            }
        }
    }

    int max_breath_;
    int regain_;
    std::vector<double> worth_of_left_;
    /// The options of all rolls in one list, and the index at which each roll's options end.
    std::vector<Option> options_;
    std::array<std::size_t, track_length> ends_{};
};

} // namespace

BreathPlan::BreathPlan(const BreathDuel& duel, const DuelEvaluator& evaluate)
    : first_round_(duel.round), worth_after_(rounds_planned) {
    const int max_breath = duel.sides[0].max_breath;
    BreathDuel practice = practice_copy(duel);
    // Rounds differ only in who attacks, and in which traits are in play.
    std::map<std::tuple<int, SlotSet, SlotSet>, RoundModel> models;
    std::vector<double> worth(max_breath + 1);
    for (int ahead = rounds_planned + rounds_beyond; ahead > 0; --ahead) {
        practice.round = duel.round + ahead;
        practice.in_play = {in_play_at(duel, 0, practice.round), in_play_at(duel, 1, practice.round)};
        const std::tuple kind{practice.attacker(), practice.in_play[0], practice.in_play[1]};
        worth = models.try_emplace(kind, practice, max_breath, evaluate).first->second.step_back(worth);
        if (ahead <= rounds_planned) {
            worth_after_[ahead - 1] = worth;
        }
    }
}

} // namespace breath
