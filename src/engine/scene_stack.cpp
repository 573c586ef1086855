#include "engine/scene_stack.hpp"

#include "engine/easing.hpp"
#include "engine/graphics/canvas.hpp"

namespace breath {
namespace {

constexpr double iris_seconds = 0.22;

} // namespace

SceneStack::SceneStack(const SceneMaker& first, std::function<void(const Scene&)> on_change)
    : on_change_(std::move(on_change)) {
    push(first);
}

void SceneStack::handle(const InputEvent& event) {
    if (!admits(event)) {
        return;
    }
    if (const auto* click = std::get_if<Click>(&event)) {
        // A double click was aimed at the scene that took its first half.
        if (!std::exchange(top_was_clicked_, true) && click->is_second) {
            return;
        }
    }
    if (!next_) {
        scenes_.back()->handle(event);
        apply_changes();
    } else if (std::holds_alternative<PadLost>(event)) {
        pad_lost_meanwhile_ = true;
    }
}

void SceneStack::update(double seconds) {
    closed_ = approach(closed_, next_ ? 1 : 0, seconds / iris_seconds);
    if (next_ && closed_ == 1) {
        // The old scenes are destroyed last, so that atlases which the new one shares are not loaded twice.
        const auto old_scenes = std::exchange(scenes_, {});
        push(std::exchange(next_, nullptr));
        if (std::exchange(pad_lost_meanwhile_, false)) {
            handle(PadLost{});
        }
    }
    auto lowest_running = scenes_.end() - 1;
    while (lowest_running != scenes_.begin() && !(*lowest_running)->pauses_beneath()) {
        --lowest_running;
    }
    std::for_each(lowest_running, scenes_.end(), [seconds](const auto& scene) { scene->update(seconds); });
    apply_changes();
}

void SceneStack::draw(Canvas& canvas, bool with_prompts) const {
    for (const auto& scene : scenes_) {
        if (scene != scenes_.front() && scene->veils_beneath()) {
            canvas.veil();
        }
        scene->draw(canvas);
    }
    if (with_prompts) {
        scenes_.back()->draw_prompts(canvas);
    }
    draw_iris(canvas);
}

bool SceneStack::paused() const {
    return std::any_of(scenes_.begin(), scenes_.end(), [](const auto& scene) { return scene->pauses_beneath(); });
}

bool SceneStack::draw_for_audience(Canvas& canvas) const {
    const auto shown =
        std::find_if(scenes_.rbegin(), scenes_.rend(), [](const auto& scene) { return scene->is_for_audience(); });
    if (shown == scenes_.rend()) {
        return false;
    }
    (*shown)->draw(canvas);
    draw_iris(canvas);
    return true;
}

void SceneStack::apply_changes() {
    for (SceneChange& change : scenes_.back()->take_changes()) {
        if (change.kind == SceneChange::Kind::replace_all) {
            // Once a transition has begun, the outgoing scene cannot change its destination.
            if (!next_) {
                next_ = std::move(change.make);
            }
        } else if (change.kind == SceneChange::Kind::open) {
            push(change.make);
        } else if (change.kind == SceneChange::Kind::close && scenes_.size() > 1) {
            scenes_.pop_back();
            announce_top();
        } else {
            finished_ = true;
        }
    }
}

void SceneStack::push(const SceneMaker& make) {
    scenes_.push_back(make());
    announce_top();
}

void SceneStack::announce_top() {
    top_was_clicked_ = false;
    for (const auto& scene : scenes_) {
        scene->set_covered(scene != scenes_.back());
    }
    on_change_(*scenes_.back());
    scenes_.back()->on_top();
}

void SceneStack::draw_iris(Canvas& canvas) const {
    if (closed_ == 0) {
        return;
    }
    if (top().fades()) {
        canvas.fill(screen, colours::ink.with_alpha(static_cast<std::uint8_t>(nearest(closed_ * 0xff))));
        return;
    }
    const Point centre = screen.centre();
    const double radius = Vector{centre}.length() * (1 - ease_in_out(closed_));
    for (int y = 0; y < screen.height; ++y) {
        const double above = y + 0.5 - centre.y;
        const int covered = centre.x - nearest(std::sqrt(std::max(radius * radius - above * above, 0.0)));
        canvas.fill({0, y, covered, 1}, colours::ink);
        canvas.fill({screen.width - covered, y, covered, 1}, colours::ink);
    }
}

} // namespace breath
