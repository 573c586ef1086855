#pragma once

#include <functional>
#include <memory>

namespace breath {

class Notices;

/// Does chores one at a time. Nothing throws: what goes wrong becomes a notice.
class SaveWorker {
public:
    /// A spell of failures gets one notice. It lasts until each kind of chore that failed has worked again.
    enum class Task { load, save, save_journal };

    explicit SaveWorker(Notices& notices);
    /// Waits for the chore in hand, then gives each save that failed a last try.
    ~SaveWorker();

    void attempt(Task task, const std::function<void()>& work);
    /// The same, on another thread.
    void start(Task task, const std::function<void()>& work);
    void wait();
    /// Whether the latest chore of that kind failed, once it is done.
    bool failed(Task task);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace breath
