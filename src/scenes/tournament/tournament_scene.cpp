#include "scenes/tournament/tournament_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/note_scene.hpp"
#include "scenes/common/show_options_scene.hpp"
#include "session/tournament_export.hpp"

namespace breath {

void TournamentScene::decide(const TournamentStep& step) {
    try {
        store_.decide(step);
    } catch (const InputError& error) {
        explain(error.message());
    }
}

void TournamentScene::export_results() {
    export_file([this] { return export_tournament(context().folder.value(), store_.get(), engine().strings); },
                "tournament.exported");
}

void TournamentScene::open_show_options() {
    open(maker<ShowOptionsScene>(std::ref(context())));
}

void TournamentScene::ask_to_reset(const std::string& question_key, std::string yes_key) {
    open(question(engine(), {question_key}, std::move(yes_key), [this] {
        store_.change(&Tournament::clear_bracket);
        go_to(Screen::tournament);
    }));
}

} // namespace breath
