#include "scenes/energy/item_art.hpp"

#include "engine/engine.hpp"
#include "session/item_looks.hpp"

namespace breath {
namespace {

/// In the order of `item_looks`.
constexpr std::array look_colours{colours::gold, colours::aqua, colours::coral, colours::orchid,
                                  colours::blue, colours::lime, colours::pink,  colours::white};
static_assert(look_colours.size() == item_looks.size());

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
    return look_colours.at(setup_.items.at(item).look);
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
