#pragma once

#include <filesystem>
#include <optional>

#include "journey/replay.hpp"

namespace breath {

struct SavedRuns;

/// How many replays are kept besides those of the unfinished runs.
inline constexpr std::size_t max_old_replays = 100;

/// The files in replays/. Each run has a whole replay, and may have a log of the commands given since that was written.
class ReplayFolder {
public:
    ReplayFolder(const std::filesystem::path& data_folder, const Content& content);

    std::filesystem::path file_of(const RunSetup& setup) const;
    /// The replay's commands, then the log's. Empty if the replay is missing or broken. Returns nullopt if the file is
    /// from a newer version or cannot be opened, and so must be left alone.
    std::optional<std::vector<Command>> load_commands(const RunSetup& setup) const;

    // These two throw SystemError.
    /// Writes the whole replay, and deletes its log.
    void write(const Replay& replay) const;
    /// Appends the replay's last command to its log.
    void append_last(const Replay& replay) const;

    void remove(const RunSetup& setup) const;
    /// Deletes the oldest replays over the limit, except those of unfinished runs and files that the player has
    /// renamed.
    void prune(const SavedRuns& runs) const;

private:
    std::filesystem::path folder_;
    const Content& content_;
};

} // namespace breath
