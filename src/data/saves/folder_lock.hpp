#pragma once

#include <filesystem>
#include <memory>
#include <mutex>

namespace breath {

/// The right to write a data folder. The first copy of the game to ask keeps it until it ends, and the system lets go
/// for one that is killed.
class FolderLock {
public:
    /// The one lock that all of this program's saves in that folder share.
    static std::shared_ptr<FolderLock> of(const std::filesystem::path& folder);

    /// Makes the folder if need be.
    explicit FolderLock(std::filesystem::path folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    /// Whether another copy got there first. That is final, since what this copy has read may be out of date even once
    /// the other has gone. Where the folder cannot be locked at all, nobody holds it, and each call tries again.
    bool is_lost();

private:
    std::filesystem::path folder_;
    std::mutex mutex_;
    int descriptor_ = -1;
    bool lost_ = false;
};

} // namespace breath
