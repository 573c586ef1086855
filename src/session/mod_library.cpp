#include "session/mod_library.hpp"

#include "base/files.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "data/mods/mod_folder.hpp"
#include "data/mods/mod_reader.hpp"
#include "data/saves/persistent.hpp"

#include <algorithm>

namespace breath {

/// What mods.json holds.
struct UntickedMods {
    static constexpr std::size_t max_names = 1'000;

    std::vector<std::string> names;

    friend void serialize(const JsonArchive& archive, UntickedMods& mods) {
        archive["unticked"].list(mods.names, max_names,
                                 [](const JsonArchive& entry, std::string& name) { entry.text(name); });
    }
};

struct ModLibrary::Ticks {
    explicit Ticks(const std::filesystem::path& folder) : unticked(folder, "mods", notices) {}

    Notices notices;
    Persistent<UntickedMods> unticked;
};

ModLibrary::ModLibrary(std::filesystem::path data_folder, std::vector<std::filesystem::path> flagged,
                       ModSet::FurtherCheck further_check)
    : data_folder_(std::move(data_folder)), flagged_(std::move(flagged)), further_check_(std::move(further_check)) {
    look_again();
    put_chosen_in_play();
}

ModLibrary::~ModLibrary() = default;

std::vector<Message> ModLibrary::faults() const {
    std::vector<Message> all;
    for (const ListedMod& entry : listed_) {
        if (entry.fault) {
            all.push_back({"mods.left_out", {{"name", entry.name}, {"fault", *entry.fault}}});
        }
    }
    return all;
}

void ModLibrary::look_again() {
    listed_ = list_folder();
    for (const std::filesystem::path& path : flagged_) {
        // Whoever names a mod on the command line is working on it, and means that copy rather than the installed one.
        const std::string name = mod_name_of(path);
        std::erase_if(listed_, [&name](const ListedMod& entry) { return entry.name == name && !entry.from_flag; });
        listed_.push_back({name, path, true, !unticked_flags_.contains(path)});
    }
    choose();
}

std::vector<ListedMod> ModLibrary::list_folder() {
    std::vector<ListedMod> found;
    std::error_code failure;
    for (std::filesystem::directory_iterator entry{folder(), failure}, end;
         entry != end && found.size() < UntickedMods::max_names; entry.increment(failure)) {
        const std::filesystem::path& path = entry->path();
        // A zip is listed to say that it must be unpacked, unless it has been.
        const bool is_packed =
            upper_case(path_to_utf8(path.extension())) == ".ZIP" && !is_folder(folder() / path.stem());
        if (!is_litter(path) && (is_folder(path) || is_packed)) {
            found.push_back({mod_name_of(path), path});
        }
    }
    std::ranges::sort(found, {}, [](const ListedMod& entry) { return std::pair{upper_case(entry.name), entry.name}; });
    if (!found.empty() && !ticks_) {
        ticks_ = std::make_unique<Ticks>(data_folder_);
    }
    for (ListedMod& entry : found) {
        entry.ticked = !has_entry(ticks_->unticked.get().names, entry.name);
    }
    return found;
}

void ModLibrary::choose() {
    chosen_ = {};
    for (ListedMod& entry : listed_) {
        entry.mod = nullptr;
        entry.fault.reset();
        try {
            entry.mod = entry.ticked ? &chosen_.add(entry.folder, further_check_) : nullptr;
        } catch (const InputError& error) {
            entry.fault = error.message();
        }
    }
}

void ModLibrary::set_ticked(std::size_t index, bool ticked) {
    ListedMod& changed = listed_.at(index);
    changed.ticked = ticked;
    if (!changed.from_flag) {
        ticks_->unticked.change([&](UntickedMods& unticked) {
            std::vector<std::string>& names = unticked.names;
            std::erase(names, changed.name);
            names.insert(names.begin(), ticked ? 0 : 1, changed.name);
            names.resize(std::min(names.size(), UntickedMods::max_names));
        });
    } else if (ticked) {
        unticked_flags_.erase(changed.folder);
    } else {
        unticked_flags_.insert(changed.folder);
    }
    choose();
}

void ModLibrary::install(const std::filesystem::path& mod) {
    constexpr std::size_t max_file_bytes = 4'194'304;
    const std::filesystem::path target = folder() / mod.filename();
    std::error_code failure;
    // File by file, since a plain copy would be as read-only as the installed game.
    for (std::filesystem::recursive_directory_iterator entry{mod, failure}, end; entry != end;
         entry.increment(failure)) {
        if (const auto copy = target / entry->path().lexically_relative(mod);
            !is_folder(entry->path()) && !std::filesystem::exists(copy, failure)) {
            replace_file(copy, read_file(entry->path(), max_file_bytes));
        }
    }
    if (failure) {
        throw SystemError{about_file(mod, describe_file_error(failure))};
    }
    look_again();
}

bool ModLibrary::will_have_language(const std::string& language) const {
    const StringTables added = chosen_.strings();
    return language.empty() || is_built_in_language(language) ||
           (added.contains(language) && added.at(language).contains("game.language"));
}

void ModLibrary::put_chosen_in_play() {
    in_play_ = chosen_;
    change_is_due_ = false;
    if (in_play_.mods().empty()) {
        strings_.reset();
    } else {
        strings_.emplace(in_play_.strings());
    }
}

std::optional<Message> ModLibrary::take_notice() {
    return ticks_ ? ticks_->notices.take() : std::nullopt;
}

} // namespace breath
