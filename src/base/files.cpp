#include "base/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <utility>

#ifdef _WIN32
#include <io.h>
#include <process.h>
#else
#include <unistd.h>
#endif

#include "base/text.hpp"

namespace breath {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_shown_path = 400;

#ifdef _WIN32
std::FILE* create_file(const fs::path& path) {
    return _wfopen(path.c_str(), L"wb");
}

bool flush_to_disk(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

int process_id() {
    return _getpid();
}
#else
std::FILE* create_file(const fs::path& path) {
    return std::fopen(path.c_str(), "wb");
}

bool flush_to_disk(std::FILE* file) {
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

int process_id() {
    return getpid();
}
#endif

std::error_code last_error() {
    return {errno != 0 ? errno : EIO, std::generic_category()};
}

Message describe(std::error_code cause) {
    if (cause == std::errc::no_such_file_or_directory) {
        return {"error.file.missing"};
    }
    if (cause == std::errc::is_a_directory) {
        return {"error.file.folder"};
    }
    if (cause == std::errc::not_a_directory) {
        return {"error.file.not_a_folder"};
    }
    if (cause == std::errc::permission_denied || cause == std::errc::read_only_file_system) {
        return {"error.file.denied"};
    }
    if (cause == std::errc::no_space_on_device) {
        return {"error.file.disk_full"};
    }
    return {"error.file.other", {{"reason", excerpt(cause.message(), max_shown_path)}}};
}

std::error_code write_to_disk(const fs::path& path, std::string_view contents) {
    std::FILE* file = create_file(path);
    if (file == nullptr) {
        return last_error();
    }
    const bool written = contents.empty() || std::fwrite(contents.data(), contents.size(), 1, file) == 1;
    const std::error_code failure = written && flush_to_disk(file) ? std::error_code() : last_error();
    const bool closed = std::fclose(file) == 0;
    return failure || closed ? failure : last_error();
}

} // namespace

fs::path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string path_to_utf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::ifstream open_file(const fs::path& path) {
    // Some systems open a folder without complaint and fail only on reading it.
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        throw InputError(about_file(path, describe(std::make_error_code(std::errc::is_a_directory))));
    }
    errno = 0;
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw InputError(about_file(path, describe(last_error())));
    }
    return file;
}

std::string read_file(const fs::path& path, std::size_t max_bytes) {
    std::ifstream file = open_file(path);
    std::string contents;
    std::array<char, 16384> chunk{};
    while (file) {
        file.read(chunk.data(), chunk.size());
        contents.append(chunk.data(), file.gcount());
        if (contents.size() > max_bytes) {
            throw InputError(about_file(path, {"error.file.too_large", {{"max", max_bytes}}}));
        }
    }
    if (file.bad()) {
        throw InputError(about_file(path, describe(last_error())));
    }
    return contents;
}

void replace_file(const fs::path& path, std::string_view contents) {
    // The process id keeps two copies of the game out of each other's drafts.
    fs::path draft = path;
    draft += std::string(".").append(std::to_string(process_id())).append(".tmp");

    std::error_code failure;
    if (path.has_parent_path()) {
        fs::create_directories(path.parent_path(), failure);
    }
    if (!failure) {
        failure = write_to_disk(draft, contents);
    }
    if (!failure) {
        fs::rename(draft, path, failure);
    }
    if (failure) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        throw write_error(path, failure);
    }
}

SystemError write_error(const fs::path& path, std::error_code cause) {
    return SystemError(about_file(path, {"error.file.not_written", {{"cause", describe(cause)}}}));
}

Message about_file(const fs::path& path, Message cause) {
    return {"error.about", {{"subject", excerpt(path_to_utf8(path), max_shown_path)}, {"cause", std::move(cause)}}};
}

} // namespace breath
