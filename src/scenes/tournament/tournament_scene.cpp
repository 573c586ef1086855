#include "scenes/tournament/tournament_scene.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "engine/engine.hpp"
#include "engine/platform.hpp"
#include "engine/ui/note_scene.hpp"
#include "engine/ui/scroll_list.hpp"
#include "session/settings_store.hpp"
#include "session/tournament_export.hpp"

namespace breath {

const std::string& TournamentScene::event_title() const {
    return context().settings_store.current().event_title;
}

void TournamentScene::decide(const TournamentStep& step) {
    try {
        store_.decide(step);
    } catch (const InputError& error) {
        explain(error.message());
    }
}

void TournamentScene::export_results() {
    constexpr std::size_t max_path_length = 600;
    const auto opening = [this](std::string label_key, const std::filesystem::path& path) {
        return Answer{std::move(label_key), [this, path] {
                          if (!open_on_desktop(path)) {
                              explain(about_file(path, {"files.not_opened"}));
                          }
                      }};
    };
    try {
        const std::filesystem::path file = export_tournament(context().folder.value(), store_.get(), engine().strings);
        context().report("export", path_to_utf8(file));
        const std::string news =
            say("tournament.exported", {{"file", path_to_utf8(file.filename())},
                                        {"folder", excerpt(path_to_utf8(file.parent_path()), max_path_length)}});
        open(maker<NoteScene>(std::ref(engine()), "note", "icon_check", news,
                              std::vector<Answer>{{"menu.ok"},
                                                  opening("camp.open_file", file),
                                                  opening("camp.open_folder", file.parent_path())}));
    } catch (const SystemError& error) {
        explain(error.message());
    }
}

void TournamentScene::ask_to_reset(const std::string& question_key, std::string yes_key) {
    open(question(engine(), {question_key}, std::move(yes_key), [this] {
        store_.change(&Tournament::reset_draw);
        go_to(Screen::tournament);
    }));
}

bool TournamentScene::scroll(ScrollList& list, int rows, const InputEvent& event) const {
    const auto* press = std::get_if<Press>(&event);
    const bool at_end = press != nullptr && (press->action == Action::up ? list.first() == 0 : list.end() == rows);
    return !at_end && list.handle(event, menu().focused());
}

} // namespace breath
