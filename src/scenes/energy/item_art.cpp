#include "scenes/energy/item_art.hpp"

#include "engine/engine.hpp"
#include "session/item_looks.hpp"

namespace breath {
namespace {

const ItemLook& look_of(const EnergySetup& setup, int item) {
    return item_looks.at(setup.items.at(item).look);
}

} // namespace

ItemArt::ItemArt(Engine& engine, const EnergySetup& setup)
    : engine_(engine), setup_(setup), atlas_(engine.atlases.load("items")), icons_(engine.atlases.load("item_icons")) {}

const Clip& ItemArt::clip(int item, std::string_view part) const {
    return atlas_->clip(std::string{look_of(setup_, item).id}.append("/").append(part));
}

Colour ItemArt::colour(int item) const {
    return look_of(setup_, item).colour;
}

std::string ItemArt::name(int item) const {
    return engine_.strings("item." + id(item));
}

const Clip& ItemArt::icon(int item) const {
    return icons_->clip(id(item));
}

std::string ItemArt::id(int item) const {
    const std::string& own = setup_.items.at(item).id;
    return own.empty() ? std::string{look_of(setup_, item).id} : own;
}

} // namespace breath
