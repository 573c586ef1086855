#pragma once

#include <functional>
#include <memory>

namespace breath {

class Notices;

/// Runs tasks one at a time. Nothing throws: what goes wrong becomes a notice.
class SaveWorker {
public:
    /// Consecutive failures get one notice, until each kind of task that failed has succeeded again.
    enum class Task { load, save, save_journal };

    explicit SaveWorker(Notices& notices);
    /// Waits for the running task, then gives each save that failed a last try.
    ~SaveWorker();

    void attempt(Task task, const std::function<void()>& work);
    /// The same, on another thread.
    void start(Task task, const std::function<void()>& work);
    void wait();
    /// Waits for the running task, then returns whether the latest task of that kind failed.
    bool failed(Task task);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace breath
