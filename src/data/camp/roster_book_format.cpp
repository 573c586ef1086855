#include "data/camp/roster_book.hpp"

#include "base/text.hpp"
#include "data/fields.hpp"
#include "data/saves/form.hpp"

namespace breath {
namespace {

void describe_camper(const Form& form, Camper& camper) {
    describe_name(form["name"], camper.child.name);
    require(!camper.child.name.empty(), "no name");
    form["token"].number(camper.child.token, min_token, max_token);
    form["look"].number(camper.look, 0, look_count - 1);
    form["absent"].flag(camper.absent);
}

void describe_circle(const Form& form, Circle& circle) {
    describe_name(form["name"], circle.name);
    describe_name(form["origin"], circle.origin);
    form["edited"].flag(circle.edited);
    form["in_show"].flag(circle.in_show);
    form["children"].list(circle.campers, max_children, describe_camper);
}

} // namespace

void describe_name(const Form& form, std::string& name) {
    form.text(name);
    const std::u32string characters = decode_utf8(name);
    require(characters.size() <= max_name_length && std::none_of(characters.begin(), characters.end(), is_control),
            "not a name");
}

void describe(const Form& form, RosterBook& book) {
    form["prize_draw"].flag(book.prize_draw);
    form["groups"].list(book.circles, most_kept_circles, describe_circle);
}

} // namespace breath
