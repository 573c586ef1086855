#pragma once

#include <string_view>

#include "journey/duel/prospect.hpp"
#include "journey/journal.hpp"

namespace breath {

/// Picks the one sentence that a Journey's duel teaches at each moment. Each is given in one round only.
class DuelHints {
public:
    /// The key under `hint` for the number being looked at, or empty if there is nothing to teach.
    std::string_view pick(const Run& run, const Journal& journal, const Prospect& chosen);
    /// The hint that was picked last has been read.
    void on_move();

private:
    std::string_view current_;
    std::vector<std::string_view> given_;
};

} // namespace breath
