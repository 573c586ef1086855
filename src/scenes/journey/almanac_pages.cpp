#include "scenes/journey/almanac_pages.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "journey/random_streams.hpp"
#include "scenes/common/run_terms.hpp"
#include "scenes/common/speech.hpp"
#include "scenes/common/tooltips.hpp"
#include "scenes/journey/journey_scene.hpp"
#include "session/duel_setup.hpp"

namespace breath {
namespace {

constexpr Rect page{304, 8, 330, 330};
constexpr Rect entry_text_area{318, 200, 302, 130};
constexpr Rect child_cover{315, 19, 308, 112};
constexpr Point child_feet{469, 121};
constexpr Rect hero_page_cover{315, 19, 308, 140};
constexpr Rect page_card{page.centre().x - 110, 70, 220, 200};
/// Numbers that depend on power are shown for this power, so that they read as percentages.
constexpr int sample_power = 100;
constexpr int trait_title_height = 14;
constexpr int tier_medal_pitch = 30;
constexpr double faded = 0.35;

int land_index_of(const Content& content, const Foe& foe) {
    const auto is_home = [&foe](const Land& land) {
        return has_entry(land.bosses, &foe) || has_entry(land.foes, &foe);
    };
    return static_cast<int>(std::ranges::find_if(content.lands, is_home) - content.lands.begin());
}

/// Its hero is the one that the endings are told of.
const RunRecord* latest_win(const Journal& journal, const Content& content) {
    const auto found = std::find_if(journal.history.rbegin(), journal.history.rend(), [&](const RunRecord& record) {
        return record.won && find_id(content.heroes, record.hero) != nullptr;
    });
    return found != journal.history.rend() ? &*found : nullptr;
}

} // namespace

AlmanacPages::AlmanacPages(Engine& engine, const LoadoutArt& art, JourneyStore& journey, const Content& content)
    : engine_(engine), art_(art), journey_(journey), content_(content), locked_items_(journey.locked_items()),
      feat_art_(engine, art, journey.career()), map_view_(engine, art), cover_(engine), likenesses_(engine.atlases),
      children_(engine.atlases.load("children")), tellers_(engine.atlases.load("tellers")),
      hud_(engine.atlases.load("duel_hud")) {}

bool AlmanacPages::is_known(Chapter chapter, const AlmanacSection::Entry& entry) const {
    switch (chapter) {
    case Chapter::endings:
        return journey_.journal().endings.contains(entry.id);
    case Chapter::feats:
        return feat_art_.is_earned(content_.feats[entry.index]);
    case Chapter::heroes:
        return journey_.unlocked(content_.heroes[entry.index]);
    default:
        return journey_.journal().met.contains(entry.id);
    }
}

void AlmanacPages::open(Chapter chapter, const AlmanacSection::Entry& entry) {
    std::string figure;
    if (chapter == Chapter::heroes || (chapter == Chapter::creatures && is_known(chapter, entry))) {
        figure = entry.id;
    } else if (chapter == Chapter::feats && content_.feats[entry.index].hero != nullptr) {
        figure = content_.feats[entry.index].hero->id;
    }
    if (figure.empty()) {
        fighter_.reset();
    } else if (!fighter_ || fighter_->id() != figure) {
        fighter_.emplace(engine_, figure).flourish();
    }
}

const Feat* AlmanacPages::lock_on(const Item& item) const {
    return has_entry(locked_items_, &item) ? locking_feat(journey_.journal(), content_, item) : nullptr;
}

const Feat* AlmanacPages::lock_on(const Hero& hero) const {
    return journey_.unlocked(hero) ? nullptr : locking_feat(journey_.journal(), content_, hero);
}

const Clip& AlmanacPages::child_clip(const Teller& child, std::string_view name) const {
    return children_->clip(std::to_string(child.look).append("/").append(name));
}

void AlmanacPages::draw_tile(Chapter chapter, const AlmanacSection::Entry& entry, bool is_open) const {
    Canvas& canvas = engine_.canvas;
    const Point centre = entry.area.centre();
    const bool known = is_known(chapter, entry);
    if (chapter == Chapter::feats) {
        draw_feat_tile(content_.feats[entry.index], entry.area);
    } else if (chapter == Chapter::heroes) {
        draw_hero_tile(content_.heroes[entry.index], entry.area);
    } else if (chapter == Chapter::endings) {
        const Teller& child = content_.children[entry.index];
        canvas.box(art_.planning("mat"), {entry.area.x - 5, entry.area.bottom() + 1, entry.area.width + 10, 7});
        if (known) {
            draw_medallion(engine_, *hud_, portrait_of(*tellers_, child), centre);
            canvas.sprite(art_.emblem("ending"), centre + Point{17, 17});
        } else {
            canvas.sprite(portrait_of(*tellers_, child), centre, {.time = 0, .opacity = faded});
        }
    } else if (chapter == Chapter::items && lock_on(content_.items[entry.index]) != nullptr) {
        canvas.sprite(art_.icon(content_.items[entry.index]), centre, {.opacity = faded});
        canvas.sprite(art_.trail("icon_lock"), centre + Point{8, 8});
    } else if (!known) {
        canvas.sprite(art_.trail("unknown"), centre);
    } else if (chapter == Chapter::creatures) {
        const Clip& clip = likenesses_.clip(entry.id, is_open ? "walk" : "idle");
        canvas.sprite(clip, feet_to_centre(clip, {centre.x, entry.area.bottom() - 5}, false));
    } else if (chapter == Chapter::children) {
        canvas.sprite(child_clip(content_.children[entry.index], "face"), centre);
    } else {
        canvas.sprite(chapter == Chapter::items ? art_.icon(content_.items[entry.index])
                                                : art_.icon(content_.charms[entry.index]),
                      centre);
    }
}

void AlmanacPages::draw_feat_tile(const Feat& feat, const Rect& area) const {
    const bool earned = feat_art_.is_earned(feat);
    if (earned) {
        engine_.canvas.box(engine_.kit("button_primary"), area);
    }
    engine_.canvas.sprite(feat_art_.picture(feat), area.centre() - Point{0, earned ? 0 : 2},
                          {.window = area.inset(2), .time = 0, .opacity = earned ? 1 : 2 * faded});
    if (earned) {
        engine_.canvas.sprite(art_.trail("icon_star"), {area.right() - 7, area.bottom() - 7});
    } else {
        feat_art_.draw_thin_bar(feat, {area.x + 4, area.bottom() - 7, area.width - 8, 3});
    }
}

void AlmanacPages::draw_hero_tile(const Hero& hero, const Rect& area) const {
    Canvas& canvas = engine_.canvas;
    const Strings& say = engine_.strings;
    const Journal& journal = journey_.journal();
    const int middle = area.centre().y;
    const int best = highest_tier_won(journal, hero);
    const bool is_locked = lock_on(hero) != nullptr;
    const char* standing = is_locked                           ? "almanac.hero_locked"
                           : best > 0                          ? "almanac.best_tier"
                           : journal.tiers.contains(hero.id)   ? "almanac.won_hard"
                           : journal.winners.contains(hero.id) ? "almanac.has_won"
                                                               : "almanac.no_win";
    canvas.sprite(likenesses_.portrait(hero.id), {area.x + 21, middle}, {.time = 0, .opacity = is_locked ? faded : 1});
    canvas.text(cast_name(say, hero.id), {area.x + 44, middle - 9}, styles::heading.within(area.width - 78));
    canvas.text(say(standing, {{"tier", best}, {"hard", trait_name(say, content_.hardest_difficulty())}}),
                {area.x + 44, middle + 3}, styles::body.in(colours::cream));
    const Point end{area.right() - 19, middle};
    is_locked ? canvas.sprite(art_.trail("icon_lock"), end) : art_.draw_emblem(tier_emblem(best), end);
}

void AlmanacPages::draw_page(Chapter chapter, const AlmanacSection::Entry& entry) const {
    engine_.canvas.box(engine_.kit("panel"), page);
    const bool is_locked_item = chapter == Chapter::items && lock_on(content_.items[entry.index]) != nullptr;
    if (chapter < Chapter::endings && !is_locked_item && !is_known(chapter, entry)) {
        engine_.canvas.sprite(art_.trail("unknown"), page.centre() - Point{0, 20});
        engine_.canvas.text(engine_.strings("almanac.unknown"), page.centre(), styles::quiet.centred());
        return;
    }
    switch (chapter) {
    case Chapter::creatures:
        return draw_creature(content_.foes[entry.index]);
    case Chapter::items:
        return draw_item(content_.items[entry.index]);
    case Chapter::charms:
        return draw_charm(content_.charms[entry.index]);
    case Chapter::children:
        return draw_child(content_.children[entry.index]);
    case Chapter::endings:
        return draw_ending(content_.children[entry.index]);
    case Chapter::feats:
        return draw_feat(content_.feats[entry.index]);
    case Chapter::heroes:
        return draw_hero(content_.heroes[entry.index]);
    }
}

int AlmanacPages::draw_title(const std::string& character, int top) const {
    Canvas& canvas = engine_.canvas;
    const int name_end =
        canvas.text(cast_name(engine_.strings, character), {entry_text_area.x, top}, styles::title) + 8;
    canvas.text(engine_.strings("cast." + character + ".epithet"), {entry_text_area.x + name_end, top + 7},
                styles::quiet);
    return top + 22;
}

int AlmanacPages::draw_trait(const Clip& icon, const std::string& title, const std::string& text, int top) const {
    art_.draw_icon_text(icon, title, {entry_text_area.x, top}, styles::bold.in(colours::lilac));
    top += trait_title_height;
    return top + engine_.canvas.paragraph(text,
                                          {entry_text_area.x, top, entry_text_area.width, page.bottom() - 4 - top},
                                          styles::body.in(colours::silver));
}

void AlmanacPages::draw_lock(const Feat& feat, int top) const {
    const Rect plate{entry_text_area.x - 4, top, entry_text_area.width + 8, FeatArt::row_height + 8};
    engine_.canvas.box(engine_.kit("field"), plate);
    feat_art_.draw_row(feat, art_.trail("icon_lock"), plate.corner() + Point{0, 4}, plate.width - 6);
}

void AlmanacPages::draw_creature(const Foe& foe) const {
    Canvas& canvas = engine_.canvas;
    const Strings& say = engine_.strings;
    const std::string lore = say("cast." + foe.id + ".lore");
    std::vector<TraitTooltip> tricks;
    int height = 22 + canvas.height(lore, entry_text_area.width) + 5;
    for (const Trait& trick : foe.tricks) {
        tricks.push_back(trait_tooltip(say, trick, foe_holder(sample_power)));
        height += trait_title_height + canvas.height(tricks.back().text_with_timing(), entry_text_area.width) + 3;
    }
    // A boss's tricks take room from its picture, which loses its feet.
    int y = std::min(entry_text_area.y, entry_text_area.bottom() - height);
    if (fighter_) {
        cover_.draw_within(*fighter_, land_index_of(content_, foe),
                           {page.x + 11, page.y + 11, page.width - 22, y - page.y - 18});
    }
    y = draw_title(foe.id, y);
    y += canvas.paragraph(lore, {entry_text_area.x, y, entry_text_area.width, page.bottom() - y}) + 5;
    canvas.text(say("almanac.at_power", {{"power", sample_power}}), {entry_text_area.right(), y},
                styles::quiet.flush_right());
    for (const TraitTooltip& trick : tricks) {
        y = draw_trait(likenesses_.clip(foe.id, "emblem"), trick.name, trick.text_with_timing(), y) + 3;
    }
}

void AlmanacPages::draw_item(const Item& item) const {
    constexpr Point grid{page.centre().x - NumberMapView::grid_width / 2, 126};
    art_.draw_card(held(item), sample_holder(content_, sample_power),
                   {entry_text_area.x, page.y + 16, entry_text_area.width, 84});
    if (const Feat* feat = lock_on(item)) {
        engine_.canvas.text(engine_.strings("almanac.item_locked"), {page.centre().x, grid.y - 14},
                            styles::warning.centred());
        const Rect card{page_card.x, grid.y + 2, page_card.width, 170};
        feat_art_.draw_card(*feat, card);
        feat_art_.draw_progress(*feat, {card.centre().x, card.bottom() - 40}, card.width - 50);
        return;
    }
    engine_.canvas.text(engine_.strings("almanac.alone", {{"power", sample_power}}), {page.centre().x, grid.y - 14},
                        styles::body.in(colours::sky).centred());
    if (const HeldItems alone{held(item)}; item_map_.items != alone) {
        const Vitals vitals{.energy = sample_power, .power = sample_power};
        item_map_ = number_map(practice_duel(content_.breath, {.items = alone}, vitals));
    }
    map_view_.draw_grid(item_map_, {.slot = 0}, grid);
}

void AlmanacPages::draw_charm(const Charm& charm) const {
    constexpr Point picture{page_card.centre().x, page_card.y + 48};
    Canvas& canvas = engine_.canvas;
    canvas.box(art_.planning("charm_card_lit"), page_card);
    canvas.sprite(art_.planning("halo"), picture);
    canvas.sprite(art_.icon(charm), picture);
    canvas.text(trait_name(engine_.strings, charm), picture + Point{0, 42}, styles::heading.centred());
    canvas.paragraph(trait_text(engine_.strings, charm, sample_holder(content_, sample_power)),
                     {page_card.x + 16, picture.y + 60, page_card.width - 32, 7 * line_pitch}, styles::body.centred());
}

void AlmanacPages::draw_child(const Teller& child) const {
    Canvas& canvas = engine_.canvas;
    const Strings& say = engine_.strings;
    cover_.draw_paper(child.look, child_cover, child_feet);
    canvas.sprite(child_clip(child, "cheer"), child_feet);
    int y = child_cover.bottom() + 9;
    canvas.text(teller_name(say, child), {entry_text_area.x, y}, styles::title);
    y += 22;
    y += canvas.paragraph(say("child." + child.id + ".offer"),
                          {entry_text_area.x, y, entry_text_area.width, 3 * line_pitch});
    const LevelDef& second_land = content_.main_mode().levels.at(
        std::min<std::size_t>(content_.main_mode().levels_per_land(), content_.main_mode().levels.size() - 1));
    y = draw_trait(art_.trail("icon_star"), say("almanac.boon", {{"name", trait_name(say, child.boon)}}),
                   trait_text(say, child.boon, {sample_power, &second_land}), y + 8);
    draw_trait(art_.trail("icon_crown"), say("almanac.dare", {{"name", trait_name(say, child.dare)}}),
               trait_tooltip(say, child.dare, foe_holder(sample_power)).text_with_timing(), y + 8);
}

void AlmanacPages::draw_ending(const Teller& child) const {
    constexpr Rect paper{hero_page_cover.x, hero_page_cover.bottom() + 26, hero_page_cover.width, 140};
    constexpr Point feet{hero_page_cover.centre().x, hero_page_cover.bottom() - 11};
    constexpr Rect words{paper.x + 18, paper.y + 46, paper.width - 36, paper.height - 52};
    Canvas& canvas = engine_.canvas;
    const Strings& say = engine_.strings;
    const Argument teller{"child", teller_name(say, child)};
    const bool is_heard = journey_.journal().endings.contains(child.id);
    cover_.draw_paper(child.look, hero_page_cover, feet);
    canvas.sprite(is_heard ? child_clip(child, "cheer") : art_.trail("unknown"), feet - Point{0, is_heard ? 0 : 44});
    canvas.box(engine_.kit(is_heard ? "note" : "field"), paper);
    draw_medallion(engine_, *hud_, portrait_of(*tellers_, child), {paper.centre().x, paper.y - 1});
    const TextStyle ink =
        is_heard ? TextStyle{Face::bold, colours::wine, colours::none, colours::none} : styles::heading;
    canvas.text(say("almanac.told_by", {teller}), {paper.centre().x, paper.y + 28}, ink.centred());
    if (!is_heard) {
        canvas.paragraph(say("almanac.not_heard", {teller}), words, styles::quiet.centred());
        return;
    }
    const RunRecord* win = latest_win(journey_.journal(), content_);
    const Land& land = *content_.main_mode().lands.back();
    const auto met = std::ranges::find_if(
        land.bosses, [this](const Foe* boss) { return journey_.journal().met.contains(boss->id); });
    const Foe& boss = met != land.bosses.end() ? **met : *land.bosses.front();
    canvas.paragraph(say("child." + child.id + ".ending",
                         {{"hero", cast_name(say, win != nullptr ? win->hero : content_.heroes.front().id)},
                          {"land", say("land." + land.id + ".name")},
                          {"foe", cast_name(say, boss.id)}}),
                     words, styles::printed.centred());
}

void AlmanacPages::draw_feat(const Feat& feat) const {
    constexpr Rect card{page_card.x, page.y + 14, page_card.width, 140};
    Canvas& canvas = engine_.canvas;
    feat_art_.draw_card(feat, card);
    feat_art_.draw_progress(feat, {card.centre().x, card.bottom() - 31}, card.width - 50);
    const Rect room{entry_text_area.x, card.bottom() + 28, entry_text_area.width, page.bottom() - card.bottom() - 36};
    const Holder holder = sample_holder(content_, sample_power);
    int height = 0;
    for (const Item* item : feat.items) {
        height += art_.full_card_height(held(*item), holder, room.width) + 8;
    }
    const bool has_room_for_all = feat.hero != nullptr ? feat.items.empty() : height > 0 && height <= room.height + 8;
    if (!has_room_for_all) {
        return feat_art_.draw_unlocks(feat, room);
    }
    canvas.text(engine_.strings(feat_art_.is_earned(feat) ? "almanac.unlocked" : "almanac.unlocks"),
                {page.centre().x, card.bottom() + 9}, styles::bold.in(colours::lilac).centred());
    if (fighter_) {
        cover_.draw_within(*fighter_, 0, {page_card.x, room.y - 6, page_card.width, room.height + 2});
        draw_tag(engine_, cast_name(engine_.strings, fighter_->id()), {page.centre().x, room.bottom() - 10},
                 styles::heading, page_card.width);
    }
    int y = room.y + (room.height - height) / 3;
    for (const Item* item : feat.items) {
        const int card_height = art_.full_card_height(held(*item), holder, room.width);
        art_.draw_card(held(*item), holder, {room.x, y, room.width, card_height});
        y += card_height + 8;
    }
}

void AlmanacPages::draw_hero(const Hero& hero) const {
    constexpr int foot = page.bottom() - 46;
    Canvas& canvas = engine_.canvas;
    const Strings& say = engine_.strings;
    const std::string lore = say("cast." + hero.id + ".lore");
    if (fighter_) {
        cover_.draw_within(*fighter_, static_cast<int>(&hero - content_.heroes.data()), hero_page_cover);
    }
    int y = draw_title(hero.id, hero_page_cover.bottom() + 8);
    y += canvas.paragraph(lore, {entry_text_area.x, y, entry_text_area.width, 4 * line_pitch}) + 6;
    const TraitTooltip gift =
        rotating_tooltip(say, pointers_to(hero.gifts), sample_holder(content_, hero.power), canvas.clock());
    draw_trait(likenesses_.clip(hero.id, "emblem"), gift.name, gift.text_with_timing(), y);
    if (const Feat* feat = lock_on(hero)) {
        return draw_lock(*feat, foot + 2);
    }
    const int tiers = static_cast<int>(content_.tiers.size());
    const int won = highest_tier_won(journey_.journal(), hero);
    const int middle = foot + 22;
    const int half = (tiers - 1) * tier_medal_pitch / 2;
    if (tiers > 0) {
        art_.draw_strap(page.centre().x - half - 22, page.centre().x + half + 18, middle);
    }
    for (int tier = 1; tier <= tiers; ++tier) {
        art_.draw_emblem(tier_emblem(tier <= won ? tier : 0),
                         {page.centre().x - half + (tier - 1) * tier_medal_pitch + 2, middle});
    }
}

} // namespace breath
