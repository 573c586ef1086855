#pragma once

#include <filesystem>

#include "party/tournament.hpp"

namespace breath {

class Strings;

/// A table of the players with their final places, an empty row, and a table of the matches, undone results included.
/// It is written as the campfire's results are.
std::string tournament_csv(const Tournament& tournament, const Strings& strings);

/// Writes a new file in the data folder's `exports`, and returns its full path. Throws a SystemError.
std::filesystem::path export_tournament(const std::filesystem::path& data_folder, const Tournament& tournament,
                                        const Strings& strings);

} // namespace breath
