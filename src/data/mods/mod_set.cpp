#include "data/mods/mod_set.hpp"

#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "data/content/content_files.hpp"
#include "data/content/toml_value.hpp"
#include "data/mods/mod_needs.hpp"
#include "data/mods/mod_reader.hpp"

namespace breath {
namespace {

/// The other files' entries have art or places on screen that a mod cannot give, so it can only change them.
constexpr std::array<std::string_view, 4> open_files{"items.toml", "charms.toml", "foes.toml", "encounters.toml"};
/// In one file, by all the mods.
constexpr std::size_t max_new_entries = 60;

/// Each level has its place's name, its teller's lines and its stop on the route.
void refuse_new_route(const TomlValue& game_mode, const TomlValue& mode) {
    constexpr std::size_t any_length = std::numeric_limits<std::size_t>::max();
    for (const TomlValue& member : mode.members()) {
        const std::string& key = member.key();
        const bool is_restated = game_mode.has(key) && game_mode[key].fingerprint() == member.fingerprint();
        if (((key == "lands" || key == "quick") && !is_restated) ||
            (key == "levels" && member.list(0, any_length).size() != game_mode[key].list(0, any_length).size())) {
            member.refuse({"error.mod.route"});
        }
    }
}

void refuse_new_entries(const TomlValue& game, const TomlValue& mod) {
    for (const TomlValue& entry : mod.members()) {
        if (!game.has(entry.key())) {
            entry.refuse({"error.mod.closed_file", {{"key", excerpt(entry.key())}}});
        }
        if (game.key() == "modes") {
            refuse_new_route(game[entry.key()], entry);
        } else if (game.key() == "ladder.toml" || entry.key() == "modes" || entry.key() == "difficulties") {
            refuse_new_entries(game[entry.key()], entry);
        }
    }
}

TomlValue lay_mods_over(const TomlValue& game, const std::vector<std::shared_ptr<const Mod>>& mods) {
    TomlValue merged = game;
    for (const auto& mod : mods) {
        if (!mod->content.contains(game.key())) {
            continue;
        }
        const TomlValue file = parse_content_file(*mod, game.key());
        if (!has_entry(open_files, game.key())) {
            refuse_new_entries(game, file);
        }
        merged = merged.under(file);
        if (const auto entries = merged.members(); entries.size() > game.members().size() + max_new_entries) {
            entries.back().refuse({"error.mod.many_entries", {{"max", max_new_entries}}});
        }
    }
    return merged;
}

} // namespace

const Mod& ModSet::add(const std::filesystem::path& folder, const FurtherCheck& further_check) {
    if (mods_.size() == max_mods) {
        throw InputError{{"error.mod.many_mods", {{"max", max_mods}}}};
    }
    const std::string name = mod_name_of(folder);
    if (std::ranges::any_of(mods_, [&name](const auto& mod) { return mod->name == name; })) {
        throw InputError{{"error.mod.same_name"}};
    }
    ModSet next = *this;
    const Mod& mod = *next.mods_.emplace_back(std::make_shared<const Mod>(read_mod(folder, next.allowance_)));
    if (!mod.content.empty()) {
        next.content_ = std::make_shared<const Content>(next.content_over(std::nullopt));
        read_looks(mod, next.looks_);
    }
    check_needs(next);
    if (further_check) {
        further_check(mod);
    }
    *this = std::move(next);
    return mod;
}

Content ModSet::content_over(const std::optional<std::filesystem::path>& folder) const {
    Content content =
        load_patched_content(folder, [this](const TomlValue& game) { return lay_mods_over(game, mods_); });
    for (const auto& mod : mods_) {
        if (!mod->content.empty()) {
            content.mods.push_back(mod->name);
        }
    }
    return content;
}

std::string ModSet::looks_of(const std::string& foe) const {
    const auto found = looks_.find(foe);
    return found != looks_.end() ? found->second : "";
}

StringTables ModSet::strings() const {
    StringTables all;
    for (const auto& mod : mods_) {
        for (const auto& [language, lines] : mod->strings) {
            for (const auto& [key, line] : lines) {
                all[language][key] = line;
            }
        }
    }
    // A new language with a line of the game's own is offered, even if it has not said what it is called.
    for (auto& [language, lines] : all) {
        const auto is_the_games = [](const auto& line) { return built_in_patterns("en").contains(line.first); };
        if (!is_built_in_language(language) && std::ranges::any_of(lines, is_the_games)) {
            lines.try_emplace("game.language", upper_case(language));
        }
    }
    return all;
}

bool ModSet::operator==(const ModSet& other) const {
    return std::ranges::equal(mods_, other.mods_, [](const auto& ours, const auto& theirs) {
        return ours->name == theirs->name && ours->fingerprint == theirs->fingerprint;
    });
}

} // namespace breath
