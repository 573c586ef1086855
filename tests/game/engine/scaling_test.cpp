#include "engine/graphics/gpu_detection.hpp"
#include "engine/graphics/software_scaler.hpp"
#include "game/options.hpp"
#include "game/window.hpp"
#include "support/catch.hpp"
#include "support/stored.hpp"

#include <SDL.h>

#include <array>
#include <cstdint>
#include <vector>

namespace breath {
namespace {

const Window& resized(TestSession& session, Point size) {
    const Window& window = session.game().engine().window;
    SDL_SetWindowMinimumSize(window.native(), 1, 1);
    SDL_SetWindowSize(window.native(), size.x, size.y);
    session.driver().wait(0.5);
    session.game().present();
    REQUIRE(window.presenter().output_size() == size);
    return window;
}

} // namespace

TEST_CASE("The canvas is centred, and reaches two opposite edges", "[scaling]") {
    CHECK(canvas_area({640, 360}, Scaling::fill) == Rect{0, 0, 640, 360});
    CHECK(canvas_area({1024, 768}, Scaling::fill) == Rect{0, 96, 1024, 576});
    CHECK(canvas_area({1366, 705}, Scaling::fill) == Rect{56, 0, 1253, 705});
    CHECK(canvas_area({3440, 1440}, Scaling::fill) == Rect{440, 0, 2560, 1440});
    CHECK(canvas_area({320, 300}, Scaling::fill) == Rect{0, 60, 320, 180});
    CHECK(canvas_area({1, 1}, Scaling::fill) == Rect{0, 0, 1, 1});
    int misfits = 0;
    for (int width = 1; width < 4000; width += 7) {
        for (int height = 1; height < 2200; height += 5) {
            const Rect area = canvas_area({width, height}, Scaling::fill);
            const bool inside = area.overlap({0, 0, width, height}) == area;
            misfits += inside && (area.width == width || area.height == height) ? 0 : 1;
        }
    }
    CHECK(misfits == 0);
}

TEST_CASE("With whole multiples the canvas is centred at the largest that fits", "[scaling]") {
    CHECK(canvas_area({1366, 768}, Scaling::whole) == Rect{43, 24, 1280, 720});
    CHECK(canvas_area({1920, 1200}, Scaling::whole) == Rect{0, 60, 1920, 1080});
    CHECK(canvas_area({700, 2000}, Scaling::whole) == Rect{30, 820, 640, 360});
    CHECK(canvas_area({320, 300}, Scaling::whole) == Rect{0, 60, 320, 180});
}

TEST_CASE("Every line of the canvas is equally thick on screen", "[scaling]") {
    const Point size =
        GENERATE(Point{800, 450}, Point{1024, 576}, Point{1365, 768}, Point{1600, 900}, Point{3413, 1920});
    const bool upright = GENERATE(false, true);
    // Lines four pixels apart, so that each one's light can be added up by itself.
    Raster raster;
    for (int at = 1; at < screen.width; at += 4) {
        raster.fill(upright ? Rect{at, 0, 1, screen.height} : Rect{0, at, screen.width, 1}, Colour{0xffffffff});
    }
    std::vector<std::uint32_t> output(static_cast<std::size_t>(size.x) * size.y);
    scale_canvas(raster, output.data(), size.x, size);

    const int lines = (upright ? screen.width : screen.height) / 4;
    const int length = upright ? size.x : size.y;
    std::vector<double> thickness(lines);
    for (int at = 0; at < length; ++at) {
        thickness.at((2 * at + 1) * lines / (2 * length)) += (output.at(upright ? at : at * size.x) & 0xff) / 255.0;
    }
    const auto [thinnest, thickest] = std::minmax_element(thickness.begin(), thickness.end());
    CHECK(*thinnest == Approx(length / (4.0 * lines)).margin(0.02));
    CHECK(*thickest == Approx(length / (4.0 * lines)).margin(0.02));
}

TEST_CASE("By default the picture fills the window and stays sharp, with and without a renderer", "[scaling]") {
    const Point size = GENERATE(Point{500, 400}, Point{1024, 768}, Point{1366, 705}, Point{1920, 1080});
    CAPTURE(size.x);
    TestSession session{{}};
    const Window& window = resized(session, size);
    const Raster& raster = session.game().engine().raster;
    const Rect area = canvas_area(size, Scaling::fill);
    CHECK(window.picture_area() == area);
    CHECK(shows_exactly(window, raster));

    // SDL's software renderer stands in for a GPU, since what it draws can be read.
    const auto surface = owned(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888), "");
    const auto presenter = presenter_through(owned(SDL_CreateSoftwareRenderer(surface.get()), ""));
    for (int resets = 0; resets < 2; ++resets) {
        SDL_FillRect(surface.get(), nullptr, 0x123456);
        presenter->present(raster, Scaling::fill);
        CHECK(shows_exactly(*surface, area, raster));
        presenter->recover();
    }
}

TEST_CASE("Whole multiples are an option, which takes effect at once and is there at the next start", "[scaling]") {
    const ScratchFolder data;
    for (const bool first : {true, false}) {
        TestSession session{{"--data-dir", path_to_utf8(data.path())}};
        if (first) {
            open_options(session);
            session.click("options.whole_multiples");
        }
        const Window& window = resized(session, {1366, 768});
        CHECK(window.picture_area() == Rect{43, 24, 1280, 720});
        CHECK(shows_exactly(window, session.game().engine().raster));
        CHECK(window.to_canvas({43, 24}) == Point{0, 0});
        CHECK(window.to_canvas({1322, 743}) == Point{639, 359});
        CHECK(window.to_canvas({42, 23}) == Point{-1, -1});
    }
}

TEST_CASE("The mouse finds the canvas pixel that is under it", "[scaling]") {
    TestSession session{{}};
    const Window& window = resized(session, {1024, 768});
    CHECK(window.to_canvas({0, 96}) == Point{0, 0});
    CHECK(window.to_canvas({0, 95}) == Point{0, -1});
    CHECK(window.to_canvas({1, 97}) == Point{0, 0});
    CHECK(window.to_canvas({2, 98}) == Point{1, 1});
    CHECK(window.to_canvas({1023, 671}) == Point{639, 359});
    CHECK(window.to_canvas({1023, 672}) == Point{639, 360});
    for (const Point size : {Point{641, 400}, Point{1024, 768}, Point{1366, 705}}) {
        resized(session, size);
        int misses = 0;
        for (int x = 0; x < screen.width; ++x) {
            const Point pixel{x, x % screen.height};
            misses += window.to_canvas(window.from_canvas(pixel)) == pixel ? 0 : 1;
        }
        CHECK(misses == 0);
    }
}

TEST_CASE("A script's click lands on the exact pixel, even in a window smaller than the canvas", "[scaling]") {
    TestSession session{{}};
    resized(session, {100, 100});
    const std::vector<Caption> pictures = session.driver().view().pictures;
    const Point label = session.control("options.name").area.centre();
    const auto button =
        std::find_if(pictures.rbegin(), pictures.rend(), [&](const Caption& it) { return it.area.contains(label); });
    REQUIRE(button != pictures.rend());
    session.click(Point{button->area.x - 1, label.y});
    CHECK(session.scene() == "title");
    session.click(Point{button->area.x, label.y});
    CHECK(session.scene() == "options");
}

TEST_CASE("An OpenGL or a Direct3D that runs on the processor is known by its name", "[scaling]") {
    CHECK(is_emulated("llvmpipe (LLVM 15.0.6, 256 bits)"));
    CHECK(is_emulated("GDI Generic"));
    CHECK(is_emulated("Microsoft Basic Render Driver"));
    CHECK(is_emulated("Microsoft Basic Display Adapter"));
    CHECK_FALSE(is_emulated("Mesa Intel(R) HD Graphics 4000 (IVB GT2)"));
}

} // namespace breath
