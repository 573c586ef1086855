#pragma once

#include "data/camp/playlist.hpp"

#include <filesystem>

namespace breath {

// Each returns and throws as `write_export` does.

std::filesystem::path export_results(const std::filesystem::path& data_folder, const Playlist& playlist,
                                     const Strings& strings);
std::filesystem::path export_tokens(const std::filesystem::path& data_folder, const Playlist& playlist,
                                    const Strings& strings);

} // namespace breath
