#include "scenes/explore/wayfinder.hpp"

#include "scenes/common/cycled.hpp"

namespace breath {

void Wayfinder::follow() {
    if (run_.phase != Phase::explore) {
        is_picked_ = travelling_ = false;
        trip_ = {};
        return;
    }
    // A rumour that proves true ends the walk, so that the player can read about the item before taking it.
    travelling_ = travelling_ && !(follows_rumour() && run_.map.seen(goal_));
    destinations_ = destinations(run_.map);
    if (!is_picked_) {
        const std::vector<Cell> way = way_ahead(run_);
        goal_ = way.empty() ? run_.map.gate : way.back();
    }
    trip_ = plan_trip(run_, goal_);
}

void Wayfinder::pick(Cell goal) {
    goal_ = goal;
    is_picked_ = true;
    travelling_ = false;
    follow();
}

void Wayfinder::cycle(int step) {
    const int index = target() != nullptr ? static_cast<int>(target() - destinations_.data()) : 0;
    pick(destinations_.at(cycled(index, is_picked_ ? step : 0, destinations_.size())).at);
}

void Wayfinder::drop() {
    is_picked_ = travelling_ = false;
    follow();
}

void Wayfinder::set_out() {
    is_picked_ = travelling_ = true;
    if (trip_.way.empty()) {
        drop();
    }
}

std::optional<Heading> Wayfinder::next_step() {
    if (!travelling_ || trip_.way.empty()) {
        return std::nullopt;
    }
    if (trip_.way.size() == 1 && !follows_rumour()) {
        is_picked_ = travelling_ = false;
    }
    return heading_between(run_.map.hero, trip_.way.front());
}

const Destination* Wayfinder::target() const {
    const auto found = std::ranges::find(destinations_, goal_, &Destination::at);
    return found != destinations_.end() ? &*found : nullptr;
}

} // namespace breath
