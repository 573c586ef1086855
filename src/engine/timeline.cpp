#include "engine/timeline.hpp"

#include <utility>

namespace breath {

Timeline& Timeline::then(std::function<void()> cue) {
    return over(0, [cue = std::move(cue)](double) { cue(); });
}

Timeline& Timeline::wait(double seconds) {
    return over(seconds, [](double) {});
}

Timeline& Timeline::over(double seconds, std::function<void(double)> progress) {
    cues_.push_back({seconds, std::move(progress)});
    return *this;
}

void Timeline::advance(double seconds) {
    elapsed_ += seconds;
    while (!cues_.empty() && elapsed_ >= cues_.front().seconds) {
        const Cue cue = std::move(cues_.front());
        cues_.pop_front();
        elapsed_ -= cue.seconds;
        cue.progress(1);
        if (std::exchange(interrupted_, false)) {
            elapsed_ = 0;
            return;
        }
    }
    if (cues_.empty()) {
        elapsed_ = 0;
    } else {
        cues_.front().progress(elapsed_ / cues_.front().seconds);
    }
}

void Timeline::clear() {
    cues_.clear();
    elapsed_ = 0;
}

} // namespace breath
