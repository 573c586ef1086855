#include <set>

#include "data/content/content_files.hpp"
#include "support/edited_content.hpp"
#include "support/messages.hpp"

using namespace breath;

namespace {

struct Mistake {
    std::string file;
    /// How the line to spoil begins, and what it becomes.
    std::string start;
    std::string line;
    std::string cause;
};

std::string complaint_about(const EditedContent& edited) {
    return complaint([&] { load_content(edited.path()); });
}

} // namespace

TEST_CASE("the built-in content has the whole cast, and uses every effect, trick and gift") {
    const Content& content = built_in_content();
    std::set<Effect> effects;
    std::set<TrickKind> tricks;
    std::set<GiftKind> gifts;
    for (const Item& item : content.items) {
        effects.insert(item.effect);
    }
    for (const Foe& foe : content.foes) {
        tricks.insert(foe.trick.kind);
    }
    for (const Hero& hero : content.heroes) {
        gifts.insert(hero.gift.kind);
    }
    CHECK(effects.size() == effect_names.size());
    CHECK(tricks.size() == trick_names.size());
    CHECK(gifts.size() == gift_names.size());
    CHECK(content.items.size() == 48);
    CHECK(content.children.size() == 12);
    CHECK(content.levels.size() == 12);
    CHECK(content.encounters.size() >= 12);
    CHECK(content.usual_difficulty().id == "normal");
}

TEST_CASE("edited content is read in the order of its files") {
    const EditedContent edited;
    edited.replace_line("items.toml", "amount", "amount = 77");
    const Content content = load_content(edited.path());
    CHECK(content.items.front().id == "sun_feather");
    CHECK(content.items.front().amount == 77);
    CHECK(content.trail.lesson_items.front() == &content.items.front());
}

TEST_CASE("content saved on Windows reads the same") {
    const EditedContent edited;
    std::string text = "\xEF\xBB\xBF";
    for (const char letter : contents_of(edited.path() / "items.toml")) {
        text += letter == '\n' ? std::string{"\r\n"} : std::string{letter};
    }
    edited.write("items.toml", text);
    CHECK(load_content(edited.path()).items.size() == built_in_content().items.size());
}

TEST_CASE("a mistake in the content is named with its file and its line") {
    const std::vector<Mistake> mistakes{
        {"items.toml", "base", "base = 2", R"("base" must be a whole number from 3 to 20.)"},
        {"items.toml", "base", "base = 3.0", "whole number"},
        {"items.toml", "base", "base = 3,5", "not valid TOML"},
        {"items.toml", "base", "bsae = 3", "bsae"},
        {"items.toml", "effect", R"(effect = "tickle")", "tickle"},
        {"items.toml", "effect", "effect = 1", "text in quotes"},
        {"items.toml", "amount", "bonus = 5", R"("strike" makes no use of "bonus")"},
        {"items.toml", "[jaguar_claw]", "[Jaguar]", "is no id"},
        {"items.toml", "[jaguar_claw]", "[sun_feather]", "not valid TOML"},
        {"heroes.toml", "item", R"(item = "sword")", R"(items.toml has no "sword".)"},
        {"heroes.toml", "gift", R"(gift = { kind = "pocket", amount = 1 })", R"(lacks "number")"},
        {"heroes.toml", "lands_to_unlock", "lands_to_unlock = 1", "from 0 to 0"},
        {"foes.toml", "trick", R"(trick = { kind = "mirror", beat = "..." })", "at least one"},
        {"foes.toml", "trick", R"(trick = { kind = "mirror", beat = "" })", "at least one"},
        {"foes.toml", "trick", R"(trick = { kind = "leap", beat = "x", amount = 0 })", "from 1 to"},
        {"foes.toml", "boss", R"(boss = "yes")", "true or false"},
        {"foes.toml", "items", "items = []", "must list 1 to 3"},
        {"children.toml", "boon", "boon = { luck = 1 }", "luck"},
        {"children.toml", "boon", "boon = { energy = -5 }", "from 1 to"},
        {"encounters.toml", "offers", "offers = [3]", "must be a table"},
        {"lands.toml", "boss", R"(boss = "saci")", "is not a boss"},
        {"lands.toml", "foes", R"(foes = ["saci", "cuca"])", "is a boss"},
        {"lands.toml", "foes", R"(foes = ["saci", "saci"])", "listed twice"},
        {"journey.toml", "base_ranges", "base_ranges = [[19, 20]]", "Fewer than 7 items"},
        {"journey.toml", "start", "start = 11", "from 0 to 10"},
    };
    for (const Mistake& mistake : mistakes) {
        CAPTURE(mistake.line);
        const EditedContent edited;
        const int line = edited.replace_line(mistake.file, mistake.start, mistake.line);
        const std::string said = complaint_about(edited);
        CHECK_THAT(said, mentions(mistake.file + ", line " + std::to_string(line) + ": "));
        CHECK_THAT(said, mentions(mistake.cause));
    }
}

TEST_CASE("content that is missing, empty or uneven is refused") {
    const EditedContent edited;
    SECTION("missing") {
        std::filesystem::remove(edited.path() / "foes.toml");
        CHECK_THAT(complaint_about(edited), mentions("foes.toml"));
    }
    SECTION("empty") {
        edited.write("children.toml", "");
        CHECK(complaint_about(edited) == R"(children.toml, line 1: "children.toml" needs at least 6 entries.)");
    }
    SECTION("uneven") {
        edited.replace_line("journey.toml", "    { numbers", "");
        CHECK_THAT(complaint_about(edited), mentions("11 steps cannot be shared evenly among 4 lands."));
    }
}
