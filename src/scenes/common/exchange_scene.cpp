#include "scenes/common/exchange_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/common/tooltips.hpp"

namespace breath {
namespace {

constexpr Rect panel{150, 64, 340, 236};
constexpr Rect incoming_card{168, 92, 304, LoadoutArt::card_height};
constexpr Rect outgoing_card{168, 240, 304, LoadoutArt::card_height};
constexpr int slots_top = 168;
constexpr int slot_size = 36;
constexpr int slot_pitch = 58;
constexpr double decided_seconds = 1.5;

} // namespace

ExchangeScene::ExchangeScene(Context& context, Exchange exchange)
    : GameScene(context), loadout_art_(engine()), exchange_(std::move(exchange)) {
    const std::vector<int>& gains = exchange_.tally_gains;
    menu().focus_near(slot_area(std::max_element(gains.begin(), gains.end()) - gains.begin()).centre());
    if (const std::optional<int> slot = exchange_.decided) {
        menu().focus_near(slot_area(*slot).centre());
        timeline_.wait(decided_seconds).then([this, slot] { pick(*slot); });
    }
}

void ExchangeScene::draw(Canvas& canvas) const {
    draw_titled_panel(engine(), panel, say(exchange_.title_key));
    loadout_art_.draw_card(*exchange_.incoming, exchange_.holder, incoming_card);
    canvas.text(say("exchange.ask"), {panel.centre().x, slots_top - 18}, styles::bold.centred());
    menu().draw();
    for (std::size_t slot = 0; slot < exchange_.held.size(); ++slot) {
        const Rect area = slot_area(slot);
        loadout_art_.draw_base(*exchange_.held[slot], area.centre());
        if (slot < exchange_.tally_gains.size()) {
            const int gain = exchange_.tally_gains[slot];
            canvas.text(with_sign(engine().strings, gain), {area.centre().x, area.bottom() + 6},
                        styles::bold.in(gain < 0 ? colours::coral : colours::lime).centred());
        }
    }
    if (!exchange_.tally_gains.empty()) {
        canvas.text(say("exchange.tally"), {panel.centre().x, slots_top + slot_size + 18}, styles::quiet.centred());
    }
    loadout_art_.draw_card(*exchange_.held.at(menu().focus_index()), exchange_.holder, outgoing_card);
}

std::vector<Control> ExchangeScene::controls() {
    std::vector<Control> all;
    all.reserve(exchange_.held.size());
    for (int slot = 0; slot < std::ssize(exchange_.held); ++slot) {
        all.push_back({.id = "exchange.leave",
                       .look = Look::pick,
                       .area = slot_area(slot),
                       .icon = &loadout_art_.icon(*exchange_.held[slot]),
                       .verb = "exchange.leave",
                       .on_confirm = [this, slot] { pick(slot); }});
    }
    return all;
}

void ExchangeScene::pick(int slot) {
    exchange_.on_pick(slot);
    close();
}

Rect ExchangeScene::slot_area(std::size_t slot) const {
    const int from_middle = 2 * static_cast<int>(slot) + 1 - static_cast<int>(exchange_.held.size());
    return {panel.centre().x + from_middle * slot_pitch / 2 - slot_size / 2, slots_top, slot_size, slot_size};
}

} // namespace breath
