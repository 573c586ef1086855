#include "base/text.hpp"
#include "game/rosters.hpp"
#include "scenes/campfire/camp.hpp"
#include "scenes/campfire/name_tags.hpp"
#include "support/catch.hpp"

#include <set>

namespace breath {
namespace {

Circle circle_of(int count) {
    Circle circle;
    for (const Child& child : numbered_children(count)) {
        circle.add(child);
    }
    return circle;
}

std::size_t different_looks(const Circle& circle) {
    std::set<int> looks;
    for (const Camper& camper : circle.campers) {
        looks.insert(camper.look);
    }
    return looks.size();
}

/// A camp with no scene round it.
struct Campsite {
    explicit Campsite(int children) : camp(engine, stage, *effects, circle_of(children).campers) {}

    void wait(double seconds) {
        stage.advance(seconds);
        camp.advance();
    }

    int mixed_looks_in_memory() {
        int held = 0;
        for (int look = named_look_count; look < look_count; ++look) {
            held += engine.atlases.load(std::string{"crowd/"}.append(std::to_string(look))).use_count() > 1 ? 1 : 0;
        }
        return held;
    }

    TestSession session{{}};
    Engine& engine = session.game().engine();
    SharedAtlas effects = engine.atlases.load("effects");
    Stage stage{engine.atlases.load("stage_camp")};
    Camp camp;
};

} // namespace

TEST_CASE("Looks suit the names, and the named children's go first") {
    Circle circle;
    for (const char* name : {"Rui", "Ana", "Isabel", "Tiago"}) {
        circle.add({name, 1});
    }
    CHECK(circle.campers[0].look == 1);
    CHECK(circle.campers[1].look == 0);
    CHECK(circle.campers[2].look == 2);
    CHECK(circle.campers[3].look == 3);
}

TEST_CASE("No look is worn twice while another is free, however they are changed") {
    const int children = GENERATE(1, 8, 99, 100, 101);
    Circle circle = circle_of(children);
    for (int change = 0; change <= look_count; ++change) {
        REQUIRE(different_looks(circle) == static_cast<std::size_t>(std::min(children, look_count)));
        const int before = circle.campers[0].look;
        circle.set_look(0, (before + 1) % look_count);
        REQUIRE(circle.campers[0].look != before);
    }
}

TEST_CASE("Every look has every clip, and rises with a groan") {
    Campsite site{look_count};
    int wheelchair_users = 0;
    for (int child = 0; child < look_count; ++child) {
        for (const char* view : {"front", "front_side", "side", "back_side", "back"}) {
            CHECK_NOTHROW(site.camp.clip(child, std::string{"sit_"}.append(view)).point("head"));
            CHECK_NOTHROW(site.camp.clip(child, std::string{"count_"}.append(view)));
        }
        for (const char* name : {"walk", "toast", "cheer"}) {
            CHECK_NOTHROW(site.camp.clip(child, name));
        }
        CHECK_NOTHROW(site.camp.face(child));
        CHECK_NOTHROW(site.camp.far_sprite(child));
        const Clip& groan = site.camp.clip(child, "groan");
        const Clip& rise = site.camp.clip(child, "rise");
        CHECK(rise.frame_at(groan.seconds() / 2).source == groan.frame_at(groan.seconds() / 2).source);
        CHECK(rise.seconds() > groan.seconds());
        wheelchair_users += rise.points.contains("stump") ? 0 : 1;
    }
    CHECK(wheelchair_users == 5);
}

TEST_CASE("However the ring turns, each tag holds its child's short name whole, on screen and clear of the others") {
    Campsite site{1};
    Circle circle;
    for (int count = GENERATE(8, 12, 15, 16, 35); count > 0; --count) {
        circle.add({std::string{count % 3 == 0 ? "Ana Vasconcelos " : "Maria-Eduarda de Albuquerque "}.append(
                        std::to_string(count)),
                    1});
    }
    Camp camp{site.engine, site.stage, *site.effects, circle.campers};
    for (int turn = 0; turn < 40; ++turn) {
        camp.ring().rotate(0.013);
        camp.advance();
        const std::vector<NameTag> tags =
            lay_out_tags(site.engine.canvas, camp, tag_face_for(site.engine.canvas, camp));
        REQUIRE(tags.size() >= std::min<std::size_t>(camp.seated().size(), 13));
        for (const NameTag& tag : tags) {
            const auto meets = [&](const NameTag& other) { return !other.area.overlap(tag.area).empty(); };
            REQUIRE(joined(tag.lines, " ") == circle.campers[tag.child].child.name);
            REQUIRE(tag.area.overlap(screen) == tag.area);
            REQUIRE(std::count_if(tags.begin(), tags.end(), meets) == 1);
        }
    }
}

TEST_CASE("Only the looks of the children at the two fires are in memory") {
    Campsite site{look_count};
    site.camp.ring().face(50, 50, 0);
    site.wait(0.1);
    CHECK(site.mixed_looks_in_memory() > 0);
    CHECK(site.mixed_looks_in_memory() <= 13);

    const bool skipped = GENERATE(false, true);
    for (int child = 1; child < look_count; ++child) {
        if (skipped) {
            site.camp.skip_to_marshmallows(child);
        } else {
            site.camp.get_up(child);
            site.camp.walk_to_marshmallows(child);
            site.wait(1);
        }
    }
    site.wait(skipped ? 0.01 : 10);
    CHECK(site.mixed_looks_in_memory() == 4);
}

} // namespace breath
