#pragma once

#include "data/draw/draw_record.hpp"
#include "data/saves/archive.hpp"

namespace breath {

class Strings;

/// The current prize draw, in draw.json, and the history of all that have started. Every change is saved at once.
class DrawStore {
public:
    /// The first draw has `seed`, and each later one the next number. With none, each has a random seed.
    DrawStore(const DataFolder& folder, Notices& notices, const Strings& strings, std::optional<std::uint64_t> seed);

    /// Nothing is read from the disk before this is first called.
    const CurrentDraw& current();
    const Draw& draw() { return current().record.draw; }
    /// Whether there are entrants that new ones should not replace unasked.
    bool has_own_entrants();
    /// Whether the draw has started, and has a winner still to draw or show.
    bool is_under_way();
    /// "Prize 4", if there are three.
    std::string next_prize_name();

    void change(const std::function<void(Draw&)>& edit);
    // These throw an InputError if there would be too many.
    /// Begins a new draw, for the same prizes.
    void start_again(std::vector<std::string> entrants);
    void add_entrants(const std::vector<std::string>& names);
    /// Also refuses a name that is in already, which would double its chance unnoticed.
    void add_entrant(const std::string& name);
    void add_prize(const std::string& name);

    /// Draws the next prize, and saves who won it.
    void draw_next(const std::string& event_title);
    /// Call it before the winner is shown. It waits for the save of `draw_next`.
    void mark_shown();

    Archive<DrawRecord>& history() { return history_; }
    /// If that is the current draw, a new one begins.
    void erase(int number);

private:
    void save(CurrentDraw changed);

    const Strings& strings_;
    std::optional<std::uint64_t> next_seed_;
    Persistent<CurrentDraw> file_;
    Archive<DrawRecord> history_;
    /// Stands in for the file until there is one.
    std::optional<CurrentDraw> sample_;
};

} // namespace breath
