#include "data/saves/scribe.hpp"

#include <future>
#include <map>

#include "data/saves/notices.hpp"

namespace breath {

/// Only one chore is in hand at a time, so the threads share nothing but the notices.
struct Scribe::State {
    void attempt(Chore chore, const std::function<void()>& work) {
        try {
            work();
            failing.erase(chore);
        } catch (const Error& error) {
            fail(chore, work, error.message());
        } catch (const std::exception& error) {
            fail(chore, work, {"error.file.other", {{"reason", error.what()}}});
        }
    }

    void fail(Chore chore, const std::function<void()>& work, const Message& cause) {
        if (failing.empty()) {
            notices.post({"error.saves.failed", {{"cause", cause}}});
        }
        failing[chore] = work;
    }

    Notices& notices;
    std::map<Chore, std::function<void()>> failing;
    std::future<void> in_flight;
};

Scribe::Scribe(Notices& notices) : state_(std::make_unique<State>(State{notices})) {}

Scribe::~Scribe() {
    wait();
    for (const auto& [chore, work] : std::exchange(state_->failing, {})) {
        if (chore != Chore::load) {
            state_->attempt(chore, work);
        }
    }
}

void Scribe::attempt(Chore chore, const std::function<void()>& work) {
    wait();
    state_->attempt(chore, work);
}

void Scribe::start(Chore chore, const std::function<void()>& work) {
    wait();
    try {
        state_->in_flight = std::async(std::launch::async, [this, chore, work] { state_->attempt(chore, work); });
    } catch (const std::system_error&) {
        // There is no thread to be had.
        state_->attempt(chore, work);
    }
}

void Scribe::wait() {
    if (state_->in_flight.valid()) {
        state_->in_flight.wait();
        state_->in_flight = {};
    }
}

bool Scribe::failed(Chore chore) {
    wait();
    return state_->failing.contains(chore);
}

} // namespace breath
