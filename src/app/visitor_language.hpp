#pragma once

#include <string>
#include <utility>

namespace breath {

/// The language picked on the attract screen. It is forgotten if nobody starts to play.
class VisitorLanguage {
public:
    void pick(std::string code) {
        code_ = std::move(code);
        seconds_left_ = kept_seconds;
    }
    /// Empty if none is picked.
    std::string take() { return std::exchange(code_, {}); }
    /// Returns true once, as it is forgotten.
    bool advance(double seconds) {
        seconds_left_ -= seconds;
        return seconds_left_ <= 0 && !take().empty();
    }

private:
    static constexpr double kept_seconds = 30;

    std::string code_;
    double seconds_left_ = 0;
};

} // namespace breath
