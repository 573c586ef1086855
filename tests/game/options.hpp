#pragma once

#include "game/test_session.hpp"

namespace breath {

/// Whether the topmost scene draws that clip.
bool shows(TestSession& session, std::string_view clip);

/// From the title or the pause menu, by mouse.
void open_options(TestSession& session, std::string_view page_key = "options.general");

/// On the Controls screen, clicks a cell of the table, which then waits for its key or button.
void ask_to_bind(TestSession& session, Role role);

/// Changes the settings as the Options do, from any screen.
void set_options(TestSession& session, const std::function<void(Settings&)>& edit);

} // namespace breath
