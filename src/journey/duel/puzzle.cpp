#include "journey/duel/puzzle.hpp"

#include <map>

#include "journey/duel/reach.hpp"
#include "journey/duel/resolve.hpp"

namespace breath {

std::vector<int> coming_faces(const BreathDuel& duel) {
    std::vector<int> faces;
    BreathDuel later = duel;
    while (later.round < puzzle_rounds) {
        ++later.round;
        later.in_play = {in_play_at(duel, 0, later.round), in_play_at(duel, 1, later.round)};
        faces.push_back(face_after_roll(later, duel.puzzle.value().at(later.round - 1)));
    }
    return faces;
}

PuzzlePlan plan_puzzle(const BreathDuel& duel) {
    struct Line {
        BreathDuel duel;
        std::vector<int> numbers;
    };
    PuzzlePlan best{.dealt = -1};
    std::vector<Line> lines{{duel, {}}};
    while (!lines.empty()) {
        struct Step {
            const Line* from;
            int number;
            int dealt;
        };
        std::map<int, Step> by_breath;
        for (const Line& line : lines) {
            for (const int number : numbers_in_reach(line.duel)) {
                const BothVitals after = outcome(line.duel, number).after;
                const Step step{&line, number, duel.vitals[1].energy - after[1].energy};
                Step& kept = by_breath.try_emplace(after[0].breath, step).first->second;
                kept = step.dealt > kept.dealt ? step : kept;
            }
        }
        std::vector<Line> next;
        for (const auto& [breath, step] : by_breath) {
            Line line = *step.from;
            Dice never_rolled{0};
            play(line.duel, {DuelMove::Kind::blow, step.number}, never_rolled);
            line.numbers.push_back(step.number);
            if (!line.duel.over()) {
                next.push_back(std::move(line));
            } else if (step.dealt > best.dealt) {
                best = {std::move(line.numbers), step.dealt};
            }
        }
        lines = std::move(next);
    }
    return best;
}

int bite_of(const BothVitals& vitals) {
    return std::min(damage(Band::normal, vitals[1].power), vitals[0].energy + vitals[0].shield - min_energy);
}

} // namespace breath
