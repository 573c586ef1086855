#include "base/paths.hpp"

#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

using namespace breath;
namespace fs = std::filesystem;

// Network shares and Windows file attributes are tested in tests/packages/windows_files.cpp.

TEST_CASE("A full path is absolute and plain, whether or not it exists") {
    CHECK(full_path("nowhere/./up/../here/") == fs::current_path() / "nowhere" / "here");
    CHECK(real_path("nowhere/up/..") == fs::current_path() / "nowhere");
    const fs::path root = fs::current_path().root_path();
    CHECK(full_path(root / "..") == root);
    CHECK(is_root(root));
    CHECK_FALSE(is_root(root / "home"));
}

TEST_CASE("Only a relative path is joined to a folder") {
    const ScratchFolder folder;
    CHECK(path_from(folder.path(), "a.txt") == folder.path() / "a.txt");
    CHECK(path_from(folder.path(), fs::current_path()) == fs::current_path());
}

TEST_CASE("Missing folders are made, unless a file is in the way") {
    const ScratchFolder folder;
    const fs::path deep = folder.path() / "a" / "b";
    CHECK_FALSE(is_folder(deep));
    CHECK_FALSE(create_folders(deep));
    CHECK(is_folder(deep));
    CHECK_FALSE(create_folders(deep));

    const fs::path file = folder.write("file", "");
    CHECK(create_folders(file / "below"));
    CHECK_FALSE(is_folder(file));
}

TEST_CASE("A name that starts with a dot is hidden") {
    const ScratchFolder folder;
    CHECK(is_hidden(folder.write(".secret", "")));
    CHECK_FALSE(is_hidden(folder.write(".folder/plain.txt", "")));
}

#ifndef _WIN32
TEST_CASE("The parent of a link to a folder is the parent of its target") {
    const ScratchFolder folder;
    const fs::path file = folder.write("school/class/roster.txt", "");
    fs::create_directory_symlink(file.parent_path(), folder.path() / "link");
    CHECK(real_path(folder.path() / "link" / "..") == fs::canonical(folder.path() / "school"));
}
#endif
