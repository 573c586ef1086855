#include <set>

#include "game/layout.hpp"
#include "journey/duel/resolve.hpp"
#include "journey/progress.hpp"
#include "journey/trail.hpp"
#include "scenes/breath_duel/duel_panels.hpp"
#include "scenes/common/loadout_scene.hpp"
#include "scenes/explore/explore_hud.hpp"
#include "scenes/explore/meeting_scene.hpp"
#include "scenes/journey/journey_scene.hpp"
#include "session/journey_store.hpp"
#include "support/catch.hpp"

// A run shows only a part of the content. These tests put every entry on each screen that can show it.
namespace breath {
namespace {

using Faults = std::set<std::string>;

/// As many digits as a strong run reaches.
constexpr int late_energy = 8'888;
constexpr int late_power = 888;

/// Holds a run that a test may arrange at will, and proofreads its screens in one language.
class Proofreader {
public:
    explicit Proofreader(const std::string& language)
        : session_({"--scene", "journey", "--seed", "3", "--lang", language}), context(session_.game().context()),
          run(const_cast<Run&>(session_.run())) {
        run.setup.teaching = false;
        run.energy = late_energy;
        run.power = late_power;
        run.setup.hero = &*std::max_element(
            content.heroes.begin(), content.heroes.end(),
            [&](const Hero& first, const Hero& second) { return name_width(first.id) < name_width(second.id); });
    }

    int name_width(const std::string& character) const {
        return context.engine.canvas.width(cast_name(context.engine.strings, character));
    }

    void enter_step(int step) {
        run.level_index = step;
        run.duel.reset();
        run.facing.reset();
        run.fork = lay_fork(run);
        enter_level(run, 0);
    }

    void read(const std::string& place, const std::function<void()>& draw) {
        for (const std::string& fault : layout_faults(context.engine.canvas, draw)) {
            faults.insert(std::string{place}.append(", ").append(fault));
        }
    }

    void read() {
        read(std::string{scene_->name()}, [this] { scene_->draw(context.engine.canvas); });
    }

    /// Also makes sure that these words are on screen, however they are wrapped.
    void read(const std::string& words) {
        read();
        std::string shown;
        Canvas& canvas = context.engine.canvas;
        canvas.text_observer = [&](const std::string& line, const Rect& /*area*/) { shown += line + " "; };
        scene_->draw(canvas);
        canvas.text_observer = nullptr;
        if (shown.find(words) == std::string::npos) {
            faults.insert("not shown: " + words);
        }
    }

    void read_line(const std::string& line) {
        read(tellers_words(context.engine.strings, run, line, *run.path.guardian));
    }

    /// The last scene lives until the next is made, so that their atlases load once.
    void open(const SceneMaker& make) {
        scene_ = make();
        scene_->on_top();
    }

    void open_run_at(Phase phase) {
        run.phase = phase;
        open(context.router.maker_for(Screen::journey));
    }

    void wait(double seconds) {
        constexpr double stride = 0.1;
        for (int left = nearest(seconds / stride); left > 0; --left) {
            context.engine.canvas.advance_clock(stride);
            scene_->update(stride);
        }
    }

    JourneyStore& journey() { return session_.game().session().journey; }

    void press(Action action) { scene_->handle(Press{action, {}}); }

    void read_result_of(Phase phase) {
        open_run_at(phase);
        press(Action::skip);
        wait(3);
        read();
    }

private:
    TestSession session_;
    std::unique_ptr<Scene> scene_;

public:
    const Content& content = default_content();
    Context context;
    Run& run;
    Faults faults;
};

/// The card that the map shows for a thing underfoot.
void read_card_of(Proofreader& reader, const GearArt& gear, MapObject object) {
    Engine& engine = reader.context.engine;
    const SharedAtlas hero = engine.atlases.load(reader.run.setup.hero->id + "_map");
    const SharedAtlas objects = engine.atlases.load("map_things");
    object.at = reader.run.map.hero;
    reader.run.map.objects = {object};
    const ExploreHud hud{engine, gear, *hero, *objects, reader.run};
    reader.read("map", [&] { hud.draw(engine.canvas, reader.run, {}); });
}

} // namespace

TEST_CASE("Every item fits on each of its cards, in every language") {
    const std::string language = GENERATE(from_range(Strings::languages()));
    Proofreader reader{language};
    Run& run = reader.run;
    const GearArt gear{reader.context.engine};
    const DuelPanels panels{reader.context.engine, gear};
    reader.enter_step(10);
    for (const Item& item : reader.content.items) {
        run.satchel = {&item, &item, &item};
        read_card_of(reader, gear, {.kind = MapObject::Kind::item, .item = &item});
        run.satchel = {&item};
        begin_duel(run, std::nullopt);
        for (const int round : {1, 2}) {
            run.duel->round = round;
            run.duel->face = item.base;
            reader.read("forecast", [&] { panels.draw_forecast(*run.duel, forecast(*run.duel, item.base)); });
        }
    }
    run.duel.reset();
    for (const Item& item : reader.content.items) {
        run.satchel = {&item};
        reader.open_run_at(Phase::rest);
        reader.read();
    }
    // The tally has tall cards for three items, and short ones for more.
    for (const std::size_t count : {3, 4}) {
        for (std::size_t first = 0; first < reader.content.items.size(); first += count) {
            run.satchel.clear();
            for (std::size_t index = first; index < first + count; ++index) {
                run.satchel.push_back(&reader.content.items[index % reader.content.items.size()]);
            }
            reader.read_result_of(Phase::tally);
        }
    }
    CAPTURE(language);
    CHECK(reader.faults == nothing_in<Faults>);
}

TEST_CASE("Every foe's name, trick and greeting fit, in every language") {
    const std::string language = GENERATE(from_range(Strings::languages()));
    Proofreader reader{language};
    Run& run = reader.run;
    const GearArt gear{reader.context.engine};
    reader.enter_step(10);
    for (const Foe& foe : reader.content.foes) {
        run.duel.reset();
        run.path.guardian = &foe;
        run.fork = {run.path};
        reader.open_run_at(Phase::trail);
        reader.read();
        reader.open(loadout_of_run(reader.context, reader.run, &run.path));
        reader.read();
        read_card_of(reader, gear, {.kind = MapObject::Kind::creature, .foe = &foe});
        begin_duel(run, std::nullopt);
        reader.open_run_at(Phase::duel);
        // Long enough for a boss to make its entrance, and too short for the words to fade.
        reader.wait(foe.boss ? 2.2 : 0.2);
        reader.read(reader.context.engine.strings("cast." + foe.id + ".greeting"));
    }
    CAPTURE(language);
    CHECK(reader.faults == nothing_in<Faults>);
}

TEST_CASE("Every encounter fits, in every language") {
    const std::string language = GENERATE(from_range(Strings::languages()));
    Proofreader reader{language};
    reader.enter_step(11);
    reader.run.facing = 0;
    reader.run.phase = Phase::meeting;
    for (const Encounter& encounter : reader.content.encounters) {
        reader.run.map.objects = {{.kind = MapObject::Kind::encounter, .encounter = &encounter}};
        for (const int energy : {late_energy, 1}) {
            reader.run.energy = energy;
            reader.open(maker<MeetingScene>(std::ref(reader.context), std::ref(reader.journey())));
            reader.read();
        }
    }
    CAPTURE(language);
    CHECK(reader.faults == nothing_in<Faults>);
}

TEST_CASE("Every child's lines and boon fit, in every language") {
    const std::string language = GENERATE(from_range(Strings::languages()));
    Proofreader reader{language};
    Run& run = reader.run;
    const std::vector<Foe>& foes = reader.content.foes;
    const Foe& longest = *std::max_element(foes.begin(), foes.end(), [&](const Foe& first, const Foe& second) {
        return reader.name_width(first.id) < reader.name_width(second.id);
    });
    const auto for_each_child = [&](const std::function<void()>& read) {
        for (const Teller& child : reader.content.children) {
            run.teller = &child;
            run.fireside.sitters.assign(Fireside::seats, {&child, 2});
            run.path.guardian = &longest;
            read();
        }
    };
    for (const int step : {0, 1, 2}) {
        reader.enter_step(step);
        for_each_child([&] {
            reader.open_run_at(Phase::explore);
            reader.read_line("begin_" + std::to_string(step));
        });
    }
    const Map unwalked = run.map;
    for_each_child([&] {
        run.map = unwalked;
        run.map.oil = 1;
        reader.open_run_at(Phase::explore);
        for (const Action way : {Action::up, Action::down, Action::left, Action::right}) {
            if (run.map.oil > 0) {
                reader.press(way);
                reader.wait(0.5);
            }
        }
        reader.read_line("dark");
    });
    reader.enter_step(8);
    for (const int loser : {0, 1}) {
        for_each_child([&] {
            begin_duel(run, std::nullopt);
            run.duel->vitals.at(loser).energy = 0;
            reader.open_run_at(Phase::duel);
            reader.wait(1.5);
            reader.read_line(loser == 1 ? "victory" : "defeat");
        });
    }
    run.duel.reset();
    for_each_child([&] {
        reader.open_run_at(Phase::fireside);
        reader.read();
        reader.open(loadout_of_run(reader.context, reader.run));
        reader.read();
        reader.read_result_of(Phase::tale);
    });
    reader.enter_step(11);
    for_each_child([&] {
        reader.open(reader.context.router.maker_for(Screen::ending));
        reader.wait(3);
        reader.read_line("ending");
    });
    CAPTURE(language);
    CHECK(reader.faults == nothing_in<Faults>);
}

} // namespace breath
