#include <array>
#include <map>
#include <string>

#include "data/saves/migrations.hpp"
#include "data/saves/run_2_to_3/run_2_to_3.hpp"

// A migration must never read the current content or call the game's code, because those will change.

namespace breath {
namespace {

/// Version 2 names the run's mode, and keeps a duel's tricks and counters by trait.
void run_1_to_2(Json& run) {
    run.at("setup")["mode"] = "journey";
    Json& duel = run.at("bout");
    if (duel.is_null()) {
        return;
    }
    static const std::map<std::string, std::string> trick_of_foe{
        {"saci", "swap_digits"}, {"curupira", "mirror"},     {"caipora", "steal"},    {"boitata", "ignite"},
        {"minhocao", "swallow"}, {"pe_de_garrafa", "stamp"}, {"mae_do_ouro", "gild"}, {"cuca", "sleep"},
        {"lobisomem", "howl"},   {"cabriola", "leap"},       {"fulozinha", "knot"},   {"mula", "charge"},
        {"iara", "lure"},        {"boto", "dance"},          {"matinta", "toll"},     {"mapinguari", "hide"}};
    const auto trick = trick_of_foe.find(duel.at("foe").at("id").get<std::string>());
    if (duel.at("tricking").get<bool>() && trick != trick_of_foe.end()) {
        duel["foe"]["in_play"] = Json::array({"trait." + trick->second});
    }
    if (run.at("setup").at("hero") == "bento") {
        const Json pocket = duel.at("pocket");
        duel.at("hero")["counters"] = Json::array({Json{{"trait", "trait.pocket"}, {"count", pocket}}});
    }
    duel.erase("tricking");
    duel.erase("pocket");
}

} // namespace

Migrations run_migrations() {
    static constexpr std::array<Migration, 2> steps{run_1_to_2, run_2_to_3};
    return steps;
}

} // namespace breath
