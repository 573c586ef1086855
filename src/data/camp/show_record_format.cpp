#include "data/camp/show_archive.hpp"

#include "base/text.hpp"
#include "data/fields.hpp"
#include "data/saves/formats.hpp"

namespace breath {
namespace {

constexpr int last_time = 23'59;

/// Saves one list for each field. An object for each child would take a large show past the limit on values.
void serialize_shown_circle(const JsonArchive& archive, Circle& circle) {
    serialize_name(archive["name"], circle.name);
    std::vector<Camper>& campers = circle.campers;
    archive["names"].list(campers, max_children,
                          [](const JsonArchive& name, Camper& camper) { serialize_name(name, camper.child.name); });
    const std::size_t count = campers.size();
    archive["tokens"].list(campers, count, [](const JsonArchive& token, Camper& camper) {
        token.number(camper.child.token, min_token, max_token);
    });
    require(campers.size() == count, "a token is missing");
    archive["looks"].list(campers, count,
                          [](const JsonArchive& look, Camper& camper) { look.number(camper.look, 0, look_count - 1); });
    require(campers.size() == count && count > 0, "a look is missing, or nobody played");
}

} // namespace

void serialize(const JsonArchive& archive, ShowRecord& record) {
    serialize_date(archive["date"], record.when.date);
    archive["time"].number(record.when.time, 0, last_time);
    if (archive.has("title")) {
        archive["title"].text(record.title);
        require(record.title == excerpt(record.title, 2 * max_name_length), "not a title");
    }
    archive["prize_draw"].flag(record.playlist.shuffles_seats);
    if (archive.has("final")) {
        archive["final"].flag(record.playlist.has_final);
    }
    archive["groups"].list(record.playlist.circles, max_saved_circles + (record.playlist.has_final ? 1 : 0),
                           serialize_shown_circle);
    require(!record.playlist.has_final || record.playlist.circles.size() > 2, "a final needs two groups");
    auto played = static_cast<int>(record.played);
    archive["played"].number(played, 1, static_cast<int>(record.playlist.circles.size()));
    record.played = played;
}

} // namespace breath
