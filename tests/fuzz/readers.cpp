#include "fuzz/readers.hpp"

#include "app/script.hpp"
#include "base/strings.hpp"
#include "data/camp/list_update.hpp"
#include "data/camp/show_archive.hpp"
#include "data/draw/draw_csv.hpp"
#include "data/fields.hpp"
#include "data/high_scores.hpp"
#include "data/mods/mod_set.hpp"
#include "data/roster/roster_reader.hpp"
#include "data/saves/formats.hpp"
#include "data/saves/replay_file.hpp"
#include "data/saves/stored_json.hpp"
#include "data/saves/tournament_format.hpp"
#include "data/settings.hpp"
#include "data/workbook/workbook.hpp"
#include "journey/bots/bot.hpp"
#include "rules/draw_show.hpp"
#include "session/tournament_export.hpp"
#include "support/mods.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_content.hpp"

#include <fstream>
#include <sstream>

namespace breath {
namespace {

namespace fs = std::filesystem;

/// Returns whether the input was accepted. The message of a refusal must format without an error.
template <typename Read>
bool accepts(Read read) {
    static const Strings strings{"en"};
    try {
        read();
        return true;
    } catch (const InputError& error) {
        strings(error.message());
        return false;
    }
}

/// Without the flush of a real save, which would take most of the time.
fs::path put(const fs::path& file, std::string_view bytes) {
    std::ofstream{file, std::ios::binary} << bytes;
    return file;
}

/// What the host can change in the preview.
void change_draft(std::string_view bytes) {
    std::istringstream input{std::string{bytes}};
    ListDraft draft = RosterReader{input}.read_draft();
    for (const ListLayout layout : {ListLayout::columns, ListLayout::cells, ListLayout::rows}) {
        draft.set_layout(layout);
        if (!draft.rows().empty()) {
            draft.set_header(bytes.size() % draft.rows().size());
            draft.set_role(bytes.size() % draft.proposal().roles.size(), static_cast<ColumnRole>(bytes.size() % 6));
            draft.set_use(0, RowUse::heads_group);
        }
    }
}

bool read_roster(std::string_view bytes) {
    accepts([&] { change_draft(bytes); });
    return accepts([&] {
        Random dealer{1};
        RosterBook book;
        load_list(book, parse_roster(bytes), "", Loading::replace, dealer);
    });
}

bool read_fields(std::string_view bytes) {
    const std::array taken{accepts([&] { parse_fighter(bytes); }), accepts([&] { parse_bases(bytes); }),
                           accepts([&] { parse_rolls(bytes); }), accepts([&] { parse_seed(bytes); }),
                           accepts([&] { parse_language(bytes); })};
    return std::find(taken.begin(), taken.end(), true) != taken.end();
}

bool read_input_script(std::string_view bytes) {
    std::istringstream input{std::string{bytes}};
    return accepts([&] { read_script(input); });
}

/// The first line names the file that the rest replaces.
bool read_content(std::string_view bytes) {
    const fs::path originals = source_folder() / "assets" / "content";
    static const ScratchFolder folder;
    const std::size_t name_end = std::min(bytes.find('\n'), bytes.size());
    for (const fs::directory_entry& file : fs::directory_iterator{originals}) {
        const fs::path name = file.path().filename();
        const bool replaced = path_to_utf8(name) == bytes.substr(0, name_end);
        put(folder.path() / name, replaced ? std::string{bytes.substr(name_end)} : contents_of(file.path()));
    }
    return accepts([&] { load_content(folder.path()); });
}

template <typename Value>
std::optional<Value> loaded(std::string_view bytes, Value value = {}, Migrations migrations = {}) {
    static const ScratchFolder folder;
    const LoadResult result =
        inspect(put(folder.path() / "save.json", bytes), bytes.size(), migrations, [&](Json& document) {
            serialize(JsonArchive{document, JsonArchive::Way::read}, value);
        });
    return result.state == FileState::valid ? std::optional{std::move(value)} : std::nullopt;
}

/// A run that loads must also play.
bool read_run(std::string_view bytes) {
    std::optional<Run> run = loaded(bytes, Run{.content = &built_in_content()}, run_migrations());
    const auto bot = passive_bot(Random{1});
    for (int commands = 0; run && !run->over() && commands < 8; ++commands) {
        apply_command(*run, bot->decide(as_seen(*run)));
    }
    return run.has_value();
}

/// A replay that loads must play, or be refused with a message. Its content version is ignored, so that more replays
/// are played.
bool read_and_play_replay(std::string_view bytes) {
    static const ScratchFolder folder;
    Replay replay;
    if (load_replay(put(folder.path() / "replay.json", bytes), frozen_content(), replay).state != FileState::valid) {
        return false;
    }
    return accepts([&] {
        try {
            check_replay(replay, frozen_content());
        } catch (const Error& error) {
            throw InputError{error.message()};
        }
    });
}

/// A tournament that loads must be exported and undone.
bool read_tournament(std::string_view bytes) {
    const std::optional<Tournament> tournament = loaded(bytes, Tournament{}, tournament_migrations());
    if (!tournament) {
        return false;
    }
    try {
        require_possible(*tournament);
    } catch (const std::invalid_argument&) {
        return false;
    }
    for (Tournament undoing = *tournament; !undoing.steps.empty(); undoing.undo()) {
        tournament_csv(undoing, Strings{"en"});
    }
    return true;
}

/// A draw that loads must be shown, exported and drawn on.
void play_draw(DrawRecord record) {
    if (Draw& draw = record.draw; draw.can_draw()) {
        draw.draw_next();
    }
    if (record.draw.started()) {
        show_of_round(record.draw, static_cast<int>(record.draw.rounds.size()) - 1);
        draw_csv(record, Strings{"en"});
    }
}

bool read_draw(std::string_view bytes) {
    const std::optional<CurrentDraw> current = loaded<CurrentDraw>(bytes);
    const std::optional<DrawRecord> record = current ? current->record : loaded<DrawRecord>(bytes);
    if (record) {
        play_draw(*record);
    }
    return record.has_value();
}

bool read_exported_draw(std::string_view bytes) {
    std::istringstream input{std::string{bytes}};
    std::optional<Draw> told;
    accepts([&] { told = read_draw_export(RosterReader{input}.read_draft().sheets()); });
    if (told) {
        play_draw({redrawn(*told)});
    }
    return told.has_value();
}

bool read_any_workbook(std::string_view bytes) {
    return accepts([&] { read_workbook(bytes); });
}

bool read_other_save(std::string_view bytes) {
    return loaded<Journal>(bytes) || loaded<HighScores>(bytes) || loaded<RosterBook>(bytes) ||
           loaded<ShowRecord>(bytes);
}

/// The first line names one of a mod's files, and the rest is that file. The mod is otherwise the example.
bool read_mod_file(std::string_view bytes) {
    constexpr std::array<std::string_view, 8> files{
        "content/foes.toml",         "content/items.toml",  "strings/it/italiano.toml", "sprites/cururu/idle.png",
        "sprites/cururu/clips.toml", "sprites/cururu.json", "light/cururu.json",        "audio/effects/blow.ogg"};
    const std::string_view name = bytes.substr(0, bytes.find('\n'));
    if (std::ranges::count(files, name) == 0) {
        return false;
    }
    const ExampleCopy mod;
    fs::create_directories((mod.path() / name).parent_path());
    if (name == "sprites/cururu.json") {
        put(mod.path() / "sprites/cururu.png", mod.read("sprites/cururu/idle.png"));
    }
    put(mod.path() / name, bytes.substr(std::min(name.size() + 1, bytes.size())));
    return accepts([&] { ModSet{}.add(mod.path()); });
}

bool read_settings(std::string_view bytes) {
    return loaded<Settings>(bytes).has_value();
}

} // namespace

const std::map<std::string, Reader, std::less<>>& readers() {
    static const std::map<std::string, Reader, std::less<>> all{
        {"roster", read_roster},         {"fields", read_fields},     {"script", read_input_script},
        {"content", read_content},       {"run", read_run},           {"saves", read_other_save},
        {"tournament", read_tournament}, {"draw", read_draw},         {"draw-export", read_exported_draw},
        {"workbook", read_any_workbook}, {"settings", read_settings}, {"replay", read_and_play_replay},
        {"mod", read_mod_file}};
    return all;
}

} // namespace breath
