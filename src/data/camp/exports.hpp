#pragma once

#include "data/camp/playlist.hpp"

#include <filesystem>

namespace breath {

// Each writes a new file, named for the day, in the folder `exports` of the data folder, and returns its whole path.
// An earlier file is never written over. They throw a SystemError that names the path and the cause.

std::filesystem::path export_results(const std::filesystem::path& data_folder, const Playlist& playlist,
                                     const Strings& strings);
std::filesystem::path export_tokens(const std::filesystem::path& data_folder, const Playlist& playlist,
                                    const Strings& strings);

} // namespace breath
