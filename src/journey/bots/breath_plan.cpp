#include "journey/bots/breath_plan.hpp"

#include <limits>
#include <numeric>

#include "journey/bots/payoffs.hpp"
#include "journey/duel/tricks.hpp"

namespace breath {
namespace {

constexpr int hero = 0;
constexpr double lowest = -std::numeric_limits<double>::infinity();

constexpr int out_of_reach = 999;

int steps_to(const BreathDuel& duel, int number) {
    return duel.tricking ? tricked_steps(duel, number).value_or(out_of_reach) : std::abs(number - duel.face);
}

/// One number that the die could be blown to.
struct Option {
    int cost = 0;
    double worth = 0;
    int breath_gained = 0;
};

/// One round of the beat, ready to be stepped back through.
class RoundModel {
public:
    RoundModel(const BreathDuel& real, int round, const DuelEvaluator& evaluate) : most_(real.sides[hero].most_breath) {
        const Trick& trick = real.sides[1].foe->trick;
        BreathDuel duel = sparring(real);
        duel.round = round;
        duel.tricking = trick.falls_on(round);
        regain_ = duel.attacker() == hero ? duel.rules->regain : 0;
        // A swallow, a toll and a dance depend on the way to a number, so they are reckoned apart.
        const bool tolls = duel.trick(TrickKind::toll) != nullptr;
        const bool swallows = duel.trick(TrickKind::swallow) != nullptr;
        caught_ = payoffs(duel, evaluate);
        BreathDuel plain = duel;
        plain.tricking = false;
        free_ = tolls || swallows ? payoffs(plain, evaluate) : caught_;
        const int strength = percent_of(real.vitals[1].power, trick.percent);
        if (tolls) {
            toll_breath_ = trick.amount;
            toll_cost_ = strength;
        } else if (duel.trick(TrickKind::dance) != nullptr) {
            BothVitals healed = duel.vitals;
            healed[1].energy += strength;
            step_cost_ = evaluate(duel.vitals) - evaluate(healed);
        }
        options_.reserve(std::size_t{4} * track_length);
        for (int roll = 0; roll < track_length; ++roll) {
            duel.face = tricked_face(duel, roll);
            list_options(duel, swallows);
            ends_[roll] = options_.size();
        }
    }

    /// From the worth of each amount of breath after the round, its worth before.
    std::vector<double> step_back(const std::vector<double>& after) const {
        std::vector<double> sum(after.size());
        std::vector<double> best(after.size());
        std::size_t next = 0;
        for (const std::size_t end : ends_) {
            std::fill(best.begin(), best.end(), lowest);
            for (; next < end; ++next) {
                const Option& option = options_[next];
                for (int left = 0; left + option.cost <= most_; ++left) {
                    const double worth = option.worth - (left < toll_breath_ ? toll_cost_ : 0) +
                                         after[std::clamp(left + option.breath_gained, 0, most_)];
                    best[left + option.cost] = std::max(best[left + option.cost], worth);
                }
            }
            std::transform(sum.begin(), sum.end(), best.begin(), sum.begin(), std::plus{});
        }
        std::vector<double> before(after.size());
        for (int breath = 0; breath <= most_; ++breath) {
            before[breath] = (sum[std::min(breath + regain_, most_)] - sum[regain_]) / track_length;
        }
        return before;
    }

private:
    /// From the face outwards, leaving out each number that a nearer one matches in every way.
    void list_options(const BreathDuel& duel, bool swallows) {
        const auto first = std::ssize(options_);
        const int free = free_steps(duel);
        for (int turn = 0; turn <= 2 * (most_ + free); ++turn) {
            const int number = duel.face + (turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2);
            const int steps = number >= 0 && number <= max_roll ? steps_to(duel, number) : out_of_reach;
            if (steps - free > most_) {
                continue;
            }
            const Payoffs& table = swallows && trick_catches(duel, number) ? caught_ : free_;
            const Option option{std::max(steps - free, 0), table.worth[number] - step_cost_ * steps,
                                table.breath[number]};
            const auto matches = [&](const Option& nearer) {
                return nearer.worth >= option.worth &&
                       nearer.breath_gained - nearer.cost >= option.breath_gained - option.cost;
            };
            if (std::none_of(options_.begin() + first, options_.end(), matches)) {
                options_.push_back(option);
            }
        }
    }

    int most_;
    int regain_ = 0;
    Payoffs caught_;
    Payoffs free_;
    int toll_breath_ = 0;
    double toll_cost_ = 0;
    double step_cost_ = 0;
    /// Those of all rolls in a row, and where each roll's end.
    std::vector<Option> options_;
    std::array<std::size_t, track_length> ends_{};
};

} // namespace

BreathPlan::BreathPlan(const BreathDuel& duel) {
    const int period = std::lcm(static_cast<int>(duel.sides[1].foe->trick.beat.size()), 2);
    const DuelEvaluator evaluate{duel, hero};
    // Rounds differ only in who attacks, and in whether the trick is played.
    std::array<std::optional<RoundModel>, 4> models;
    const auto model_of = [&](int round) -> const RoundModel& {
        std::optional<RoundModel>& model = models.at(round % 2 + (duel.sides[1].foe->trick.falls_on(round) ? 2 : 0));
        return model ? *model : model.emplace(duel, round, evaluate);
    };
    worth_before_.resize(period);
    std::vector<double> worth(duel.sides[hero].most_breath + 1);
    for (int index = std::max(period + 4, 6) - 1; index >= 0; --index) {
        worth = worth_before_[index % period] = model_of(index % period + 1).step_back(worth);
    }
}

double BreathPlan::worth(int round, int breath) const {
    return worth_before_[round % worth_before_.size()].at(breath);
}

} // namespace breath
