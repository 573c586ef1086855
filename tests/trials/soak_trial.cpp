#include "engine/fixed_step.hpp"
#include "game/monkey.hpp"
#include "session/kiosk.hpp"
#include "support/catch.hpp"
#include "trials/memory.hpp"

#include <iostream>

namespace breath {

TEST_CASE("Twelve hours of kiosk leave memory flat", "[soak]") {
    constexpr int steps_per_hour = 3600 * steps_per_second;
    TestSession session{{"--kiosk", "--seed", "1"}, InputMethod::keyboard, built_in_content()};
    int steps = 0;
    session.driver().after_step = [&] {
        if (++steps % steps_per_second == 0) {
            session.game().present();
        }
    };
    std::vector<double> hourly;
    int visitors = 0;
    while (hourly.size() < 12) {
        double peak = 0;
        while (steps < (std::ssize(hourly) + 1) * steps_per_hour) {
            Monkey visitor{session, static_cast<std::uint64_t>(++visitors)};
            // The monkey may open the host's menu and leave the kiosk. It must not then quit the game.
            Kiosk& kiosk = session.game().context().kiosk;
            for (int bursts = 0; bursts < 100 && kiosk.is_kiosk(); ++bursts) {
                visitor.play(8);
            }
            if (!kiosk.is_kiosk()) {
                session.driver().wait(1);
                kiosk.open_kiosk();
                session.driver().wait(1);
            }
            REQUIRE(visitor.finds_way_out());
            REQUIRE_FALSE(session.game().finished());
            session.driver().wait(120);
            session.forget_reports();
            peak = std::max(peak, megabytes_of("VmRSS:"));
        }
        hourly.push_back(peak);
        std::cout << "hour " << hourly.size() << ": " << peak << " MB, " << visitors << " visitors" << std::endl;
    }
    const auto halfway = hourly.begin() + 6;
    CHECK(*std::max_element(halfway, hourly.end()) < *std::max_element(hourly.begin(), halfway) + 2);
    CHECK(megabytes_of("VmHWM:") < 64);
}

} // namespace breath
