#include "data/camp/first_names.hpp"

#include "support/catch.hpp"

using namespace breath;

TEST_CASE("Common first names get a look that suits them, however they are written") {
    for (const char* girl : {"Yasmin Lima", "ISABEL", "Raquel", "Beatriz", "Ingrid", "Emily", "Tainá", "Conceição",
                             "Inés", "Rocío", "Chloe", "Lume, Ana", "Dra. Carmen", "Maria_José", "Mary-Lou"}) {
        CAPTURE(girl);
        CHECK(sounds_like_a_girl(girl));
    }
    for (const char* boy : {"Cauã", "Lucca", "Noah", "Joshua", "Benjamín", "Vicente", "José María", "Silva, Rui",
                            "Joao_Maria", "Felipe", "Guilherme", "Davi", "Henry", "Gabriel", "", "12"}) {
        CAPTURE(boy);
        CHECK_FALSE(sounds_like_a_girl(boy));
    }
}
