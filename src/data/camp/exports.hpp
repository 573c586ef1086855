#pragma once

#include "data/camp/playlist.hpp"

#include <filesystem>

namespace breath {

// Each writes a new file, named with today's date, in the data folder's `exports`, and returns its full path. An
// earlier file is never overwritten. They throw a SystemError that names the path and the cause.

std::filesystem::path write_new(const std::filesystem::path& data_folder, const std::string& subject,
                                std::string_view ending, std::string_view contents);
std::filesystem::path export_results(const std::filesystem::path& data_folder, const Playlist& playlist,
                                     const Strings& strings);
std::filesystem::path export_tokens(const std::filesystem::path& data_folder, const Playlist& playlist,
                                    const Strings& strings);

} // namespace breath
