#include "data/camp/roster_book.hpp"

#include "base/text.hpp"
#include "data/fields.hpp"
#include "data/saves/json_archive.hpp"

namespace breath {
namespace {

void serialize_camper(const JsonArchive& archive, Camper& camper) {
    serialize_name(archive["name"], camper.child.name);
    require(!camper.child.name.empty(), "no name");
    archive["token"].number(camper.child.token, min_token, max_token);
    archive["look"].number(camper.look, 0, look_count - 1);
    archive["absent"].flag(camper.absent);
}

void serialize_circle(const JsonArchive& archive, Circle& circle) {
    serialize_name(archive["name"], circle.name);
    serialize_name(archive["origin"], circle.origin);
    archive["edited"].flag(circle.edited);
    archive["in_show"].flag(circle.in_show);
    archive["children"].list(circle.campers, max_children, serialize_camper);
}

} // namespace

void serialize_name(const JsonArchive& archive, std::string& name) {
    archive.text(name);
    const std::u32string characters = decode_utf8(name);
    require(characters.size() <= max_name_length && std::none_of(characters.begin(), characters.end(), is_control),
            "not a name");
}

void serialize(const JsonArchive& archive, RosterBook& book) {
    archive["prize_draw"].flag(book.shuffles_seats);
    archive["groups"].list(book.circles, max_saved_circles, serialize_circle);
}

} // namespace breath
