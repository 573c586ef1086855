#include <set>

#include "game/duel_screen.hpp"
#include "game/layout.hpp"
#include "journey/duel/prospect.hpp"
#include "journey/duel/reach.hpp"
#include "scenes/common/numbers.hpp"
#include "support/catch.hpp"

namespace breath {
namespace {

bool holds(const Lines& lines, const std::string& line) {
    return std::ranges::find(lines, line) != lines.end();
}

/// Plays the number on a copy of the run, and holds the cell to what happened.
void check_cell(const Strings& say, const Run& run, int number, const PrintedCell& cell) {
    const BreathDuel& duel = run.duel.value();
    Run played = run;
    const RoundResult round = apply_command(played, DuelMove{DuelMove::Kind::blow, number}).round_result.value();
    const auto signed_figure = [&](std::int64_t change) {
        return std::string{change < 0 ? "−" : ""}.append(shortened(say, std::abs(change)));
    };
    CAPTURE(run.level_index, duel.round, number, cell.effects, cell.pictures);
    const bool attacks = duel.attacker() == 0;
    CHECK(cell.total == signed_figure(attacks ? round.damage_to(1) : -round.damage_to(0)));
    if (attacks || !cell.harm.empty()) {
        CHECK(cell.harm == (round.damage_to(0) > 0 ? signed_figure(-round.damage_to(0)) : ""));
    }
    CHECK(holds(cell.pictures, "flames") == !cell.harm.empty());
    CHECK(cell.cost == std::to_string(blow_cost(duel, number).value()));
    CHECK(holds(cell.pictures, "finish") == (played.duel->winner() == 0));
    CHECK(holds(cell.pictures, "icon_warning") == (played.duel->winner() == 1));
    CHECK(holds(cell.pictures, "parry") == round.parried);
    CHECK(holds(cell.pictures, "mark") == (attacks && duel.sides[0].kit().marked[number]));
    for (const int side : {0, 1}) {
        for (const auto lasting : {&Vitals::shield, &Vitals::burn, &Vitals::power, &Vitals::embers}) {
            const int change = round.after().at(side).*lasting - duel.vitals.at(side).*lasting;
            CHECK((change == 0 || holds(cell.effects, signed_figure(change))));
        }
    }
}

/// Moves the cursor through the whole reach, and checks each cell that comes into view.
void check_reach(TestSession& session) {
    const std::vector<int> reach = numbers_in_reach(session.run().duel.value());
    std::set<int> seen;
    session.tap(Action::left, static_cast<int>(reach.size()));
    for (std::size_t taps = 0; taps < reach.size() + 4; taps += 4) {
        session.driver().wait(0.3);
        for (const auto& [number, cell] : printed_cells(session)) {
            check_cell(session.game().engine().strings, session.run(), number, cell);
            seen.insert(number);
        }
        session.tap(Action::right, 4);
    }
    CHECK(seen == std::set(reach.begin(), reach.end()));
}

} // namespace

TEST_CASE("What each cell prints is what then happens") {
    const int level = GENERATE(0, 2, 5, 8, 11);
    TestSession session{{}};
    continue_at(session, first_duel_where([&](const Run& run) { return run.level_index == level && !run.facing; }));
    for (int round = 1; round <= 4 && session.wait_for({"bout.settle"}, 8); ++round) {
        check_reach(session);
        const BreathDuel before = session.run().duel.value();
        const Prospect promised = prospect_of(before, numbers_in_reach(before).back(), 0);
        session.tap(Action::confirm);
        for (const int side : {0, 1}) {
            CHECK(session.run().duel->vitals.at(side).energy == promised.result.after().at(side).energy);
        }
    }
}

TEST_CASE("A long reach scrolls, and goes round the end of a track that wraps") {
    Run run = first_duel_where([](const Run& it) { return it.level_index == 8 && !it.facing; });
    BreathDuel& duel = run.duel.value();
    const auto wraps = [&](const Charm& charm) {
        DuelSide side{.traits = {&charm}};
        side.index_rules();
        return side.kit().bends.has(Bend::wrap);
    };
    const auto charm = std::ranges::find_if(run.content->charms, wraps);
    REQUIRE(charm != run.content->charms.end());
    duel.sides[0].traits.push_back(&*charm);
    duel.sides[0].index_rules();
    duel.vitals[0].breath = duel.sides[0].max_breath = 18;
    duel.rolled = duel.face = 96;
    duel.foe_steps = 0;
    REQUIRE(numbers_in_reach(duel).back() < 20);

    TestSession session{{}};
    continue_at(session, run);
    CHECK(printed_cells(session).size() < numbers_in_reach(duel).size());
    check_reach(session);
    CHECK(session.says("bout.your_roll", {{"number", numbers_in_reach(duel).back()}}));

    // The arrow at the left edge leads the mouse back to the other end.
    const int far_end = numbers_in_reach(duel).front();
    for (int clicks = 0; clicks < 12 && !printed_cells(session).contains(far_end); ++clicks) {
        session.click(Point{16, 280});
    }
    CHECK(printed_cells(session).contains(far_end));
    CHECK(session.run().duel->round == duel.round);
}

TEST_CASE("No text of a late duel is cut or crowded, in any language") {
    const int level = GENERATE(5, 11);
    const bool is_puzzle = GENERATE(false, true);
    const Run run = first_duel_where([&](const Run& it) {
        return it.level_index >= level - (is_puzzle ? 2 : 0) && it.facing.has_value() == is_puzzle &&
               it.duel->round == 2;
    });
    TestSession session{{"--lang", GENERATE("en", "pt", "es")}};
    continue_at(session, run);
    session.driver().wait(2);
    for (int taps = 0; taps < 6; ++taps) {
        CHECK_THAT(layout_faults(session), Catch::Equals(Lines{}));
        session.tap(Action::right);
        session.driver().wait(3);
    }
}

} // namespace breath
