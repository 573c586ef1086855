#include "game/duel_screen.hpp"

#include <stdexcept>

#include "journey/bots/bot.hpp"
#include "scenes/breath_duel/duel_look.hpp"

namespace breath {
namespace {

bool is_cell_body(const Caption& picture) {
    return picture.text.starts_with("cell_") ||
           (picture.text.starts_with("stone_") && picture.text != "stone_far" && picture.text != "stone_cost");
}

/// So that late levels are reached however the content is balanced.
void spare_the_hero(Run& run) {
    constexpr int last_fair_round = 8;
    BreathDuel& duel = run.duel.value();
    run.energy = duel.vitals[0].energy = duel.sides[0].full_energy;
    if (duel.round > last_fair_round) {
        duel.vitals[1].energy = 1;
        duel.vitals[1].shield = 0;
    }
}

std::string harm_under(const View& view, const Rect& cell) {
    const Point below{cell.centre().x, track_base + 8};
    for (const Caption& picture : view.pictures) {
        for (const Caption& caption : view.captions) {
            if (picture.text == "hazard" && picture.area.contains(below) &&
                picture.area.contains(caption.area.centre()) && caption.text.starts_with("−")) {
                return caption.text;
            }
        }
    }
    return "";
}

} // namespace

Run first_duel_where(const std::function<bool(const Run&)>& wanted, const std::string& hero, const Content& content) {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Run run = start_run(content, {.seed = seed,
                                      .hero = find_id(content.heroes, hero),
                                      .difficulty = &content.difficulties.front(),
                                      .serial = 1});
        const std::unique_ptr<Bot> bot = reader_bot();
        while (!run.over()) {
            const bool is_choosing = run.phase == Phase::duel && !run.duel.value().over();
            if (is_choosing && wanted(run)) {
                return run;
            }
            const Command command = bot->decide(as_seen(run));
            if (is_choosing) {
                spare_the_hero(run);
            }
            apply_command(run, command);
        }
    }
    throw std::runtime_error{"no run came to such a duel"};
}

void continue_at(TestSession& session, const Run& run) {
    session.game().session().journey.resume(run);
    // The title lists its buttons anew after any press.
    session.tap(Action::down);
    session.choose("journey.continue");
    if (!session.wait_for({"bout.settle"}, 20)) {
        throw std::runtime_error{"the duel never asked for a move"};
    }
    session.driver().wait(0.5);
}

std::map<int, PrintedCell> printed_cells(TestSession& session) {
    const View view = session.driver().view();
    std::map<int, PrintedCell> cells;
    for (const Caption& body : view.pictures) {
        if (!is_cell_body(body)) {
            continue;
        }
        PrintedCell cell{.area = body.area, .harm = harm_under(view, body.area)};
        // The last three drawn are its total, its number and its cost.
        for (const Caption& caption : view.captions) {
            if (body.area.contains(caption.area.centre())) {
                cell.effects.push_back(caption.text);
            }
        }
        const auto take_last = [&] {
            std::string last = cell.effects.at(cell.effects.size() - 1);
            cell.effects.pop_back();
            return last;
        };
        cell.cost = take_last();
        const int number = std::stoi(take_last());
        cell.total = take_last();
        const Rect with_crown{body.area.x, body.area.y - 16, body.area.width, body.area.height + 16};
        for (const Caption& picture : view.pictures) {
            if (with_crown.contains(picture.area.centre())) {
                cell.pictures.push_back(picture.text);
            }
        }
        cells.emplace(number, std::move(cell));
    }
    return cells;
}

} // namespace breath
