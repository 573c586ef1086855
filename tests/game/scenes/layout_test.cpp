#include "game/layout.hpp"
#include "support/catch.hpp"

namespace breath {
namespace {

using enum Action;

struct Visit {
    Lines flags;
    std::vector<Action> taps;
    /// A long name or sum is cut on purpose.
    bool may_cut = false;
};

std::vector<Visit> every_screen() {
    const Lines duel{"--fighter", "Ana 99999 99999", "--fighter", "Bia 99999 99999", "--seed", "1"};
    const std::string long_name(60, 'W');
    const Lines long_names{"--fighter", long_name + " 99999 2", "--fighter", long_name + " 99999 2"};
    return {{{}, {}},
            {{}, {up, up, confirm}},
            {{"--scene", "duel"}, {}},
            {{"--scene", "duel"}, {up, left}},
            {{"--scene", "duel"}, {up, left, left}},
            {{"--scene", "duel"}, {up, up, up, up, confirm}},
            {{"--scene", "duel"}, {up, up, up, up, up, confirm}},
            {{"--scene", "duel", "--rules", "breath"}, {}},
            {{"--fighter", "Ana 99999 99999", "--fighter", "Bia 99999 99999", "--rules", "breath"}, {}},
            {duel, {}},
            {duel, {skip}},
            {duel, {pause}},
            {long_names, {}, true},
            {long_names, {skip}, true},
            {{"--scene", "energy"}, {}},
            {{"--level", "20", "--items", "3,5"}, {skip}},
            {{"--level", "100", "--items", "3,4,5,6,7,10,11,13"}, {skip}, true},
            {{"--level", "1000000000", "--items", "1,2,999999999,5,7"}, {skip}, true},
            {{"--scene", "campfire"}, {}},
            {{"--scene", "campfire"}, {down, down, down, down, down, confirm}},
            {{"--scene", "campfire"}, {confirm}}};
}

} // namespace

TEST_CASE("The check of layouts notices each way in which text can leave its box") {
    TestSession session{{}};
    Engine& engine = session.game().engine();
    Canvas& canvas = engine.canvas;
    const std::string box = GENERATE("panel", "button", "field", "tag", "note", "bubble", "inset");
    const auto faults_of = [&](const std::function<void()>& write, Tolerance tolerance = {}) {
        const auto draw = [&] {
            canvas.box(engine.kit("panel"), {50, 50, 400, 200});
            canvas.box(engine.kit(box), {100, 100, 60, 20});
            write();
        };
        return layout_faults(canvas, draw, tolerance);
    };
    const auto too_long = [&] { canvas.text("Far too many words", {106, 106}); };
    CHECK(faults_of([&] { canvas.text("Fits", {106, 106}); }).empty());
    CHECK(faults_of(too_long) == Lines{"out of its " + box + ": Far too many words"});
    CHECK(faults_of(too_long, {.may_float = true}).size() == 1);
    CHECK(faults_of([&] { canvas.text("Edge", {100, 106}); }) == Lines{"out of its " + box + ": Edge"});
    CHECK(faults_of([&] { canvas.paragraph("One\nTwo", {106, 109, 50, 24}); }) == Lines{"out of its " + box + ": Two"});
    CHECK(faults_of([&] { canvas.text("WWWWWW", {106, 106}, styles::body.within(20)); }) == Lines{"cut: WW…"});
    CHECK(faults_of([&] {
              canvas.text("Hidden", {200, 200});
              canvas.box(engine.kit("button"), {210, 195, 60, 20});
          }) == Lines{"under a button: Hidden"});
}

TEST_CASE("On every screen and in every language, text is whole, in its box and clear of other text") {
    const std::vector<Visit> visits = every_screen();
    const std::size_t index = GENERATE_COPY(range<std::size_t>(0, visits.size()));
    const std::string language = GENERATE(from_range(Strings::languages()));
    const Visit& visit = visits[index];
    Lines flags = visit.flags;
    flags.insert(flags.end(), {"--lang", language});
    TestSession session{flags, GENERATE(InputMethod::keyboard, InputMethod::pad)};
    for (const Action action : visit.taps) {
        session.tap(action);
    }
    session.driver().wait(1.3);

    const Lines faults = layout_faults(session, {.may_cut = visit.may_cut});
    CAPTURE(index, language, faults);
    CHECK(faults.empty());
}

} // namespace breath
