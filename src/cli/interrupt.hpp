#pragma once

namespace breath {

/// While one exists, Ctrl+C sets a flag and does not end the program.
class InterruptWatch {
public:
    InterruptWatch();
    ~InterruptWatch();
    InterruptWatch(const InterruptWatch&) = delete;
    InterruptWatch& operator=(const InterruptWatch&) = delete;

    static bool is_interrupted();

private:
    void (*previous_handler_)(int);
};

} // namespace breath
