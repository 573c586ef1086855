#include "engine/error_box.hpp"
#include "support/catch.hpp"

namespace breath {
namespace {

TEST_CASE("A failure's text is broken at spaces, and a long path stays whole") {
    CHECK(broken_into_lines("a bb ccc", 8) == "a bb ccc");
    CHECK(broken_into_lines("a bb ccc /a/long/path d e", 4) == "a bb\nccc\n/a/long/path\nd e");
}

} // namespace
} // namespace breath
