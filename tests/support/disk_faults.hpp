#pragma once

#ifndef _WIN32

#include <csignal>
#include <filesystem>
#include <stdexcept>

#include <sys/resource.h>
#include <unistd.h>

namespace breath {

/// While this exists, a write to any file fails after a few bytes.
class FullDisk {
public:
    FullDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
        getrlimit(RLIMIT_FSIZE, &original_);
        const rlimit tight{100, original_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &original_);
        std::signal(SIGXFSZ, handler_);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

private:
    void (*handler_)(int);
    rlimit original_{};
};

/// While this exists, the file may not be read, though it may still be renamed or replaced.
class DeniedFile {
public:
    explicit DeniedFile(std::filesystem::path file) : file_(std::move(file)) {
        constexpr uid_t nobody = 65'534;
        std::filesystem::permissions(file_, std::filesystem::perms::none);
        std::filesystem::permissions(file_.parent_path(), std::filesystem::perms::all);
        // Permissions do not stop root.
        if (user_ == 0 && seteuid(nobody) != 0) {
            throw std::runtime_error{"cannot give up root"};
        }
    }
    ~DeniedFile() {
        if (std::error_code ignored; seteuid(user_) == 0) {
            std::filesystem::permissions(file_, std::filesystem::perms::all, ignored);
        }
    }
    DeniedFile(const DeniedFile&) = delete;
    DeniedFile& operator=(const DeniedFile&) = delete;

private:
    std::filesystem::path file_;
    uid_t user_ = geteuid();
};

} // namespace breath

#endif
