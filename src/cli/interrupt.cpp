#include "cli/interrupt.hpp"

#include <atomic>
#include <csignal>

namespace breath {
namespace {

std::atomic<bool> interrupted;

void note_interrupt(int /*signal*/) {
    interrupted = true;
}

} // namespace

InterruptWatch::InterruptWatch() : previous_handler_(std::signal(SIGINT, note_interrupt)) {}

InterruptWatch::~InterruptWatch() {
    static_cast<void>(std::signal(SIGINT, previous_handler_));
    interrupted = false;
}

bool InterruptWatch::is_interrupted() {
    return interrupted;
}

} // namespace breath
