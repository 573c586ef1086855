#pragma once

#include <deque>
#include <mutex>
#include <optional>
#include <utility>

#include "base/message.hpp"

namespace breath {

/// A thread-safe queue of messages for the player.
class Notices {
public:
    void post(Message message) {
        const std::scoped_lock guard{mutex_};
        if (waiting_.size() < max_waiting) {
            waiting_.push_back(std::move(message));
        }
    }

    std::optional<Message> take() {
        const std::scoped_lock guard{mutex_};
        if (waiting_.empty()) {
            return std::nullopt;
        }
        Message oldest = std::move(waiting_.front());
        waiting_.pop_front();
        return oldest;
    }

private:
    static constexpr std::size_t max_waiting = 8;

    std::mutex mutex_;
    std::deque<Message> waiting_;
};

} // namespace breath
