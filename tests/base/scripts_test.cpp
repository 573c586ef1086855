#include "base/scripts.hpp"

#include "base/text.hpp"
#include "support/catch.hpp"

using namespace breath;

namespace {

std::string with_clusters_parted(const std::string& text) {
    const std::u32string characters = decode_utf8(text);
    std::vector<std::string> clusters;
    for (const std::u32string_view cluster : clusters_of(characters)) {
        clusters.push_back(encode_utf8(cluster));
    }
    return joined(clusters, "|");
}

} // namespace

TEST_CASE("A cluster is a letter with its marks, or a whole conjunct") {
    CHECK(clusters_of(U"").empty());
    CHECK(with_clusters_parted("Zé 李") == "Z|é| |李");
    CHECK(with_clusters_parted("e\u0323\u0301n") == "e\u0323\u0301|n");
    CHECK(with_clusters_parted("\u0301a") == "\u0301|a");
    CHECK(with_clusters_parted("สมศักดิ์") == "ส|ม|ศั|ก|ดิ์");
    CHECK(with_clusters_parted("लक्ष्मी") == "ल|क्ष्मी");
    // Sinhala asks for a conjunct with a joiner, and Devanagari refuses one with a non-joiner.
    CHECK(with_clusters_parted("ශ්\u200dරී") == "ශ්\u200dරී");
    CHECK(with_clusters_parted("क्\u200cष") == "क्\u200c|ष");
    CHECK(with_clusters_parted("ல் A") == "ல்| |A");
}
