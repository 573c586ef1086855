#include "data/saves/save_worker.hpp"

#include <future>
#include <map>

#include "data/saves/notices.hpp"

namespace breath {

/// Only one task runs at a time, so the threads share nothing but the notices.
struct SaveWorker::State {
    void attempt(Task task, const std::function<void()>& work) {
        try {
            work();
            failing.erase(task);
        } catch (const Error& error) {
            fail(task, work, error.message());
        } catch (const std::exception& error) {
            fail(task, work, {"error.file.other", {{"reason", error.what()}}});
        }
    }

    void fail(Task task, const std::function<void()>& work, const Message& cause) {
        if (failing.empty()) {
            notices.post({"error.saves.failed", {{"cause", cause}}});
        }
        failing[task] = work;
    }

    Notices& notices;
    std::map<Task, std::function<void()>> failing;
    std::future<void> in_flight;
};

SaveWorker::SaveWorker(Notices& notices) : state_(std::make_unique<State>(State{notices})) {}

SaveWorker::~SaveWorker() {
    wait();
    for (const auto& [task, work] : std::exchange(state_->failing, {})) {
        if (task != Task::load) {
            state_->attempt(task, work);
        }
    }
}

void SaveWorker::attempt(Task task, const std::function<void()>& work) {
    wait();
    state_->attempt(task, work);
}

void SaveWorker::start(Task task, const std::function<void()>& work) {
    wait();
    try {
        state_->in_flight = std::async(std::launch::async, [this, task, work] { state_->attempt(task, work); });
    } catch (const std::system_error&) {
        // No thread could be started.
        state_->attempt(task, work);
    }
}

void SaveWorker::wait() {
    if (state_->in_flight.valid()) {
        state_->in_flight.wait();
        state_->in_flight = {};
    }
}

bool SaveWorker::failed(Task task) {
    wait();
    return state_->failing.contains(task);
}

} // namespace breath
