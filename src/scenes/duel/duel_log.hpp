#pragma once

#include "engine/ui/scroll_list.hpp"
#include "rules/duel.hpp"

#include <deque>

namespace breath {

class Canvas;

/// The latest rounds, a line each, which the player can scroll back through.
class DuelLog {
public:
    DuelLog(Engine& engine, const ClassicDuel& duel);

    void add(const Round& round);
    bool scroll(const InputEvent& event) { return list_.handle(event, nullptr); }
    void draw(Canvas& canvas) const;

private:
    void draw_round(Canvas& canvas, const Round& round, const Rect& area) const;

    Engine& engine_;
    const ClassicDuel& duel_;
    std::deque<Round> rounds_;
    ScrollList list_;
};

} // namespace breath
