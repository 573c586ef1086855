#include "scenes/journey/past_run_scene.hpp"

#include <numeric>

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/layout.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/common/router.hpp"
#include "scenes/journey/feat_art.hpp"
#include "scenes/journey/record_words.hpp"
#include "scenes/journey/replay_scene.hpp"

namespace breath {
namespace {

constexpr Rect story_panel{6, 6, 240, 308};
constexpr Rect story_cover{17, 17, 218, 134};
constexpr Rect story_words{20, 160, 212, 0};
constexpr Rect build_panel{250, 6, 384, 308};
constexpr Rect build_room{264, 18, 356, 286};
constexpr Rect past_buttons{6, 318, 628, 22};
constexpr std::size_t most_bars = recorded_shares;
constexpr int bar_pitch = 25;
constexpr int bar_left = 30;

} // namespace

PastRunScene::PastRunScene(Context& context, JourneyStore& journey, RunRecord record)
    : DepartureScene(context, journey), record_(std::move(record)), loadout_art_(engine()), cover_(engine()),
      shares_(damage_shares()), stage_(engine().atlases.load("stage_glade")) {
    if (find_id(context.content.heroes, record_.hero) != nullptr) {
        pose_.emplace(engine(), record_.hero, record_.won ? "victory" : "idle");
    }
    set_sound("glade", "fire");
}

std::vector<PastRunScene::Share> PastRunScene::damage_shares() const {
    std::vector<Share> shares;
    for (const auto& [id, damage] : record_.damage) {
        const Item* item = find_id(context().content.items, id);
        const Clip& icon =
            item != nullptr ? loadout_art_.icon(*item) : loadout_art_.trail(id.empty() ? "power" : "unknown");
        shares.push_back(
            {&icon, id.empty() ? say("past.own_power") : name_or_id(engine().strings, "item." + id, id), damage});
    }
    std::ranges::stable_sort(shares, std::greater{}, &Share::damage);
    if (shares.size() > most_bars || record_.other_damage > 0) {
        Share others{&loadout_art_.trail("satchel"), say("past.others"), record_.other_damage};
        for (; shares.size() >= most_bars; shares.pop_back()) {
            others.damage += shares.back().damage;
        }
        shares.push_back(others);
    }
    return shares;
}

void PastRunScene::draw(Canvas& canvas) const {
    stage_.draw(canvas);
    draw_story(canvas);
    draw_build(canvas);
    menu().draw();
}

void PastRunScene::draw_story(Canvas& canvas) const {
    const Strings& strings = engine().strings;
    const Content& content = context().content;
    const RunStats& stats = record_.stats;
    const int land =
        (stats.levels - (record_.won && record_.beaten_by.empty() ? 1 : 0)) / content.main_mode().levels_per_land();
    canvas.box(engine().kit("panel"), story_panel);
    if (pose_) {
        cover_.draw_within(*pose_, land, story_cover);
    } else {
        cover_.draw_paper(land, story_cover, {story_cover.centre().x, story_cover.bottom()});
    }
    if (const std::string emblem = emblem_of(record_, content); !emblem.empty()) {
        loadout_art_.draw_emblem(emblem, {story_words.right() - 12, story_words.y + 6});
    }
    canvas.text(hero_name(strings, record_), story_words.corner(), styles::title.within(story_words.width - 28));
    int y = story_words.y + 21;
    canvas.text(terms_name(strings, record_), {story_words.x, y}, styles::quiet.within(story_words.width));
    canvas.text(result_text(strings, record_), {story_words.x, y + line_pitch},
                styles::body.in(record_.won ? colours::gold : colours::pale).within(story_words.width));
    y += 2 * line_pitch + 8;
    canvas.fill({story_words.x, y - 7, story_words.width, 1}, colours::bark);
    const std::array<std::pair<const char*, std::string>, 7> figures{{
        {"summary.score", in_full_below(strings, record_.score)},
        {"summary.levels", grouped(strings, stats.levels)},
        {"summary.duels", grouped(strings, stats.duels_won)},
        {"summary.best_hit", in_full_below(strings, stats.best_round)},
        {"summary.combo", std::to_string(stats.best_combo)},
        {"history.date", date_text(strings, record_.date)},
        {record_.daily ? "summary.daily_seed" : "journey.seed", std::to_string(record_.seed)},
    }};
    for (const auto& [key, value] : figures) {
        canvas.text(say(key), {story_words.x, y}, styles::quiet);
        canvas.text(value, {story_words.right(), y}, styles::bold.flush_right());
        y += line_pitch + 1;
    }
}

void PastRunScene::draw_build(Canvas& canvas) const {
    const Content& content = context().content;
    canvas.box(engine().kit("panel"), build_panel);
    // Every run has an item, so a record with none is from before belts were recorded.
    if (record_.belt.empty()) {
        canvas.sprite(loadout_art_.trail("belt"), build_room.centre() - Point{0, 30});
        canvas.paragraph(say("past.too_old"),
                         {build_room.x + 50, build_room.centre().y - 6, build_room.width - 100, 60},
                         styles::quiet.centred());
        return;
    }
    const HeldItems belt = belt_of(record_, content);
    const Charms charms = charms_of(record_, content);
    loadout_art_.draw_build(belt, std::max(static_cast<int>(belt.size()), content.trail.belt), charms, build_room);
    draw_damage(canvas, build_room.y + (charms.empty() ? 44 : 68));
}

void PastRunScene::draw_damage(Canvas& canvas, int top) const {
    const auto add = [](double sum, const Share& share) { return sum + static_cast<double>(share.damage); };
    const double total = std::accumulate(shares_.begin(), shares_.end(), 0.0, add);
    const int heading_width = canvas.text(say("past.damage"), {build_room.x, top}, styles::heading) + 6;
    canvas.fill({build_room.x + heading_width, top + 3, build_room.width - heading_width, 1}, colours::bark);
    top += 14;
    if (total <= 0) {
        canvas.text(say("past.no_damage"), {build_room.centre().x, top + 30}, styles::quiet.centred());
        return;
    }
    const auto longest = static_cast<double>(std::ranges::max(shares_, {}, &Share::damage).damage);
    for (const auto& [icon, name, damage] : shares_) {
        const auto dealt = static_cast<double>(damage);
        canvas.sprite(*icon, {build_room.x + 12, top + 11});
        canvas.text(name, {build_room.x + bar_left, top + 1}, styles::body.within(200));
        canvas.text(in_full_below(engine().strings, damage), {build_room.right() - 36, top + 1},
                    styles::bold.flush_right());
        canvas.text(say("options.percent", {{"number", nearest(100 * dealt / total)}}), {build_room.right(), top + 1},
                    styles::quiet.flush_right());
        draw_gauge(canvas, loadout_art_, {build_room.x + bar_left, top + 12, build_room.width - bar_left, 9},
                   dealt / longest);
        top += bar_pitch;
    }
}

std::vector<Control> PastRunScene::controls() {
    Row row{past_buttons, 4};
    std::vector<Control> all{button(row.next(story_panel.width), "past.watch", "icon_eye", [this] { watch(); }),
                             button(row.next(260), "past.again", "icon_die", [this] { play_again(); }),
                             back_button(row.rest())};
    return all;
}

void PastRunScene::watch() {
    try {
        replace_all([&shared = context(), &store = journey(), replay = journey().replay_of(record_)] {
            store.start_replay(replay);
            return std::make_unique<ReplayScene>(shared, store, Screen::past_run);
        });
    } catch (const Error& error) {
        explain(error.message());
    }
}

void PastRunScene::play_again() {
    if (const std::optional<RunSetup> setup = setup_of(record_, context().content)) {
        set_out(*setup);
    } else {
        explain({"past.not_playable"});
    }
}

} // namespace breath
