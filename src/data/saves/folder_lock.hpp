#pragma once

#include <filesystem>
#include <memory>
#include <mutex>

namespace breath {

/// An exclusive lock on writing to a data folder. The first copy of the game to ask holds it until it exits. The system
/// releases it if that copy is killed.
class FolderLock {
public:
    /// The one lock that all of this program's saves in that folder share.
    static std::shared_ptr<FolderLock> of(const std::filesystem::path& folder);

    /// Creates the folder if it is missing.
    explicit FolderLock(std::filesystem::path folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    /// Whether another copy of the game took the lock first. That is permanent, because what this copy has read may be
    /// out of date even after the other exits. If the folder cannot be locked at all, nobody holds the lock, and each
    /// call tries again.
    bool is_lost();

private:
    std::filesystem::path folder_;
    std::mutex mutex_;
    int descriptor_ = -1;
    bool lost_ = false;
};

} // namespace breath
