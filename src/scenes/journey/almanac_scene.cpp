#include "scenes/journey/almanac_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/layout.hpp"
#include "journey/random_streams.hpp"
#include "scenes/common/cycled.hpp"
#include "scenes/common/tooltips.hpp"
#include "scenes/journey/journey_scene.hpp"
#include "session/duel_setup.hpp"

namespace breath {
namespace {

constexpr Rect index_panel{6, 30, 294, 308};
constexpr Rect chapter_area{20, 54, 266, 20};
constexpr Rect page{304, 8, 330, 330};
constexpr Rect entry_text_area{318, 200, 302, 130};
constexpr Point picture_place{469, 186};
constexpr std::array chapter_keys{"almanac.creatures", "almanac.items", "almanac.children"};
constexpr std::array<Tiles, 3> chapter_tiles{
    {{{40, 88, 52, 52}, 4, 6}, {{18, 98, 32, 32}, 8, 2}, {{40, 110, 52, 52}, 4, 6}}};
constexpr std::array<std::size_t, 3> section_sizes{16, 48, 12};
/// Numbers that depend on power are shown for this power, so that they read as percentages.
constexpr int sample_power = 100;

} // namespace

AlmanacScene::AlmanacScene(Context& context, JourneyStore& journey, const Content& content)
    : GameScene(context), journey_(journey), content_(content), loadout_art_(engine()),
      tellers_(engine().atlases.load("tellers")), children_(engine().atlases.load("children")),
      stage_(engine().atlases.load("stage_glade")), section_(context.menus.almanac_section) {
    for (const Foe& foe : content_.foes) {
        portraits_.push_back(engine().atlases.load(foe.id + "_map"));
    }
    const std::array lengths{content_.foes.size(), content_.items.size(), content_.children.size()};
    for (std::size_t chapter = 0; chapter < lengths.size(); ++chapter) {
        for (std::size_t first = 0; first < lengths.at(chapter); first += section_sizes.at(chapter)) {
            sections_.push_back({static_cast<Chapter>(chapter), first});
        }
    }
    open_ = sections_.at(section_).first;
    keep_place_as(Screen::almanac);
    set_sound("glade", "fire");
}

void AlmanacScene::update(double seconds) {
    stage_.advance(seconds);
    open_ = menu().focus_index() > 0 ? sections_.at(section_).first + menu().focus_index() - 1 : open_;
    const bool shows_fighter = chapter() == Chapter::creatures && met(content_.foes.at(open_).id);
    fighter_ = shows_fighter ? engine().atlases.load(content_.foes[open_].id) : nullptr;
}

void AlmanacScene::draw(Canvas& canvas) const {
    stage_.draw(canvas);
    draw_titled_panel(engine(), index_panel, say("almanac.name"));
    canvas.box(engine().kit("panel"), page);
    menu().draw();
    const std::vector<Entry> all = entries();
    const auto known = std::count_if(all.begin(), all.end(), [this](const Entry& entry) { return met(entry.id); });
    canvas.text(say("almanac.met", {{"count", known}, {"total", all.size()}}),
                {index_panel.centre().x, index_panel.bottom() - 18}, styles::quiet.centred());
    if (!met(all.at(open_).id)) {
        canvas.sprite(loadout_art_.trail("unknown"), page.centre() - Point{0, 20});
        canvas.text(say("almanac.unknown"), page.centre(), styles::quiet.centred());
    } else if (chapter() == Chapter::creatures) {
        draw_creature(canvas, content_.foes[open_]);
    } else if (chapter() == Chapter::items) {
        draw_item(canvas, content_.items[open_]);
    } else {
        draw_child(canvas, content_.children[open_]);
    }
}

void AlmanacScene::draw_creature(Canvas& canvas, const Foe& foe) const {
    const Strings& strings = engine().strings;
    if (fighter_) {
        canvas.sprite(fighter_->clip("shadow"), picture_place);
        canvas.sprite(fighter_->clip("idle"), picture_place, {.window = page.inset(6)});
    }
    const int name_right =
        entry_text_area.x + canvas.text(cast_name(strings, foe.id), entry_text_area.corner(), styles::title);
    canvas.text(say("cast." + foe.id + ".epithet"), {name_right + 8, entry_text_area.y + 7}, styles::quiet);
    canvas.paragraph(say("cast." + foe.id + ".lore"),
                     {entry_text_area.x, entry_text_area.y + 22, entry_text_area.width, 4 * line_pitch});
    const TraitTooltip trick =
        rotating_tooltip(strings, pointers_to(foe.tricks), foe_holder(sample_power), canvas.clock());
    loadout_art_.draw_icon_text(portraits_[open_]->clip("emblem"), trick.name,
                                {entry_text_area.x, entry_text_area.y + 75}, styles::bold.in(colours::lilac));
    canvas.text(say("almanac.at_power", {{"power", sample_power}}), {entry_text_area.right(), entry_text_area.y + 75},
                styles::quiet.flush_right());
    canvas.paragraph(trick.text_with_timing(),
                     {entry_text_area.x, entry_text_area.y + 90, entry_text_area.width, 3 * line_pitch},
                     styles::body.in(colours::silver));
}

void AlmanacScene::draw_item(Canvas& canvas, const Item& item) const {
    constexpr Tiles numbers{{entry_text_area.x + 1, 112, 30, 19}, 10, 0};
    loadout_art_.draw_card(item, sample_holder(content_, sample_power),
                           {entry_text_area.x, page.y + 18, entry_text_area.width, LoadoutArt::card_height});
    canvas.text(say("almanac.at_power", {{"power", sample_power}}), {entry_text_area.right(), page.y + 18},
                styles::quiet.flush_right());
    canvas.text(say("almanac.fires_on"), {page.centre().x, numbers.first.y - 18}, styles::heading.centred());
    for (int number = 1; number <= max_roll; ++number) {
        const Rect cell = numbers[number - 1];
        const bool fires = item.fires_on(number);
        if (fires) {
            canvas.box(engine().kit("button_focus"), cell);
        }
        canvas.text(std::to_string(number), cell.centre() - Point{0, 3},
                    (fires ? styles::heading : styles::body.in(colours::slate)).centred());
    }
}

void AlmanacScene::draw_child(Canvas& canvas, const Teller& child) const {
    const Strings& strings = engine().strings;
    canvas.sprite(children_->clip(std::to_string(child.look).append("/cheer")), picture_place - Point{0, 30});
    canvas.text(teller_name(strings, child), entry_text_area.corner(), styles::title);
    canvas.paragraph(say("child." + child.id + ".offer"),
                     {entry_text_area.x, entry_text_area.y + 22, entry_text_area.width, 3 * line_pitch});
    loadout_art_.draw_icon_text(loadout_art_.trail("icon_star"), say("child." + child.id + ".boon"),
                                {entry_text_area.x, entry_text_area.y + 64}, styles::bold.in(colours::lilac));
    const LevelDef& second_land = content_.main_mode().levels.at(
        std::min<std::size_t>(content_.main_mode().levels_per_land(), content_.main_mode().levels.size() - 1));
    canvas.paragraph(trait_text(strings, child.boon, {sample_power, &second_land}),
                     {entry_text_area.x, entry_text_area.y + 79, entry_text_area.width, 3 * line_pitch},
                     styles::body.in(colours::silver));
}

std::vector<Control> AlmanacScene::controls() {
    const auto turn = [this](int step) {
        section_ = cycled(section_, step, sections_.size());
        open_ = sections_.at(section_).first;
        engine().audio.play("page");
    };
    const auto kind = static_cast<std::size_t>(chapter());
    const std::size_t first = sections_.at(section_).first;
    const std::size_t room = section_sizes.at(kind);
    const std::vector<Entry> listed = entries();
    std::string title = say(chapter_keys.at(kind));
    if (listed.size() > room) {
        title += ' ' + std::to_string(first / room + 1);
    }
    std::vector<Control> all{
        {.id = "almanac-section", .look = Look::choice, .area = chapter_area, .value = title, .on_adjust = turn}};
    for (std::size_t index = first; index < std::min(first + room, listed.size()); ++index) {
        all.push_back({.id = "entry:" + listed[index].id,
                       .look = Look::pick,
                       .area = chapter_tiles.at(kind)[index - first],
                       .icon = met(listed[index].id) ? listed[index].picture : &loadout_art_.trail("unknown")});
    }
    return all;
}

std::vector<AlmanacScene::Entry> AlmanacScene::entries() const {
    std::vector<Entry> all;
    const auto list = [&](const auto& objects, const auto& picture_of) {
        all.reserve(objects.size());
        for (const auto& object : objects) {
            all.push_back({object.id, &picture_of(object)});
        }
    };
    if (chapter() == Chapter::creatures) {
        list(content_.foes,
             [&](const Foe& /*foe*/) -> const Clip& { return portraits_[all.size()]->clip("portrait"); });
    } else if (chapter() == Chapter::items) {
        list(content_.items, [&](const Item& item) -> const Clip& { return loadout_art_.icon(item); });
    } else {
        list(content_.children, [&](const Teller& child) -> const Clip& {
            return children_->clip(std::to_string(child.look).append("/face"));
        });
    }
    return all;
}

bool AlmanacScene::met(const std::string& id) const {
    return journey_.journal().met.contains(id);
}

} // namespace breath
