#include "data/saves/replay_file.hpp"

#include <sstream>

#include "base/files.hpp"
#include "base/text.hpp"
#include "data/saves/formats.hpp"
#include "data/saves/stored_json.hpp"
#include "journey/command_text.hpp"

namespace breath {
namespace {

/// Large enough for a replay with the maximum number of commands.
constexpr std::size_t max_replay_bytes = 4'194'304;

void serialize_commands(const JsonArchive& archive, std::vector<Command>& commands) {
    std::string text = to_text(commands);
    archive.text(text);
    if (std::optional<std::vector<Command>> parsed = parse_commands(text)) {
        commands = std::move(*parsed);
        return;
    }
    std::istringstream words{text};
    for (std::string word; words >> word;) {
        if (!parse_commands(word)) {
            throw InputError{{"error.replay.unknown_command", {{"word", excerpt(word)}}}};
        }
    }
    archive.expect(false);
}

void serialize_result(const JsonArchive& archive, ReplayResult& result) {
    archive["phase"].name(result.phase, phase_names);
    archive["step"].number(result.level_index, 0, max_saved_count);
    archive["energy"].number(result.energy, 0, max_saved_count);
    archive["power"].number(result.power, 0, max_saved_count);
    archive["dice"].seed(result.dice);
    serialize(archive["feats"], result.stats);
}

void serialize_replay(const JsonArchive& archive, Replay& replay, const Content& content) {
    archive["content"].seed(replay.content_version);
    serialize(archive["setup"], replay.setup, content);
    serialize_result(archive["result"], replay.result);
    serialize_commands(archive["commands"], replay.commands);
}

/// The result as the file stores it, with each value under its path, such as "/feats/steps".
Json flattened_result(ReplayResult result) {
    Json fields;
    serialize_result(JsonArchive{fields, JsonArchive::Way::write}, result);
    return fields.flatten();
}

} // namespace

LoadResult load_replay(const std::filesystem::path& file, const Content& content, Replay& replay) {
    const auto interpret = [&](Json& document) {
        serialize_replay(JsonArchive{document, JsonArchive::Way::read}, replay, content);
    };
    return inspect(file, max_replay_bytes, replay_migrations(), interpret, &content.mods);
}

Replay read_replay(const std::filesystem::path& file, const Content& content) {
    // This names the path and the cause, if the file is missing, too large or will not open.
    read_file(file, max_replay_bytes);
    Replay replay{.content_version = content.version};
    const LoadResult loaded = load_replay(file, content, replay);
    const auto refusal = [&](Message cause) { return InputError{about_file(file, std::move(cause))}; };
    if (loaded.state == FileState::newer) {
        throw refusal({"error.replay.newer"});
    }
    if (loaded.state == FileState::needs_mods) {
        throw refusal({"mods.replay_needs", {{"mods", joined(loaded.missing_mods, ", ")}}});
    }
    std::vector<std::string> added = content.mods;
    std::erase_if(added, [&](const std::string& name) { return has_entry(replay.setup.mods, name); });
    if (loaded.state == FileState::valid && replay.content_version != content.version && !added.empty()) {
        throw refusal({"mods.replay_lacks", {{"mods", joined(added, ", ")}}});
    }
    // Checked before other errors, because different content may lack the hero or the mode.
    if (replay.content_version != content.version) {
        throw refusal(
            {"error.replay.other_content", {{"recorded", replay.content_version}, {"current", content.version}}});
    }
    if (loaded.state != FileState::valid) {
        throw refusal({"error.replay.broken", {{"cause", loaded.cause}}});
    }
    return replay;
}

Run check_replay(const Replay& replay, const Content& content) {
    Run run = start_run(content, replay.setup);
    for (std::size_t index = 0; index < replay.commands.size(); ++index) {
        const Command& command = replay.commands[index];
        if (!allows(run, command)) {
            throw Error{{"error.replay.refused",
                         {{"number", index + 1},
                          {"count", replay.commands.size()},
                          {"command", to_text({&command, 1})},
                          {"phase", name_of(run.phase, phase_names)},
                          {"level", run.level_index + 1}}}};
        }
        apply_command(run, command);
    }
    const Json recorded = flattened_result(replay.result);
    const Json played = flattened_result(result_of(run));
    for (const auto& field : recorded.items()) {
        if (field.value() != played.at(field.key())) {
            throw Error{{"error.replay.other_result",
                         {{"figure", field.key().substr(1)},
                          {"recorded", field.value().dump()},
                          {"played", played.at(field.key()).dump()}}}};
        }
    }
    return run;
}

void write_replay(const std::filesystem::path& file, Replay replay, const Content& content) {
    Json document{{"version", latest_version(replay_migrations())}};
    note_mods(document, content.mods);
    serialize_replay(JsonArchive{document, JsonArchive::Way::write}, replay, content);
    replace_file(file, document.dump(2) + '\n');
}

} // namespace breath
