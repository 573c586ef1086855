#include "session/tournament_store.hpp"

#include "data/saves/persistent.hpp"
#include "data/saves/tournament_format.hpp"

namespace breath {

TournamentStore::TournamentStore(const DataFolder& folder, Notices& notices)
    : kept_(std::make_unique<Persistent<Tournament>>(folder, "tournament", notices)) {}

TournamentStore::~TournamentStore() = default;

const Tournament& TournamentStore::get() {
    return kept_->get();
}

void TournamentStore::change(const std::function<void(Tournament&)>& edit) {
    Tournament changed = get();
    edit(changed);
    kept_->set(std::move(changed));
}

} // namespace breath
