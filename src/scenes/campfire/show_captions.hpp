#pragma once

#include "data/camp/playlist.hpp"
#include "scenes/common/context.hpp"

namespace breath {

/// What there is to say of a circle besides its name: its place in the show, and whether its seats were shuffled.
std::vector<std::string> circle_facts(const Strings& strings, const Playlist& playlist, std::size_t place);

/// The tags under the show's panels: the event's title, the circle, and for a host with a projector, what comes next.
void draw_show_captions(const Context& context, const Playlist& playlist, std::size_t place);

} // namespace breath
