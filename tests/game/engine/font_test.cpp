#include "base/files.hpp"
#include "base/text.hpp"
#include "game/test_session.hpp"
#include "game/window.hpp"
#include "support/catch.hpp"
#include "support/messages.hpp"
#include "support/source_folder.hpp"

#include <SDL.h>

#include <set>

namespace breath {
namespace {

// Escapes, because an editor would show these letters in an order of its own.
const std::string yod = "\u05d9";
const std::string lamed = "\u05dc";
const std::string beh = "\u0628";
const std::string non_joiner = "\u200c";

std::filesystem::path fonts_folder() {
    return source_folder() / "assets" / "fonts";
}

/// The game's faces, with no game around them.
class Faces {
public:
    const Font& face(Face which) const { return typesetter_.font(which); }
    const Font& body() const { return face(Face::body); }

private:
    struct DummyDevices {
        DummyDevices() { use_dummy_devices(); }
    };

    DummyDevices devices_;
    Platform platform_;
    Typesetter typesetter_{fonts_folder()};
};

std::vector<std::uint32_t> pixels_of(const Bitmap& picture) {
    std::vector<std::uint32_t> pixels;
    pixels.reserve(picture.indices.size());
    for (const std::uint8_t index : picture.indices) {
        pixels.push_back(picture.palette.at(index).argb);
    }
    return pixels;
}

/// The bounding box of the pixels of that colour, within a range of columns.
Rect span_of(const Bitmap& picture, Colour colour, int from = 0, int to = screen.width * 2) {
    std::set<int> columns;
    std::set<int> rows;
    for (int y = 0; y < picture.height; ++y) {
        for (int x = from; x < std::min(to, picture.width); ++x) {
            if (picture.colour_at({x, y}) == colour) {
                columns.insert(x);
                rows.insert(y);
            }
        }
    }
    REQUIRE_FALSE(rows.empty());
    return {*columns.begin(), *rows.begin(), *columns.rbegin() + 1 - *columns.begin(),
            *rows.rbegin() + 1 - *rows.begin()};
}

Rect ink_of(const Font& font, const std::string& text) {
    return span_of(font.paint(text, styles::body), styles::body.colour);
}

/// The columns inside the text that have no ink at all.
int gaps_in(const Font& font, const std::string& text) {
    const Bitmap picture = font.paint(text, styles::printed);
    const Rect ink = span_of(picture, styles::printed.colour);
    int gaps = 0;
    for (int x = ink.x; x < ink.right(); ++x) {
        bool inked = false;
        for (int y = ink.y; y < ink.bottom(); ++y) {
            inked = inked || picture.index_at({x, y}) != Bitmap::clear;
        }
        gaps += inked ? 0 : 1;
    }
    return gaps;
}

bool look_alike(const Font& font, const std::string& one, const std::string& other) {
    return pixels_of(font.paint(one, {})) == pixels_of(font.paint(other, {}));
}

} // namespace

TEST_CASE_METHOD(Faces, "A letter that the font lacks has the size and the colours of each face") {
    const Face which = GENERATE(Face::body, Face::bold, Face::title);
    const Font& font = face(which);

    const Rect own = ink_of(font, "H");
    const Rect cyrillic = ink_of(font, "Ж");
    CHECK(cyrillic.y == own.y);
    CHECK(cyrillic.height == capital_height(which));
    CHECK(cyrillic.width == font.width("Ж"));
    CHECK(ink_of(font, "HЖЖH").width == font.width("HЖЖH"));
    CHECK(ink_of(font, "李").height == (which == Face::title ? 24 : 12));

    const auto picture = font.paint("Ж", styles::heading);
    const std::vector<std::uint32_t> pixels = pixels_of(picture);
    CHECK(std::set(pixels.begin(), pixels.end()) ==
          std::set{0U, colours::cream.argb, colours::gold.argb, colours::ink.argb});
    CHECK(span_of(picture, colours::ink) == cyrillic.inset(-1));
}

TEST_CASE_METHOD(Faces, "Every script has its letters, and they stay inside their picture") {
    const std::string name = GENERATE("محمد", "پریسا", "שרה", "ߒߞߏ", "लक्ष्मी", "সৌমিত্র", "ਗੁਰਪ੍ਰੀਤ", "કૃષ્ણ", "ଲକ୍ଷ୍ମୀ",
                                      "முருகன்", "లక్ష్మి", "ಕೃಷ್ಣ", "ലക്ഷ്മി", "කුමාර", "น้ำผึ้ง", "ສົມພອນ", "ကျော်", "ተስፋዬ", "សុផល",
                                      "Արամ", "ნინო", "Γιώργος", "NGUYỄN", "鄭麗華", "さくら", "김민준", "骞", "ᏣᎳᎩ");
    CAPTURE(name);
    for (const char32_t letter : decode_utf8(name)) {
        CHECK_FALSE(look_alike(body(), encode_utf8({&letter, 1}), "\ue000"));
    }
    for (const Face which : {Face::body, Face::bold, Face::title}) {
        const Bitmap picture = face(which).paint(name, styles::body);
        const Rect ink = span_of(picture, styles::body.colour);
        CHECK(ink.width == face(which).width(name));
        CHECK(span_of(picture, styles::body.outline) == ink.inset(-1));
    }
}

TEST_CASE_METHOD(Faces, "What no font has is a box, and what has no shape is left out") {
    CHECK(body().width("\ue000") > 0);
    CHECK(look_alike(body(), "\U00013000\x01", "\ue000\ue000"));
    CHECK(look_alike(body(), "\u200fa\u200d\ufe0fb", "ab"));
}

TEST_CASE_METHOD(Faces, "Hebrew runs to the left, and its brackets face the right way") {
    const auto picture = body().paint(yod + lamed, {});
    const int last_column = body().width(yod + lamed);
    CHECK(span_of(picture, colours::pale, 0, last_column - 2).height >
          span_of(picture, colours::pale, last_column).height + 2);

    const std::string to_right = "\u200e";
    CHECK(look_alike(body(), yod + " (" + lamed + ")", "(" + to_right + lamed + to_right + ") " + to_right + yod));
}

TEST_CASE_METHOD(Faces, "Arabic letters join, unless a non-joiner separates them") {
    CHECK(gaps_in(body(), beh + beh + beh) == 0);
    CHECK(gaps_in(body(), beh + non_joiner + beh) > 0);
    CHECK(body().width(beh + beh + beh) < 2 * body().width(beh));
}

TEST_CASE_METHOD(Faces, "Indic conjuncts are one shape, and a vowel that is written first is drawn first") {
    CHECK(body().width("क्ष") < body().width("क्" + non_joiner + "ष") * 2 / 3);

    // In Tamil's "ko", the tall half of the vowel stands before the consonant, and the short half after it.
    const Font& font = face(Face::title);
    const Bitmap ko = font.paint("கோ", {});
    const int third = ko.width / 3;
    CHECK(span_of(ko, colours::pale, 0, third).y < ink_of(font, "க").y - 2);
    CHECK(span_of(ko, colours::pale, 2 * third).y == ink_of(font, "க").y);

    CHECK(ink_of(body(), "กิ").width == body().width("ก"));
    CHECK(ink_of(body(), "กิ่").y < ink_of(body(), "กิ").y);
    CHECK(ink_of(body(), "ผึ้").bottom() == ink_of(body(), "ผ").bottom());
}

TEST_CASE_METHOD(Faces, "Other scripts are cut and wrapped between clusters, to the width given") {
    const Font& font = body();
    CHECK(font.elided("李李李李", font.width("李李…")) == "李李…");
    CHECK(font.elided_at_start("李李李Ж", font.width("…李Ж")) == "…李Ж");
    CHECK(font.wrapped("ЖЖ 李李李", font.width("李李")) == Lines{"ЖЖ", "李李", "李"});
    CHECK(font.wrapped("กิกิ", 1) == Lines{"กิ", "กิ"});

    std::set<std::string> cuts;
    const std::string name = "लक्ष्मीप्रिया" + beh + beh + beh + beh;
    for (int room = font.width("…"); room < font.width(name); ++room) {
        CHECK(font.width(font.elided(name, room)) <= room);
        CHECK(font.width(font.elided_at_start(name, room)) <= room);
        if (const std::string cut = font.elided(name, room); cut.find(beh) == std::string::npos) {
            cuts.insert(cut);
        }
    }
    CHECK(cuts == std::set<std::string>{"…", "ल…", "लक्ष्मी…", "लक्ष्मीप्रि…", "लक्ष्मीप्रिया…"});
}

TEST_CASE_METHOD(Faces, "A fallback font is opened only for its own script, and is named if it is missing or cut") {
    const ScratchFolder folder;
    const Font font{folder.write("body.ttf", contents_of(fonts_folder() / "body.ttf")), 7};
    CHECK(font.width("Conceição, Łukasz, Muñoz") == body().width("Conceição, Łukasz, Muñoz"));

    const std::string thai = "fallback/NotoSerifThai-Regular.ttf";
    const std::string whole = contents_of(fonts_folder() / thai);
    CHECK_THAT(error_text_of<SystemError>([&] { font.width("ก"); }), mentions("NotoSerifThai"));
    folder.write(thai, whole.substr(0, whole.size() / 2));
    CHECK_THAT(error_text_of<SystemError>([&] { font.width("ก"); }), mentions("cut short"));
    folder.write(thai, whole);
    CHECK(font.width("ก") == body().width("ก"));
}

TEST_CASE("In a window of 1280x800, the capitals and digits of every face are at least 12 pixels tall") {
    TestSession session{{}};
    Engine& engine = session.game().engine();
    SDL_SetWindowSize(engine.window.native(), 1280, 800);
    session.driver().wait(0.1);
    for (const Face face : {Face::body, Face::bold, Face::title, Face::numerals}) {
        const std::string characters =
            std::string{"0123456789"} + (face == Face::numerals ? "" : "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        constexpr int pitch = 17;
        engine.canvas.begin_frame();
        for (int index = 0; index < std::ssize(characters); ++index) {
            engine.canvas.text(characters.substr(index, 1), {index * pitch, 100},
                               {.face = face, .outline = colours::none});
        }
        engine.window.present(engine.raster);
        const Bitmap shown = window_picture(engine.window);
        for (int index = 0; index < std::ssize(characters); ++index) {
            CAPTURE(face, characters[index]);
            CHECK(span_of(shown, colours::pale, 2 * index * pitch, 2 * (index + 1) * pitch).height >= 12);
        }
    }
}

} // namespace breath
