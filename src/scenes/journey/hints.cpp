#include "scenes/journey/hints.hpp"

#include "engine/engine.hpp"
#include "journey/journal.hpp"
#include "session/journey_store.hpp"

namespace breath {

bool is_new_idea(JourneyStore& journey, Idea idea) {
    const Run& run = journey.run();
    return run.knows(idea) &&
           (run.mode().quick || (journey.replay() == nullptr && !has_learnt(journey.journal(), idea)));
}

int draw_hint(Engine& engine, const std::string& sentence, Point corner, int width) {
    const int room = width - 12;
    const int text_height = engine.canvas.height(sentence, room);
    const Rect note{corner.x, corner.y, width, text_height + 9};
    engine.canvas.box(engine.kit("note"), note);
    engine.canvas.paragraph(sentence, {note.x + 6, note.y + 6, room, text_height}, styles::printed.centred());
    return note.height;
}

} // namespace breath
