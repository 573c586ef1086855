#pragma once

#include <filesystem>
#include <optional>

#include "journey/replay.hpp"

namespace breath {

struct SavedRuns;

/// So many are kept besides those of the unfinished runs.
inline constexpr std::size_t most_old_replays = 100;

/// The files in replays/. Each run has a whole replay, and may have a log of the commands given since that was written.
class ReplayFolder {
public:
    ReplayFolder(const std::filesystem::path& data_folder, const Content& content);

    std::filesystem::path file_of(const RunSetup& setup) const;
    /// Those of the replay, then those of the log. None if the replay is missing or broken. Nothing at all if it is
    /// from a newer version or will not open, and so must be left alone.
    std::optional<std::vector<Command>> load_commands(const RunSetup& setup) const;

    // These two throw SystemError.
    /// Writes it whole, and deletes its log.
    void write(const Replay& replay) const;
    /// Adds its last command to its log.
    void append_last(const Replay& replay) const;

    void remove(const RunSetup& setup) const;
    /// Deletes the oldest past the limit, but none of an unfinished run, and no file that the player has renamed.
    void prune(const SavedRuns& runs) const;

private:
    std::filesystem::path folder_;
    const Content& content_;
};

} // namespace breath
