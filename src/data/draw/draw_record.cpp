#include "data/draw/draw_record.hpp"

#include <random>

#include "base/text.hpp"
#include "data/camp/roster_book.hpp"
#include "data/fields.hpp"
#include "data/saves/formats.hpp"

namespace breath {
namespace {

void serialize_filled_name(const JsonArchive& archive, std::string& name) {
    serialize_name(archive, name);
    archive.expect(!name.empty());
}

void serialize_draw_round(const JsonArchive& archive, DrawRound& round) {
    archive["entrants"].number(round.entrants, 1, max_entrants);
    archive["drawn"].number(round.drawn, 0, round.entrants - 1);
    serialize_filled_name(archive["prize"], round.prize);
    archive["absent"].flag(round.absent);
    archive["back_from"].number(round.back_from, 0, max_draw_rounds);
}

} // namespace

void serialize(const JsonArchive& archive, DrawRecord& record) {
    constexpr int last_minute = 23'59;
    Draw& draw = record.draw;
    serialize_date(archive["date"], record.when.date);
    archive["time"].number(record.when.time, 0, last_minute);
    archive["title"].text(record.title);
    require(record.title == excerpt(record.title, 2 * max_name_length), "not a title");
    archive["seed"].seed(draw.seed);
    archive["prizes"].list(draw.prizes, max_prizes, serialize_filled_name);
    archive["rounds"].list(draw.rounds, max_draw_rounds, serialize_draw_round);
    archive["entrants"].list(draw.entrants, max_entrants, serialize_filled_name);
    require(draw.prizes_won() <= std::ssize(draw.prizes), "more winners than prizes");
    require(redrawn(draw).rounds == draw.rounds, "the seed draws somebody else");
}

void serialize(const JsonArchive& archive, CurrentDraw& current) {
    archive["number"].number(current.number, 0, max_saved_count - 1);
    archive["samples"].flag(current.samples);
    archive["unshown"].flag(current.unshown);
    serialize(archive, current.record);
    require(current.record.empty() ? current.number == 0 && !current.unshown : current.number > 0, "half started");
}

std::uint64_t random_draw_seed() {
    std::random_device source;
    return std::uniform_int_distribution<std::uint64_t>{0, 999'999'999'999'999}(source);
}

} // namespace breath
