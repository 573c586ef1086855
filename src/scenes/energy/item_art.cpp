#include "scenes/energy/item_art.hpp"

#include "engine/engine.hpp"
#include "scenes/common/cast.hpp"

namespace breath {
namespace {

const ItemLook& look_of(const EnergySetup& setup, int item) {
    return item_looks.at(setup.items.at(item).look);
}

} // namespace

ItemArt::ItemArt(Engine& engine, const EnergySetup& setup)
    : engine_(engine), setup_(setup), atlas_(engine.atlases.load("items")) {}

const Clip& ItemArt::clip(int item, std::string_view part) const {
    return atlas_->clip(std::string{look_of(setup_, item).id}.append("/").append(part));
}

Colour ItemArt::colour(int item) const {
    return look_of(setup_, item).colour;
}

std::string ItemArt::name(int item) const {
    return engine_.strings("item." + std::string{look_of(setup_, item).id});
}

} // namespace breath
