#include "data/saves/folder_lock.hpp"

#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <map>
#include <thread>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef _WIN32
#include <io.h>
#include <share.h>
#else
#include <sys/file.h>
#endif

#include "base/paths.hpp"

namespace breath {
namespace {

namespace fs = std::filesystem;

/// Long enough for a copy that has just been closed to finish its last save.
constexpr std::chrono::milliseconds lock_timeout{500};
constexpr std::chrono::milliseconds lock_retry_interval{5};

struct Attempt {
    /// The descriptor that holds the lock, or a negative number.
    int descriptor;
    bool held_by_another;
};

#ifdef _WIN32
/// Windows cannot lock a folder, but can open a file in it for one program alone.
Attempt try_to_lock(const fs::path& folder) {
    constexpr unsigned long sharing_violation = 32;
    const int descriptor =
        _wsopen((folder / "saves.lock").c_str(), _O_CREAT | _O_RDWR | _O_NOINHERIT, _SH_DENYRW, _S_IREAD | _S_IWRITE);
    return {descriptor, descriptor < 0 && _doserrno == sharing_violation};
}
#else
Attempt try_to_lock(const fs::path& folder) {
    const int descriptor = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0) {
        return {descriptor, false};
    }
    const bool held_by_another = errno == EWOULDBLOCK;
    close(descriptor);
    return {-1, held_by_another};
}
#endif

} // namespace

std::shared_ptr<FolderLock> FolderLock::of(const fs::path& folder) {
    static std::mutex mutex;
    static std::map<fs::path, std::weak_ptr<FolderLock>> locks;
    const std::scoped_lock guard{mutex};
    std::shared_ptr<FolderLock> lock = locks[folder].lock();
    if (!lock) {
        locks[folder] = lock = std::make_shared<FolderLock>(folder);
    }
    return lock;
}

FolderLock::FolderLock(fs::path folder) : folder_(std::move(folder)) {
    is_lost();
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) {
        close(descriptor_);
    }
}

bool FolderLock::is_lost() {
    const std::scoped_lock guard{mutex_};
    if (descriptor_ >= 0 || lost_) {
        return lost_;
    }
    // The first save reports a folder that cannot be made.
    if (create_folders(folder_)) {
        return false;
    }
    const auto deadline = std::chrono::steady_clock::now() + lock_timeout;
    Attempt attempt = try_to_lock(folder_);
    while (attempt.held_by_another && std::chrono::steady_clock::now() < deadline) {
        std::this_thread::sleep_for(lock_retry_interval);
        attempt = try_to_lock(folder_);
    }
    descriptor_ = attempt.descriptor;
    lost_ = attempt.held_by_another;
    return lost_;
}

} // namespace breath
