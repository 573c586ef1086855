#include "scenes/tournament/bracket_scene.hpp"

#include "base/text.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/common/cycled.hpp"
#include "scenes/common/particles.hpp"
#include "scenes/common/show_options_scene.hpp"
#include "scenes/duel/seats.hpp"
#include "scenes/tournament/manage_scene.hpp"
#include "scenes/tournament/podium_scene.hpp"
#include "scenes/tournament/toss_scene.hpp"
#include "scenes/tournament/tournament_text.hpp"
#include "session/tournament_names.hpp"

namespace breath {
namespace {

constexpr Rect next_match_panel{187, 20, 266, 62};
constexpr std::array<Rect, 2> next_match_names{{{194, 36, 104, 24}, {342, 36, 104, 24}}};
constexpr Rect champion_name{194, 41, 252, 32};
constexpr Rect onward_button{250, 285, 140, 24};
constexpr Rect host_buttons{194, 315, 252, 20};
constexpr Rect page_area{510, 1, 126, 17};
constexpr double opening_seconds = 0.3;
constexpr double arrival_seconds = 0.8;
constexpr double page_turn_seconds = 1.5;

} // namespace

BracketScene::BracketScene(Context& context, TournamentStore& store)
    : TournamentScene(context, store), view_(engine(), context.content, store.get()),
      hud_(engine().atlases.load("duel_hud")), effects_(engine().atlases.load("effects")),
      stage_(engine().atlases.load("stage_arena")) {
    set_sound("glade");
    add_fireflies(stage_, *effects_, screen);
    stage_.warm_up();
    restart_unfit_matches();
    show_page_of_next();
    if (std::exchange(store.has_new_result, false) && !view_.bracket.results().empty()) {
        announce_result();
    }
}

void BracketScene::update(double seconds) {
    follow_store();
    stage_.advance(seconds);
    timeline_.advance(seconds);
}

void BracketScene::draw(Canvas& canvas) const {
    stage_.draw(canvas);
    board_->draw();
    canvas.box(engine().kit("panel"), next_match_panel);
    draw_heading(canvas);
    if (view_.next) {
        draw_next_match(canvas, *view_.next);
    } else {
        draw_large_name(canvas, view_.name(view_.places.front().player), champion_name);
    }
    menu().draw();
    stage_.draw_over_panels(canvas);
}

void BracketScene::on_top() {
    menu().focus_near(onward_button.centre());
    refresh();
}

std::vector<Control> BracketScene::controls() {
    follow_store();
    const auto start = [this] { start_match(); };
    const auto show_podium = [this] { replace_all(maker<PodiumScene>(std::ref(context()), std::ref(store()))); };
    const auto manage = [this](ManageScene::Tab tab) {
        return [this, tab] { open(maker<ManageScene>(std::ref(context()), std::ref(store()), tab)); };
    };
    const auto postpone = [this] {
        decide({TournamentStep::Kind::postpone, view_.bracket.rivals(view_.next.value())[0].value()});
        menu().focus_near(onward_button.centre());
    };
    std::vector<Control> all{
        view_.next
            ? button(onward_button, resumes() ? "tournament.resume" : "duel.start", "icon_duel", start, Look::primary)
            : button(onward_button, "tournament.to_podium", "", show_podium, Look::primary)};
    constexpr int gap = 3;
    const int count = view_.bracket.playable().size() > 1 ? 3 : 2;
    const int width = (host_buttons.width + gap) / count - gap;
    Row row{host_buttons, gap};
    all.push_back(button(row.next(width), "tournament.players", "", manage(ManageScene::Tab::players)));
    all.push_back(button(row.next(width), "tournament.matches", "", manage(ManageScene::Tab::matches)));
    if (count == 3) {
        all.push_back(button(row.next(width), "tournament.postpone", "", postpone));
    }
    if (bracket_pages(view_.bracket).size() > 1) {
        all.push_back(page_choice());
    }
    return all;
}

bool BracketScene::intercept(const InputEvent& event) {
    int step = 0;
    if (const auto* wheel = std::get_if<Scroll>(&event)) {
        step = std::clamp(wheel->rows, -1, 1);
    } else if (is_press(event, Action::increase)) {
        step = 1;
    } else if (is_press(event, Action::decrease)) {
        step = -1;
    }
    if (step != 0) {
        turn_page(step);
    }
    return step != 0;
}

std::vector<Prompt> BracketScene::prompts() const {
    std::vector<Prompt> row = TournamentScene::prompts();
    if (bracket_pages(view_.bracket).size() > 1 && !menu().focused()->adjusts_sideways()) {
        row.insert(row.end() - 1, {{Action::decrease, Action::increase}, say("tournament.page.turn")});
    }
    return row;
}

void BracketScene::restart_unfit_matches() {
    const auto unfit = [this](const BegunMatch& played) {
        return !can_resume(view_.tournament, played, context().content);
    };
    std::vector<std::string> pairs;
    for (const BegunMatch& played : view_.tournament.begun) {
        if (view_.tournament.progress(view_.bracket, played.match) == &played && unfit(played)) {
            pairs.push_back(say("tournament.pair",
                                {{"first", view_.name(played.rivals[0])}, {"second", view_.name(played.rivals[1])}}));
        }
    }
    if (std::ranges::any_of(view_.tournament.begun, unfit)) {
        store().change([&unfit](Tournament& tournament) { std::erase_if(tournament.begun, unfit); });
        follow_store();
    }
    if (!pairs.empty()) {
        explain({"tournament.restarted", {{"matches", joined(pairs, "\n")}}});
    }
}

void BracketScene::follow_store() {
    if (view_.follow(engine(), context().content, store().get())) {
        timeline_.clear();
        show_page_of_next();
    }
}

void BracketScene::show_page_of_next() {
    board_.emplace(engine(), view_, page_with(view_.bracket, view_.next.value_or(Bracket::champion)));
}

void BracketScene::turn_page(int step) {
    const std::vector<int> pages = bracket_pages(view_.bracket);
    const auto shown = static_cast<int>(std::ranges::find(pages, board_->page()) - pages.begin());
    timeline_.clear();
    board_.emplace(engine(), view_, pages.at(cycled(shown, step, pages.size())));
}

Control BracketScene::page_choice() {
    const std::vector<int> pages = bracket_pages(view_.bracket);
    const auto number = std::ranges::find(pages, board_->page()) - pages.begin() + 1;
    return {.id = "tournament.page.turn",
            .look = Look::choice,
            .area = page_area,
            .value = board_->page() == Bracket::champion
                         ? say("tournament.page.last")
                         : say("tournament.page.part", {{"number", number}, {"count", pages.size() - 1}}),
            .on_adjust = [this](int step) { turn_page(step); }};
}

bool BracketScene::resumes() const {
    return view_.tournament.progress(view_.bracket, view_.next.value()) != nullptr;
}

void BracketScene::announce_result() {
    const int match = view_.bracket.results().back();
    board_.emplace(engine(), view_, page_with(view_.bracket, match));
    if (!engine().comfort.reduced_motion) {
        board_->move_winner(match, 0);
        timeline_.wait(opening_seconds).over(arrival_seconds, [this, match](double share) {
            board_->move_winner(match, share);
        });
    }
    timeline_.then([this, match] {
        throw_sparkles(stage_, *effects_, board_->spot_of(match), 16);
        engine().audio.play("unlock");
    });
    timeline_.wait(page_turn_seconds).then([this] {
        show_page_of_next();
        refresh();
    });
}

void BracketScene::start_match() {
    const auto match = std::make_shared<TournamentMatch>(store(), context().content, engine().strings);
    replace_all(resumes() ? context().router.duel_of(match) : maker<TossScene>(std::ref(context()), match));
}

void BracketScene::draw_heading(Canvas& canvas) const {
    const std::string round =
        view_.next ? match_title(engine().strings, view_.bracket, *view_.next) : say("tournament.champion");
    if (event_title(context()).empty()) {
        draw_ribbon(engine(), round, {screen.centre().x, 0}, next_match_panel.width);
        return;
    }
    constexpr int margin = 10;
    const int max_width = bracket_pages(view_.bracket).size() > 1 ? 2 * (page_area.x - 4) - screen.width : screen.width;
    const int width =
        std::clamp(canvas.width(event_title(context()), Face::bold) + 2 * margin, next_match_panel.width, max_width);
    const Rect banner{screen.centre().x - width / 2, 0, width, next_match_panel.y};
    canvas.box(view_.art->clip("plate_next"), banner);
    canvas.text(event_title(context()), {banner.centre().x, 6}, styles::heading.centred().within(width - margin));
    canvas.text(round, {banner.centre().x, next_match_panel.y + 6}, styles::bold.centred());
}

void BracketScene::draw_next_match(Canvas& canvas, int match) const {
    const Bracket& bracket = view_.bracket;
    const Controls devices = view_.tournament.controls;
    const Seats seats{opponent_for(devices), engine().input.pads()};
    const Bracket::Rivals rivals = bracket.rivals(match);
    for (const int side : {0, 1}) {
        const Rect& area = next_match_names.at(side);
        draw_large_name(canvas, view_.name(rivals.at(side)), area, view_.name(rivals.at(1 - side)));
        draw_prompt_row(engine(), {seat_prompt(engine().strings, devices, seats.device(side))},
                        {area.centre().x, area.bottom() + 1}, Align::centre);
    }
    canvas.sprite(hud_->clip("versus"), {screen.centre().x, next_match_panel.y + 36});

    const std::vector<int> schedule = bracket.schedule();
    const auto is_held = [&bracket](int other) { return bracket.outcome(other) != Bracket::Outcome::forfeit; };
    const bool replay = view_.tournament.replays(match) > 0;
    draw_tag(engine(),
             say(replay ? "tournament.progress_replay" : "tournament.progress",
                 {{"number", bracket.results().size() + 1}, {"count", std::ranges::count_if(schedule, is_held)}}),
             {screen.centre().x, next_match_panel.bottom() - 3},
             replay ? styles::body.in(colours::gold) : styles::quiet, next_match_panel.width);
}

} // namespace breath
