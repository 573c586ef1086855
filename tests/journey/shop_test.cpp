#include "journey/shop.hpp"

#include "journey/runs.hpp"
#include "support/catch.hpp"

using namespace breath;

namespace {

/// The first rest, with only the hero's item of base 4 on the belt.
Run rest_with(int embers) {
    Run run = run_at(Phase::rest);
    run.embers = embers;
    run.perks = {};
    return run;
}

} // namespace

TEST_CASE("each rank costs more than the last, up to the top one") {
    Run run = rest_with(100);
    for (const int left : {95, 87, 76, 62, 45}) {
        apply_command(run, RaiseRank{0});
        CHECK(run.embers == left);
    }
    CHECK(run.belt[0].rank == 6);
    CHECK_FALSE(allows(run, RaiseRank{0}));
    CHECK_FALSE(allows(run, RaiseRank{1}));
}

TEST_CASE("carving costs two embers a step, and keeps a base from 3 to 20") {
    Run run = rest_with(100);
    for (const int base : {2, 4, 21}) {
        CHECK_FALSE(allows(run, Carve{0, base}));
    }
    apply_command(run, Carve{0, 7});
    apply_command(run, Carve{0, 3});
    CHECK(run.belt[0].base == 3);
    CHECK(run.embers == 100 - 6 - 8);
}

TEST_CASE("one item is kept free, and a rank stays with its slot while a carving does not") {
    Run run = rest_with(0);
    run.belt[0].rank = 3;
    run.belt[0].base = 20;
    const Item& kept = *run.satchel.at(0);
    CHECK_FALSE(allows(run, Keep{0, 2}));
    apply_command(run, Keep{0, 0});
    CHECK(run.belt == HeldItems{held(kept, 3)});
    CHECK_FALSE(allows(run, Keep{0, 1}));
}

TEST_CASE("a ware is priced by its rarity, is sold once, and needs a slot") {
    Run run = rest_with(100);
    CHECK(ware_price(run, Item{.rarity = Rarity::common}) == 4);
    CHECK(ware_price(run, Item{.rarity = Rarity::uncommon}) == 5);
    CHECK(ware_price(run, Item{.rarity = Rarity::rare}) == 7);
    const Item& ware = *run.rest.wares.at(2);
    apply_command(run, Buy{2, 1});
    CHECK(run.belt.at(1) == held(ware));
    CHECK(run.embers == 100 - ware_price(run, ware));
    CHECK_FALSE(allows(run, Buy{2, 2}));
    run.belt.resize(5, run.belt.front());
    CHECK_FALSE(allows(run, Buy{0, 5}));
    CHECK(allows(run, Buy{0, 4}));
}

TEST_CASE("each restock costs one more, and lays out three other wares") {
    Run run = rest_with(6);
    for (const int left : {5, 3, 0}) {
        const Items before = run.rest.wares;
        apply_command(run, Restock{});
        CHECK(run.embers == left);
        CHECK(run.rest.wares.size() == 3);
        CHECK(std::ranges::find_first_of(before, run.rest.wares) == before.end());
    }
}

TEST_CASE("nothing is sold for one ember too few") {
    Run run = rest_with(0);
    const std::vector<std::pair<Command, int>> prices{
        {RaiseRank{0}, 5}, {Carve{0, 6}, 4}, {Restock{}, 1}, {Buy{0, 1}, ware_price(run, *run.rest.wares.at(0))}};
    for (const auto& [command, price] : prices) {
        run.embers = price - 1;
        CHECK_FALSE(allows(run, command));
        run.embers = price;
        CHECK(run_after(run, command).embers == 0);
    }
}

TEST_CASE("a discount rounds a price up") {
    Run run = rest_with(0);
    run.perks[Perk::discount] = 30;
    CHECK(rank_price(run, 0) == 4);
    CHECK(carve_price(run, 0, 9) == 7);
    CHECK(ware_price(run, Item{}) == 3);
}
