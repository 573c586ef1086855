#pragma once

#include "data/high_scores.hpp"

#include <functional>

namespace breath {

/// What scenes may ask of whoever decides who is playing. Each change of scene here happens behind a transition.
class Kiosk {
public:
    virtual ~Kiosk() = default;

    virtual bool is_kiosk() const = 0;
    virtual void open_kiosk() = 0;
    virtual void close_kiosk() = 0;

    /// The scores are all that a visitor leaves behind.
    virtual const HighScores& scores() = 0;
    virtual void change_scores(const std::function<void(HighScores&)>& edit) = 0;
};

} // namespace breath
