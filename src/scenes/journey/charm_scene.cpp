#include "scenes/journey/charm_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/common/changes.hpp"
#include "scenes/common/tooltips.hpp"
#include "scenes/journey/hints.hpp"

namespace breath {
namespace {

constexpr Rect charm_cards{6, 48, 388, 184};
constexpr int charm_card_gap = 6;
constexpr int charm_lift = 3;
constexpr int charm_margin = 8;
constexpr int charm_title_top = 70;
constexpr int charm_text_top = charm_title_top + 14;
constexpr int charm_change_height = 27;
constexpr Rect charm_hint{168, 262, 220, 0};

} // namespace

CharmScene::CharmScene(Context& context, JourneyStore& journey)
    : PlanningScene(context, journey), before_(number_map(run())) {
    for (int index = 0; index < std::ssize(run().charm_offer); ++index) {
        after_.push_back(number_map(run_after(run(), TakeCharm{index})));
    }
    card_height_ = needed_card_height();
    engine().audio.play("shrine");
}

void CharmScene::draw(Canvas& canvas) const {
    stage().draw(canvas);
    draw_ribbon(engine(), say("charms.choose"), {charm_cards.centre().x, 4}, charm_cards.width);
    for (std::size_t index = 0; index < after_.size(); ++index) {
        draw_card(canvas, index);
    }
    if (run().charms.empty()) {
        draw_hint(engine(), say("advice.charms"), charm_hint.corner(), charm_hint.width);
    }
    map_view().draw(after_.at(menu().focus_index()), {.before = &before_});
    loadout_art().draw_build(run(), NumberMapView::below.inset(3));
    stage().draw_over_panels(canvas);
}

void CharmScene::draw_card(Canvas& canvas, std::size_t index) const {
    const Charm& charm = *run().charm_offer.at(index);
    const bool focused = index == menu().focus_index();
    const Rect card = card_area(index).moved({0, focused ? -charm_lift : 0});
    const Point picture{card.centre().x, card.y + 36};
    canvas.box(loadout_art().planning(focused ? "charm_card_lit" : "charm_card"), card);
    canvas.sprite(loadout_art().planning("halo"), picture, {.time = focused ? std::nullopt : std::optional{0.0}});
    canvas.sprite(loadout_art().icon(charm), picture);
    const Rect words{card.x + charm_margin, card.y + charm_title_top, card.width - 2 * charm_margin, 0};
    const std::string title = trait_name(engine().strings, charm);
    const bool fits_bold = canvas.width(title, Face::bold) <= words.width;
    canvas.text(title, {picture.x, words.y}, (fits_bold ? styles::heading : styles::body.in(colours::gold)).centred());
    canvas.paragraph(trait_text(engine().strings, charm, hero_holder(run())),
                     {words.x, card.y + charm_text_top, words.width, 6 * line_pitch}, styles::body.centred());
    // Many charms help in ways that the typical hit does not count, so one that leaves it alone says nothing of it.
    if (const std::int64_t after = after_.at(index).typical_hit; after != before_.typical_hit) {
        canvas.text(say("numbers.typical"), {picture.x, card.bottom() - charm_change_height}, styles::quiet.centred());
        draw_change(engine(), before_.typical_hit, after, {picture.x, card.bottom() - 16}, Align::centre);
    }
    if (focused) {
        canvas.box(engine().kit("focus_ring"), card.inset(-3));
    }
}

std::vector<Control> CharmScene::controls() {
    std::vector<Control> all;
    all.reserve(after_.size());
    for (int index = 0; index < std::ssize(after_); ++index) {
        all.push_back({.id = "charms.take",
                       .look = Look::pick,
                       .area = card_area(index),
                       .verb = "charms.take",
                       .on_confirm = [this, index] { choose(TakeCharm{index}); }});
    }
    return all;
}

void CharmScene::present(const Command& command) {
    constexpr double reading_seconds = 1.5;
    timeline().wait(reading_seconds);
    show_pick(card_area(std::get<TakeCharm>(command).index), [this, command] { perform(command); });
}

void CharmScene::perform(const Command& command) {
    const Rect card = card_area(std::get<TakeCharm>(command).index);
    celebrate("boon", {card.centre().x, card.y + 36});
    issue_and_leave(command);
}

Rect CharmScene::card_area(std::size_t index) const {
    const int count = static_cast<int>(after_.size());
    const int pitch = (charm_cards.width + charm_card_gap) / std::max(count, 2);
    const int left = charm_cards.x + (charm_cards.width + charm_card_gap - count * pitch) / 2;
    return {left + static_cast<int>(index) * pitch, charm_cards.centre().y - card_height_ / 2, pitch - charm_card_gap,
            card_height_};
}

int CharmScene::needed_card_height() const {
    int height = 0;
    for (std::size_t index = 0; index < after_.size(); ++index) {
        const std::string text = trait_text(engine().strings, *run().charm_offer.at(index), hero_holder(run()));
        const int text_height = engine().canvas.height(text, card_area(index).width - 2 * charm_margin);
        const int change_height = after_[index].typical_hit != before_.typical_hit ? charm_change_height : 0;
        height = std::max(height, charm_text_top + text_height + change_height + 2 * charm_margin);
    }
    return std::min(height, charm_cards.height);
}

} // namespace breath
