#include "base/files.hpp"

#include "support/messages.hpp"
#include "support/scratch_folder.hpp"

using namespace breath;

TEST_CASE("A file is replaced whole, under an accented name, in a folder made for it") {
    const ScratchFolder folder;
    const auto path = folder.path() / path_from_utf8("opções") / path_from_utf8("Łucja.txt");
    const std::string bytes("a\r\n\0b", 5);
    replace_file(path, "a longer first version");
    replace_file(path, bytes);
    CHECK(read_file(path, bytes.size()) == bytes);
    CHECK(path_to_utf8(path.filename()) == "Łucja.txt");
}

TEST_CASE("A file that cannot be read is named, with the cause") {
    const ScratchFolder folder;
    const auto five_bytes = folder.write("five.txt", "12345");
    CHECK_THAT(error_text_of([&] { read_file(folder.path() / "gone.txt", 9); }),
               mentions("gone.txt: There is no such"));
    CHECK_THAT(error_text_of([&] { read_file(folder.path(), 9); }), mentions("is a folder"));
    CHECK_THAT(error_text_of([&] { read_file(five_bytes, 4); }), mentions("limit of 4 bytes"));
}

TEST_CASE("A failed write is reported and leaves nothing behind") {
    const ScratchFolder folder;
    const auto kept = folder.write("taken/kept.txt", "kept");
    CHECK_THAT(error_text_of<SystemError>([&] { replace_file(kept.parent_path(), "x"); }),
               mentions("taken: Could not be saved"));
    CHECK_THAT(error_text_of<SystemError>([&] { replace_file(kept / "below.txt", "x"); }), mentions("below.txt"));
    CHECK(folder.entry_count() == 1);
    CHECK(contents_of(kept) == "kept");
}
