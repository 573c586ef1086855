#include "base/text.hpp"
#include "game/test_session.hpp"
#include "game/window.hpp"
#include "support/catch.hpp"
#include "support/messages.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <numeric>

namespace breath {

TEST_CASE("The text faces have all of Latin-1 and Latin Extended-A, and all that the strings use") {
    TestSession session{{}};
    std::u32string wanted;
    for (char32_t character = U' '; character <= U'ſ'; ++character) {
        wanted += character;
    }
    for (const std::string& language : Strings::languages()) {
        const Strings strings{language};
        for (const std::string& key : strings.keys()) {
            wanted += decode_utf8(strings.pattern(key));
        }
    }
    const Font& font = session.game().engine().canvas.font(GENERATE(Face::body, Face::bold, Face::title));
    std::erase_if(wanted, [&](char32_t character) { return is_control(character) || font.has_glyph(character); });
    CHECK(encode_utf8(wanted).empty());
}

TEST_CASE("Text is cut and wrapped between characters, to the width given") {
    TestSession session{{}};
    const Font& font = session.game().engine().canvas.font(Face::body);
    CHECK(font.elided("ação", font.width("ação")) == "ação");
    CHECK(font.elided("açãoação", font.width("açã…")) == "açã…");
    CHECK(font.elided_at_start("açãoação", font.width("…ção")) == "…ção");
    CHECK(font.wrapped("um dois um\n\num", font.width("um dois")) == Lines{"um dois", "um", "", "um"});
    CHECK(font.wrapped("ééééé", font.width("éé")) == Lines{"éé", "éé", "é"});
}

TEST_CASE("A sheet has the colours that SDL_image finds in it, and one that is cut short is named") {
    const auto file = source_folder() / "assets" / "sprites" / "effects.png";
    const Bitmap sheet = load_bitmap(file);
    const auto plain = load_picture(file);
    REQUIRE(sheet.area() == Rect{0, 0, plain->w, plain->h});
    CHECK(std::equal(sheet.indices.begin(), sheet.indices.end(), static_cast<const Uint32*>(plain->pixels),
                     [&](std::uint8_t index, Uint32 argb) {
                         return sheet.palette.at(index) == (Colour{argb}.alpha() == 0 ? colours::none : Colour{argb});
                     }));

    const ScratchFolder folder;
    for (const std::size_t length : {0, 20, 40, 60, 2'000}) {
        const auto cut = folder.write("cut.png", contents_of(file).substr(0, length));
        CHECK_THAT(error_text_of<SystemError>([&] { load_bitmap(cut); }), mentions("cut.png"));
    }
}

TEST_CASE("A picture in full colour is indexed, unless it has too many colours") {
    const ScratchFolder folder;
    const auto saved = [&](int width) {
        const auto picture = owned(SDL_CreateRGBSurfaceWithFormat(0, width, 1, 32, SDL_PIXELFORMAT_ARGB8888), "");
        auto* row = static_cast<Uint32*>(picture->pixels);
        std::iota(row, row + width, 0x80102000);
        auto file = folder.path() / "ramp.png";
        REQUIRE(IMG_SavePNG(picture.get(), path_to_utf8(file).c_str()) == 0);
        return file;
    };
    const Bitmap ramp = load_bitmap(saved(255));
    CHECK(ramp.translucent);
    CHECK(ramp.colour_at({254, 0}) == Colour{0x801020fe});
    CHECK_THAT(error_text_of<SystemError>([&] { load_bitmap(saved(256)); }),
               mentions("ramp.png (more than 255 colours)"));
}

TEST_CASE("A font that is cut short or damaged is named") {
    use_dummy_devices();
    const Platform platform;
    const std::string name = GENERATE("body.ttf", "bold.ttf", "title.ttf", "numerals.ttf");
    const std::string whole = contents_of(source_folder() / "assets" / "fonts" / name);
    const ScratchFolder folder;
    const auto refusal = [&](const std::string& bytes) {
        return error_text_of<SystemError>([&] { const Font font{folder.write(name, bytes), 7}; });
    };
    for (const std::size_t length :
         {std::size_t{0}, std::size_t{20}, whole.size() / 4, whole.size() / 2, whole.size() * 9 / 10}) {
        CAPTURE(length);
        const std::string start = whole.substr(0, length);
        CHECK_THAT(refusal(start), mentions(name) && mentions(in_english({"failure.damaged"})));
        CHECK_THAT(refusal(start + std::string(whole.size() - length, '\0')), mentions(name));
    }
    CHECK(Font{folder.write(name, whole), 7}.width("100") > 0);
}

TEST_CASE("A missing or broken atlas is reported by name") {
    TestSession session{{}};
    const ScratchFolder sprites;
    AtlasLibrary library{sprites.path()};
    const auto refusal = [&] { return error_text_of<SystemError>([&] { library.load("die")->sheet(); }); };
    const auto real = find_assets(program_folder()) / "sprites";
    CHECK_THAT(refusal(), mentions("die.json"));
    sprites.write("die.json", contents_of(real / "die.json"));
    CHECK_THAT(refusal(), mentions("die.png"));
    sprites.write("die.png", contents_of(real / "die.png"));
    CHECK(library.load("die")->sheet().width > 0);

    const auto with_frames = [](const std::string& frames) {
        return R"({"stage": [], "clips": {"rest": {"loop": false, "frames": [)" + frames + "]}}}";
    };
    for (const std::string& index : {with_frames("").substr(20), with_frames(""), with_frames("[0,0,9999,1,0,0,1]")}) {
        sprites.write("die.json", index);
        CHECK_THAT(refusal(), mentions("die.json"));
    }
}

TEST_CASE("An atlas is in memory only while it is held or preloaded") {
    TestSession session{{}};
    AtlasLibrary library{find_assets(program_folder()) / "sprites", default_comfort, {"die"}};
    SharedAtlas die = library.load("die");
    CHECK(library.load("die") == die);
    CHECK(die.use_count() == 1);
}

} // namespace breath
