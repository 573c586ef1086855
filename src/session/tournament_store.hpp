#pragma once

#include "data/saves/data_folder.hpp"

#include <functional>
#include <memory>

namespace breath {

class Notices;
struct Tournament;
template <typename Value>
class Persistent;

/// The tournament, kept in step with its file.
class TournamentStore {
public:
    TournamentStore(const DataFolder& folder, Notices& notices);
    ~TournamentStore();

    /// It has no entrants until it is first set up.
    const Tournament& get();
    void change(const std::function<void(Tournament&)>& edit);

    /// Whether a match has been won since the bracket was last shown.
    bool has_news = false;

private:
    std::unique_ptr<Persistent<Tournament>> kept_;
};

} // namespace breath
