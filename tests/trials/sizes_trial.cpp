#include "game/test_session.hpp"
#include "support/catch.hpp"

#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <iomanip>
#include <iostream>
#include <vector>

namespace breath {

TEST_CASE("Frame times of the title screen by the window's size, in milliseconds", "[frames][sizes]") {
    using Clock = std::chrono::steady_clock;
    TestSession session{{}};
    const Window& window = session.game().engine().window;
    std::cout << std::fixed << std::setprecision(1) << "window     median    99th\n";
    for (const Point size : {Point{1024, 768}, Point{1280, 720}, Point{1366, 768}, Point{1600, 900}, Point{1920, 1050},
                             Point{1920, 1080}}) {
        SDL_SetWindowSize(window.native(), size.x, size.y);
        SDL_SetWindowPosition(window.native(), 0, 0);
        session.driver().wait(0.1);
        session.game().present();
        REQUIRE(window.presenter().output_size() == size);
        std::vector<double> times(300);
        for (double& time : times) {
            const auto start = Clock::now();
            session.driver().wait(1.0 / 60);
            session.game().present();
            time = std::chrono::duration<double, std::milli>{Clock::now() - start}.count();
        }
        std::sort(times.begin(), times.end());
        std::cout << size.x << 'x' << std::left << std::setw(4) << size.y << std::right << std::setw(8)
                  << times[times.size() / 2] << std::setw(8) << times[times.size() * 99 / 100] << '\n';
    }
}

} // namespace breath
