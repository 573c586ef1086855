#pragma once

#include <set>

#include "journey/journal.hpp"
#include "journey/travel.hpp"
#include "scenes/common/speech.hpp"

namespace breath {

/// What the teller says on a map: the level's opening line, a newcomer's hints, and why a way is barred.
class MapNarrator {
public:
    /// The run and the journal must outlive this. With no journal, as for a bot, only the lesson has hints.
    MapNarrator(Engine& engine, const Run& run, const Journal* journal);

    /// Gives the next hint that is due, when its turn comes.
    void follow(const Trip& to_gate);
    void tell(const std::string& text);
    /// Says why the hero cannot step onto that cell, unless it is plain to see. Returns whether it did.
    bool explain_bump(Cell cell);
    /// Returns whether a line has just ended, which makes room for the next hint.
    bool advance(double seconds);
    void draw() const { speech_.draw(); }

private:
    struct Hint {
        std::string key;
        /// It is about what has just happened, so it cuts in.
        bool is_urgent = false;
    };

    /// The most pressing first.
    std::vector<Hint> hints_due(const Trip& to_gate) const;
    /// Whether the player has yet to finish a level with that idea, and this level has it.
    bool is_new(Idea idea) const;
    /// Fills in whichever of the map's figures the string names.
    std::string text_of(const std::string& key) const;

    Engine& engine_;
    const Run& run_;
    const Journal* journal_;
    SharedAtlas tellers_;
    Speech speech_;
    std::set<std::string> given_;
};

} // namespace breath
