#pragma once

#include <functional>

namespace breath {

struct Content;

/// Gives the content, and waits for it if another thread is still loading it. The content must outlive the game.
using ContentSource = std::function<const Content&()>;

} // namespace breath
