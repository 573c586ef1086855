#include "data/saves/run_shelf.hpp"

#include <algorithm>

#include "data/saves/formats.hpp"

namespace breath {

RunShelf::RunShelf(const std::filesystem::path& folder, const Content& content, Notices& notices) {
    for (std::size_t number = 1; number <= max_unfinished_runs; ++number) {
        const std::string suffix = number == 1 ? ".shelved" : ".shelved-" + std::to_string(number);
        slots_.emplace_back(folder,
                            SaveSpec{.stem = "run" + suffix, .topic = "shelved_run", .migrations = run_migrations()},
                            content, notices);
    }
}

std::vector<SharedRun> RunShelf::load() {
    std::vector<SharedRun> runs;
    for (Slot& slot : slots_) {
        std::optional<Run> run = slot.file.load();
        slot.run = run ? runs.emplace_back(std::make_shared<const Run>(std::move(*run))) : nullptr;
    }
    return runs;
}

void RunShelf::store(const SavedRuns& runs) {
    remove_if([&](const RunSetup& setup) { return !runs.holds(setup); });
    for (const SharedRun& run : runs.shelved) {
        // A slot can turn out to be protected only as it is written.
        for (Slot* slot = &slot_for(run->setup); slot->run != run; slot = &slot_for(run->setup)) {
            slot->file.save(*run);
            slot->run = slot->file.is_protected() ? nullptr : run;
        }
    }
}

void RunShelf::remove(const RunSetup& setup) {
    remove_if([&](const RunSetup& stored) { return stored == setup; });
}

bool RunShelf::has_protected_file() const {
    return std::ranges::any_of(slots_, [](const Slot& slot) { return slot.file.is_protected(); });
}

void RunShelf::remove_if(const std::function<bool(const RunSetup&)>& unwanted) {
    for (Slot& slot : slots_) {
        if (slot.run && unwanted(slot.run->setup)) {
            slot.file.remove();
            slot.run = nullptr;
        }
    }
}

RunShelf::Slot& RunShelf::slot_for(const RunSetup& setup) {
    auto found = std::find_if(slots_.begin(), slots_.end(),
                              [&](const Slot& slot) { return slot.run && slot.run->setup == setup; });
    if (found == slots_.end()) {
        found = std::find_if(slots_.begin(), slots_.end(),
                             [](const Slot& slot) { return !slot.run && !slot.file.is_protected(); });
    }
    if (found == slots_.end()) {
        throw SystemError{{"error.saves.shelf_full"}};
    }
    return *found;
}

} // namespace breath
