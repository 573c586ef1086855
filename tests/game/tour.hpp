#pragma once

#include <functional>

#include "game/test_session.hpp"

namespace breath {

/// Told of each screen that a tour stops at, by a name for it.
using ScreenVisitor = std::function<void(TestSession&, const std::string& name)>;

/// From the title through a whole Journey to its ending, and then the screens about it, all by pad.
void tour_journey(const std::string& language, const ScreenVisitor& look);

/// The three other modes, Duel by both rules, and the dialogs.
void tour_modes(const std::string& language, const ScreenVisitor& look);

/// The five-minute Journey, the kiosk, a tournament, a campfire show for 100 children, and the controls.
void tour_party(const std::string& language, const ScreenVisitor& look);

/// All three.
void tour_everything(const std::string& language, const ScreenVisitor& look);

} // namespace breath
