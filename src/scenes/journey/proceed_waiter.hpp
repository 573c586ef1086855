#pragma once

#include <functional>

namespace breath {

class JourneyStore;
class Timeline;

/// Waits for the controller at the end of a scene whose only command is `Proceed`.
class ProceedWaiter {
public:
    /// `on_proceed` is called once, when the command comes.
    ProceedWaiter(JourneyStore& journey, std::function<void()> on_proceed)
        : journey_(journey), on_proceed_(std::move(on_proceed)) {}

    /// The button on the screen was pressed.
    void choose();
    /// Keeps asking the controller on that timeline, after time to read the screen. A second call does nothing.
    void start(Timeline& timeline);

private:
    void ask_later(Timeline& timeline);
    void ask();

    JourneyStore& journey_;
    std::function<void()> on_proceed_;
    bool started_ = false;
    bool done_ = false;
};

} // namespace breath
