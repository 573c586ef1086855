#include "scenes/journey/rest_panels.hpp"

#include "base/text.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "journey/formulas.hpp"
#include "journey/loadout.hpp"
#include "scenes/common/number_map_view.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/common/tooltips.hpp"
#include "session/duel_setup.hpp"

namespace breath {
namespace {

constexpr int rest_margin = 11;
constexpr int price_line = rest_layout::wares.y + 59;

} // namespace

void RestPanels::draw_headed(const Rect& panel, const Clip& icon, const char* heading) const {
    engine_.canvas.box(engine_.kit("panel"), panel);
    art_.draw_icon_text(icon, engine_.strings(heading), panel.corner() + Point{rest_margin, 10}, styles::heading);
}

void RestPanels::draw_satchel() const {
    constexpr Rect panel = rest_layout::satchel;
    draw_headed(panel, art_.trail("icon_satchel"), "rest.keep");
    const bool is_open = !run_.rest.kept && !run_.satchel.empty();
    if (!is_open) {
        engine_.canvas.sprite(art_.trail("satchel"), {panel.centre().x, panel.y + 38});
    }
    engine_.canvas.text(engine_.strings(is_open          ? "rest.free"
                                        : run_.rest.kept ? "rest.kept"
                                                         : "rest.nothing"),
                        {panel.centre().x, price_line}, styles::quiet.centred());
}

void RestPanels::draw_wares() const {
    constexpr Rect panel = rest_layout::wares;
    if (!run_.knows(Idea::embers)) {
        draw_ribbon(engine_, engine_.strings("rest.name"), {panel.centre().x, panel.y + 20}, panel.width);
        return;
    }
    Canvas& canvas = engine_.canvas;
    draw_headed(panel, art_.trail("icon_star"), "rest.wares");
    const std::string purse = engine_.strings("rest.purse", {{"embers", run_.embers}});
    const int purse_width =
        canvas.text(purse, {panel.right() - rest_margin, panel.y + 10}, styles::heading.flush_right());
    canvas.sprite(art_.emblem("ember"), {panel.right() - rest_margin - purse_width - 8, panel.y + 13});
    canvas.box(art_.planning("mat"), {panel.x + 9, panel.y + 20, 134, 36});
    for (int index = 0; index < std::ssize(run_.rest.wares); ++index) {
        if (run_.rest.wares[index] == nullptr) {
            canvas.text(engine_.strings("rest.sold"), {rest_layout::ware(run_, index).centre().x, price_line},
                        styles::body.in(colours::grey).centred());
        }
    }
}

void RestPanels::draw_belt() const {
    constexpr Rect panel = rest_layout::belt;
    draw_headed(panel, art_.trail("icon_belt"), "rest.belt");
    engine_.canvas.text(engine_.strings(run_.knows(Idea::embers) ? "rest.rank_stays" : "rest.belt_help"),
                        {panel.right() - rest_margin, panel.y + 10}, styles::quiet.flush_right());
    art_.draw_strap(panel.x + 8, panel.right() - 8, rest_layout::belt_slot(run_, 0).centre().y);
    for (int slot = static_cast<int>(run_.belt.size()); slot < belt_size(run_); ++slot) {
        art_.draw_slot({}, rest_layout::belt_slot(run_, slot).centre());
    }
}

void RestPanels::draw_labels(const RestOffer& offer) const {
    const Point centre = offer.area.centre();
    const auto draw_price = [&](Point at) {
        art_.draw_price(price_of(run_, command_of(offer).value()), run_.embers, at);
    };
    switch (offer.kind) {
    case RestOffer::Kind::keep:
        return art_.draw_figures(held(*run_.satchel.at(offer.index)), centre);
    case RestOffer::Kind::buy:
        art_.draw_figures(held(*run_.rest.wares.at(offer.index)), centre);
        return draw_price({centre.x, price_line});
    case RestOffer::Kind::restock:
        engine_.canvas.sprite(art_.glyph("reroll"), centre - Point{0, 6});
        engine_.canvas.text(engine_.strings("rest.verb_restock"), centre + Point{0, 3}, styles::body.centred());
        return draw_price({centre.x, price_line});
    case RestOffer::Kind::slot:
        return art_.draw_figures(run_.belt.at(offer.index), centre);
    case RestOffer::Kind::rank:
        if (is_at_top_rank(run_, offer.index)) {
            return engine_.canvas.sprite(art_.trail("icon_crown"), centre);
        }
        engine_.canvas.sprite(art_.emblem("mini/rank"), {offer.area.x + 7, centre.y});
        return draw_price(centre + Point{4, -3});
    default:
        return;
    }
}

int RestPanels::draw_details(const RestPreview& preview) const {
    Canvas& canvas = engine_.canvas;
    const Holder holder = hero_holder(run_);
    Rect panel = rest_layout::details;
    const int width = panel.width - 2 * rest_margin;
    const bool has_card = preview.item.item != nullptr;
    const int card = has_card ? art_.full_card_height(preview.item, holder, width, preview.facts) + 3 : 0;
    const int text = preview.text.empty() ? 0 : canvas.height(preview.text, width);
    panel.height = std::max(card + text + 19, has_card ? panel.height : 0);
    canvas.box(engine_.kit("panel"), panel);
    const Point corner = panel.corner() + Point{rest_margin, 12};
    if (has_card) {
        art_.draw_card(preview.item, holder, {corner.x, corner.y, width, card}, preview.facts);
    }
    canvas.paragraph(preview.text, {corner.x, corner.y + card, width, text}, styles::body.in(colours::gold));
    return panel.bottom();
}

void RestPanels::draw_outlook(const std::vector<FoeAhead>& foes) const {
    constexpr Rect panel = NumberMapView::below;
    constexpr int power_right = panel.right() - rest_margin;
    constexpr int energy_right = power_right - 38;
    Canvas& canvas = engine_.canvas;
    const Strings& say = engine_.strings;
    draw_headed(panel, art_.trail("icon_map"), "rest.ahead");
    int y = panel.y + 10;
    canvas.sprite(engine_.kit("icon_energy"), {energy_right - 7, y + 3});
    canvas.sprite(engine_.kit("icon_power"), {power_right - 7, y + 3});
    y += 2;
    for (const auto& [path, vitals] : foes) {
        y += line_pitch;
        const TextStyle style = styles::body.in(path.guardian->boss ? colours::coral : colours::pale);
        int x = panel.x + rest_margin;
        canvas.text(say("rest.level", {{"level", path.level_index + 1}}), {x, y}, styles::quiet);
        x += 42;
        x += canvas.text(cast_name(say, path.guardian->id), {x, y}, style);
        if (path.good == Good::elite) {
            canvas.sprite(art_.emblem("mini/elite"), {x + 6, y + 3});
        }
        canvas.text(grouped(say, vitals.energy), {energy_right, y}, style.flush_right());
        canvas.text(grouped(say, vitals.power), {power_right, y}, style.flush_right());
    }
    // A boss that is next leaves room to name its tricks, which the items dialog explains.
    if (foes.size() == 1) {
        std::vector<std::string> tricks;
        for (const Trait* trick : guardian_traits(run_, foes.front().path)) {
            tricks.push_back(trait_name(say, *trick));
        }
        canvas.paragraph(joined(tricks, " · "),
                         {panel.x + rest_margin, y + line_pitch, panel.width - 2 * rest_margin, 2 * line_pitch},
                         styles::body.in(colours::lilac));
    }
}

} // namespace breath
