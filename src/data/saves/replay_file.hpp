#pragma once

#include <filesystem>

#include "journey/replay.hpp"

namespace breath {

struct LoadResult;

/// Reads the file into `replay`, whatever version of the content it names. It does not play it.
LoadResult load_replay(const std::filesystem::path& file, const Content& content, Replay& replay);

/// Throws an InputError that names the file, if it is not a replay or was recorded on other content.
Replay read_replay(const std::filesystem::path& file, const Content& content);

/// Plays the replay. Throws an Error that names the first refused command, or the final value that differs.
Run check_replay(const Replay& replay, const Content& content);

/// Throws as `replace_file` does.
void write_replay(const std::filesystem::path& file, Replay replay, const Content& content);

} // namespace breath
