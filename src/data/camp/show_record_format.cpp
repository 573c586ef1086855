#include "data/camp/show_archive.hpp"

#include "data/saves/formats.hpp"

namespace breath {
namespace {

constexpr int last_time = 23'59;

/// A list for each field, where a list of children would take a large draw past the limit on values.
void describe_circle(const Form& form, Circle& circle) {
    describe_name(form["name"], circle.name);
    std::vector<Camper>& campers = circle.campers;
    form["names"].list(campers, max_children,
                       [](const Form& name, Camper& camper) { describe_name(name, camper.child.name); });
    const std::size_t count = campers.size();
    form["tokens"].list(campers, count, [](const Form& token, Camper& camper) {
        token.number(camper.child.token, min_token, max_token);
    });
    require(campers.size() == count, "a token is missing");
    form["looks"].list(campers, count,
                       [](const Form& look, Camper& camper) { look.number(camper.look, 0, look_count - 1); });
    require(campers.size() == count && count > 0, "a look is missing, or nobody played");
}

} // namespace

void describe(const Form& form, ShowRecord& record) {
    describe_date(form["date"], record.when.date);
    form["time"].number(record.when.time, 0, last_time);
    form["prize_draw"].flag(record.programme.prize_draw);
    form["groups"].list(record.programme.circles, most_kept_circles, describe_circle);
    auto played = static_cast<int>(record.played);
    form["played"].number(played, 1, static_cast<int>(record.programme.circles.size()));
    record.played = played;
}

} // namespace breath
