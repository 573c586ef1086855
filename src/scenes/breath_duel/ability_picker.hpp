#pragma once

#include <string>
#include <vector>

#include "base/strings.hpp"
#include "journey/duel/breath_duel.hpp"

namespace breath {

/// Which of the chooser's abilities the Down action uses. It passes over those that cannot be used now.
class AbilityPicker {
public:
    /// The duel may not allow it, if it allows none.
    DuelMove picked(const BreathDuel& duel) const;
    /// For the prompt. The picked ability must be allowed.
    std::string label(const Strings& say, const BreathDuel& duel) const;

    static bool has_choice(const BreathDuel& duel) { return usable(duel).size() > 1; }
    /// There must be a choice.
    void cycle(const BreathDuel& duel, int step);

private:
    static std::vector<int> usable(const BreathDuel& duel);

    int index_ = 0;
};

} // namespace breath
