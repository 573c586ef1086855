#include "scenes/journey/proceed_waiter.hpp"

#include "engine/timeline.hpp"
#include "session/journey_store.hpp"

#include <utility>

namespace breath {
namespace {

constexpr double result_reading_seconds = 2.5;

} // namespace

void ProceedWaiter::choose() {
    if (!done_) {
        journey_.controller().offer(Proceed{});
        ask();
    }
}

void ProceedWaiter::start(Timeline& timeline) {
    if (!std::exchange(started_, true)) {
        ask_later(timeline);
    }
}

void ProceedWaiter::ask_later(Timeline& timeline) {
    timeline.wait(result_reading_seconds).then([this, &timeline] {
        ask();
        if (!done_) {
            ask_later(timeline);
        }
    });
}

void ProceedWaiter::ask() {
    if (!done_ && journey_.controller().next(journey_.run())) {
        done_ = true;
        on_proceed_();
    }
}

} // namespace breath
