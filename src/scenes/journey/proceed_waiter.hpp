#pragma once

#include <functional>

namespace breath {

class JourneyStore;
class Timeline;

/// Waits for the controller at the end of a scene whose only command is `Proceed`.
class ProceedWaiter {
public:
    /// `go_on` is called once, when the command comes.
    ProceedWaiter(JourneyStore& journey, std::function<void()> go_on) : journey_(journey), go_on_(std::move(go_on)) {}

    /// The button on the screen was pressed.
    void choose();
    /// Keeps asking the controller on that timeline, after time to read the screen. A second call does nothing.
    void start(Timeline& timeline);

private:
    void ask_later(Timeline& timeline);
    void ask();

    JourneyStore& journey_;
    std::function<void()> go_on_;
    bool started_ = false;
    bool done_ = false;
};

} // namespace breath
