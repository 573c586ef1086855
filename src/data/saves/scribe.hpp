#pragma once

#include <functional>
#include <memory>

namespace breath {

class Notices;

/// Does chores one at a time. Nothing throws: what goes wrong becomes a notice.
class Scribe {
public:
    /// A spell of failures gets one notice. It lasts until each kind of chore that failed has worked again.
    enum class Chore { load, save, save_journal };

    explicit Scribe(Notices& notices);
    /// Waits for the chore in hand, then gives each save that failed a last try.
    ~Scribe();

    void attempt(Chore chore, const std::function<void()>& work);
    /// The same, on another thread.
    void start(Chore chore, const std::function<void()>& work);
    void wait();
    /// Whether the latest chore of that kind failed, once it is done.
    bool failed(Chore chore);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace breath
