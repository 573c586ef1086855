#include "journey/outlook.hpp"

#include "journey/loadout.hpp"
#include "journey/shop.hpp"
#include "journey/trail.hpp"

namespace breath {

int price_of(const Run& run, const Command& command) {
    if (const auto* buy = std::get_if<Buy>(&command)) {
        return ware_price(run, *run.rest.wares.at(buy->ware));
    }
    if (const auto* raise = std::get_if<RaiseRank>(&command)) {
        return rank_price(run, raise->slot);
    }
    if (const auto* carve = std::get_if<Carve>(&command)) {
        return carve_price(run, carve->slot, carve->base);
    }
    return std::holds_alternative<Restock>(command) ? restock_price(run) : 0;
}

Run run_if_bought(Run run, const Command& command) {
    run.embers = std::max(run.embers, price_of(run, command));
    return run_after(std::move(run), command);
}

Run as_leaving(Run run) {
    run.satchel.clear();
    if (run.ends_land() && run.phase != Phase::tale) {
        run.darer = nullptr;
    }
    return run;
}

std::vector<FoeAhead> foes_ahead(const Run& run) {
    const int next = run.level_index + 1;
    const Run leaving = as_leaving(run);
    std::vector<Path> paths = generate_fork(leaving, next);
    paths.push_back(boss_path(leaving, next));
    std::vector<FoeAhead> foes;
    for (Path& path : paths) {
        path.family = nullptr;
        const FoeAhead foe{path, guardian_vitals(leaving, path)};
        if (foes.empty() || foes.back().path.guardian != path.guardian || foes.back().vitals != foe.vitals) {
            foes.push_back(foe);
        }
    }
    return foes;
}

} // namespace breath
