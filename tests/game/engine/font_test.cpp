#include "base/files.hpp"
#include "game/scoped_variable.hpp"
#include "game/test_session.hpp"
#include "game/window.hpp"
#include "support/catch.hpp"
#include "support/source_folder.hpp"

#include <SDL.h>

#include <set>

namespace breath {
namespace {

const std::string short_letter = "\u05d0";
const std::string tall_letter = "\u05d1";
const std::string beh = "\u0628";
const std::string thai_syllable = "\u0e01\u0e34";

/// A machine whose only fonts are those that a test installs.
class Machine {
public:
    void install_blocks() const {
        fonts.write("Blocks.TTF", contents_of(source_folder() / "tests" / "fixtures" / "fonts" / "blocks.ttf"));
    }

    ScratchFolder fonts;

private:
    ScopedVariable folder_{"BREATH_FONTS", path_to_utf8(fonts.path())};
};

std::vector<std::uint32_t> pixels_of(const Bitmap& picture) {
    std::vector<std::uint32_t> pixels;
    pixels.reserve(picture.indices.size());
    for (const std::uint8_t index : picture.indices) {
        pixels.push_back(picture.palette.at(index).argb);
    }
    return pixels;
}

/// What the pixels of that colour span, within some columns.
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

} // namespace

TEST_CASE("A letter that the font lacks is borrowed, at the size and in the colours of each face") {
    const Machine machine;
    machine.install_blocks();
    TestSession session{{}};
    const Face face = GENERATE(Face::body, Face::bold, Face::title);
    const Font& font = session.game().engine().canvas.font(face);

    const Rect own = ink_of(font, "H");
    const Rect borrowed = ink_of(font, "Ж");
    CHECK(borrowed.y == own.y);
    CHECK(borrowed.height == capital_height(face));
    CHECK(borrowed.width == font.width("Ж"));
    CHECK(ink_of(font, "HЖЖH").width == font.width("HЖЖH"));
    CHECK(ink_of(font, "李").height > capital_height(face));

    const auto picture = font.paint("Ж", styles::heading);
    const std::vector<std::uint32_t> pixels = pixels_of(picture);
    CHECK(std::set(pixels.begin(), pixels.end()) ==
          std::set{0U, colours::cream.argb, colours::gold.argb, colours::ink.argb});
    CHECK(span_of(picture, colours::ink) == borrowed.inset(-1));
    // The box is hollow, and the block is not.
    CHECK(std::count(pixels.begin(), pixels.end(), colours::ink.argb) == 2L * (borrowed.width + borrowed.height + 2));
}

TEST_CASE("With no font that has a letter, it is drawn as the box") {
    const Machine machine;
    machine.fonts.write("broken.ttf", "not a font");
    TestSession session{{}};
    const Font& font = session.game().engine().canvas.font(Face::body);
    CHECK(font.width("Ж") > 0);
    CHECK(pixels_of(font.paint("Ж李", {})) == pixels_of(font.paint("\ue000\ue000", {})));
}

TEST_CASE("The system's fonts are not looked for until a letter needs them") {
    const Machine machine;
    TestSession session{{}};
    const Font& font = session.game().engine().canvas.font(Face::body);
    CHECK(session.sees("Journey"));
    CHECK(font.width("Conceição, Łukasz, Muñoz") > 0);
    machine.install_blocks();
    CHECK(font.width("李") == 11);
}

TEST_CASE("Borrowed letters are ordered, joined, cut and wrapped as they are drawn") {
    const Machine machine;
    machine.install_blocks();
    TestSession session{{}};
    const Font& font = session.game().engine().canvas.font(Face::body);

    const auto leftward = font.paint(short_letter + tall_letter, {});
    CHECK(span_of(leftward, colours::pale, 0, 5).height > span_of(leftward, colours::pale, 6).height);

    CHECK(font.width(beh + beh) == 15);
    CHECK(font.wrapped(beh + beh, 14) == Lines{beh, beh});
    CHECK(font.elided("李李李李", font.width("李李…")) == "李李…");
    CHECK(font.elided_at_start("李李李Ж", font.width("…李Ж")) == "…李Ж");
    CHECK(font.wrapped("ЖЖ 李李李", font.width("李李")) == Lines{"ЖЖ", "李李", "李"});

    CHECK(ink_of(font, thai_syllable).width == font.width("\u0e01"));
    CHECK(font.wrapped(thai_syllable + thai_syllable, font.width(thai_syllable)) ==
          Lines{thai_syllable, thai_syllable});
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
