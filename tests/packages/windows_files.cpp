// windows-files held|hidden|share FOLDER
// Tries, in FOLDER, the file handling that only Windows has. windows_files.sh runs it under Wine.
#ifdef _WIN32

#include <chrono>
#include <future>
#include <iostream>
#include <thread>

#include <windows.h>

#include "base/files.hpp"
#include "base/paths.hpp"
#include "base/process.hpp"

#define EXPECT(condition) expect(condition, #condition)

using namespace breath;
using namespace std::chrono_literals;
namespace fs = std::filesystem;

namespace {

int failures = 0;

void expect(bool holds, const char* condition) {
    if (!holds) {
        std::cout << "Not so: " << condition << '\n';
        ++failures;
    }
}

std::string contents_of(const fs::path& file) {
    return read_file(file, 100);
}

bool saves(const fs::path& file, std::string_view contents, const fs::path& keep_as = {}) try {
    replace_file(file, contents, keep_as);
    return true;
} catch (const SystemError&) {
    return false;
}

/// Opens a file as an antivirus does, so that others may read it but not move it.
HANDLE hold(const fs::path& file) {
    HANDLE held = CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr);
    EXPECT(held != INVALID_HANDLE_VALUE);
    return held;
}

std::future<void> hold_briefly(const fs::path& file) {
    return std::async(std::launch::async, [held = hold(file)] {
        std::this_thread::sleep_for(100ms);
        CloseHandle(held);
    });
}

void try_held_files(const fs::path& folder) {
    const fs::path file = folder / "run.json";
    const fs::path backup = folder / "run.bak";
    replace_file(file, "first");

    auto holder = hold_briefly(file);
    EXPECT(saves(file, "second") && contents_of(file) == "second");
    holder = hold_briefly(file);
    EXPECT(saves(file, "third", backup) && contents_of(backup) == "second");

    HANDLE held = hold(file);
    const auto start = std::chrono::steady_clock::now();
    EXPECT(!saves(file, "fourth") && contents_of(file) == "third");
    EXPECT(std::chrono::steady_clock::now() - start >= 500ms);
    EXPECT(std::distance(fs::directory_iterator(folder), {}) == 2);
    CloseHandle(held);

    holder = hold_briefly(file);
    EXPECT(contents_of(folder / set_aside(file)) == "third");
}

void try_hidden_files(const fs::path& folder) {
    const fs::path file = folder / "desktop.ini";
    replace_file(file, "");
    EXPECT(!is_hidden(file));
    EXPECT(SetFileAttributesW(file.c_str(), FILE_ATTRIBUTE_HIDDEN) != 0);
    EXPECT(is_hidden(file));
}

/// Paths are compared as text, because MinGW holds \\a\b to be the same as \a\b.
void try_share(const fs::path& share) {
    const fs::path folder = share / "pupil" / "game";
    EXPECT(is_absolute_path(share) && is_on_share(L"//server/share"));
    EXPECT(!is_on_share(L"C:\\a") && !is_on_share(L"\\a\\b"));
    EXPECT(is_root(share) && is_root(share / "") && !is_root(folder) && !is_root(folder.parent_path()));
    EXPECT(is_folder(share) && !is_folder(folder));
    EXPECT(path_from(L"C:\\Users", folder).native() == folder.native());
    EXPECT(full_path(folder / "x" / ".." / "").native() == folder.native());
    EXPECT(real_path(share / "" / "..").native() == share.native());

    EXPECT(saves(share / "top.txt", "top") && contents_of(share / "top.txt") == "top");
    EXPECT(saves(folder / "deep.txt", "deep") && contents_of(folder / "deep.txt") == "deep");
    EXPECT(fs::directory_iterator(folder)->path().native() == (folder / "deep.txt").native());
    EXPECT(!saves(fs::path{share.native() + L"-gone"} / "folder" / "lost.txt", ""));
}

} // namespace

int main(int count, char** values) {
    const auto arguments = utf8_arguments(count, values);
    const fs::path folder = path_from_utf8(arguments.at(1));
    if (arguments[0] == "held") {
        try_held_files(folder);
    } else if (arguments[0] == "hidden") {
        try_hidden_files(folder);
    } else {
        try_share(folder);
    }
    std::cout << (failures == 0 ? "All is as expected\n" : "");
    return failures;
}

#endif
