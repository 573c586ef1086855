#include <sstream>

#include "journey/command_text.hpp"
#include "journey/duel/draft.hpp"
#include "journey/duel/reach.hpp"
#include "journey/duel/resolve.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_content.hpp"

using namespace breath;

// Version 0.1.0 recorded these bot games, each with a checksum of every state, event and preview along the way.

namespace {

struct Checksum {
    std::uint64_t value = 0;

    void add(std::initializer_list<std::int64_t> numbers) {
        for (const std::int64_t number : numbers) {
            value = (value ^ static_cast<std::uint64_t>(number)) * 1'099'511'628'211 + 1;
        }
    }

    void add(const BothVitals& both) {
        for (const Vitals& side : both) {
            add({side.energy, side.power, side.shield, side.burn, side.breath, side.tailwind, side.rerolls, side.hushed,
                 side.asleep});
        }
    }

    void add(const BreathDuel& duel) {
        add({duel.round, duel.rolled, duel.face, duel.chooser, duel.in_play[1] != 0});
        add(duel.vitals);
        for (const int number : duel.winner() ? std::vector<int>{} : numbers_in_reach(duel)) {
            const RoundResult preview = forecast(duel, number);
            add({number, blow_cost(duel, number).value(), preview.caught_by != nullptr});
            add(preview.after());
        }
    }

    void add(const std::optional<RoundResult>& result) {
        if (!result) {
            return;
        }
        add({result->combo[0], result->combo[1]});
        for (const CombatEvent& event : result->events) {
            add({static_cast<int>(event.kind), event.from, event.to, event.amount, event.blocked});
            add(event.after);
        }
    }
};

std::istringstream recorded(const char* name) {
    return std::istringstream{contents_of(source_folder() / "tests" / "fixtures" / "release-0.1.0" / name)};
}

std::string rest_of_line(std::istream& file) {
    std::string text;
    std::getline(file >> std::ws, text);
    return text.substr(0, text.find('\r'));
}

} // namespace

TEST_CASE("the same seed and commands give the same run as in 0.1.0") {
    const Content& content = frozen_content();
    std::istringstream file = recorded("runs.txt");
    int runs = 0;
    RunSetup setup;
    std::uint64_t expected = 0;
    for (std::string mode, hero, difficulty;
         file >> mode >> hero >> difficulty >> setup.teaching >> setup.seed >> expected; ++runs) {
        CAPTURE(setup.seed);
        setup.mode = find_id(content.modes, mode);
        setup.hero = find_id(content.heroes, hero);
        setup.difficulty = find_id(content.difficulties, difficulty);
        const std::string text = rest_of_line(file);
        const std::vector<Command> commands = parse_commands(text).value();
        REQUIRE(to_text(commands) == text);
        Run run = start_run(content, setup);
        Checksum sum;
        for (const Command& command : commands) {
            const Events events = apply_command(run, command);
            sum.add({static_cast<int>(run.phase), run.level_index, run.energy, run.power, run.map.oil, run.map.full_oil,
                     static_cast<std::int64_t>(run.dice.state()), std::ssize(run.belt), std::ssize(run.satchel)});
            if (run.duel) {
                sum.add(*run.duel);
            }
            sum.add(events.round_result);
        }
        CHECK(run.over());
        CHECK(sum.value == expected);
    }
    CHECK(runs >= 120);
}

TEST_CASE("the same seed, picks and moves give the same match as in 0.1.0") {
    std::istringstream file = recorded("drafts.txt");
    int duels = 0;
    for (std::uint64_t seed = 0, expected = 0; file >> seed >> expected; ++duels) {
        CAPTURE(seed);
        Random dealer{seed};
        Draft draft = deal_draft(frozen_content(), dealer);
        for (int pick = 0; !draft.done() && file >> pick;) {
            draft.take(pick);
        }
        Dice dice{seed};
        BreathDuel duel = start_draft_duel(draft, {"a", 300, 45}, {"b", 300, 48}, dice);
        const std::vector<Command> moves = parse_commands(rest_of_line(file)).value();
        Checksum sum;
        for (const Command& move : moves) {
            const std::optional<RoundResult> result = play(duel, std::get<DuelMove>(move), dice);
            sum.add(duel);
            sum.add(result);
        }
        CHECK(sum.value == expected);
    }
    CHECK(duels >= 60);
}

TEST_CASE("a word that is not a command is refused") {
    for (const char* text : {"jump", "blow", "blow:", "blow:-1", "blow:07", "go:1", "keep:1", "U-2", "Ux",
                             "U99999999999", "U100001", "count:seats", "go\ngo"}) {
        CAPTURE(text);
        CHECK_FALSE(parse_commands(text).has_value());
    }
    CHECK(to_text(parse_commands(" U U2  ability:1 ").value()) == "U3 ability:1");
}
