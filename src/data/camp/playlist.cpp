#include "data/camp/playlist.hpp"

#include <algorithm>
#include <map>

#include "base/strings.hpp"
#include "base/text.hpp"
#include "base/text_folding.hpp"
#include "data/fields.hpp"
#include "journey/random_streams.hpp"

namespace breath {
namespace {

void shuffle_circle(Circle& circle, Random& random) {
    std::vector<Camper> seated = shuffled(circle.campers, random);
    for (std::size_t seat = 0; seat < seated.size(); ++seat) {
        seated[seat].child.token = circle.campers[seat].child.token;
    }
    circle.campers = std::move(seated);
}

} // namespace

std::string circle_name(const RosterBook& book, std::size_t place, const Strings& strings) {
    const std::string& name = book.circles.at(place).name;
    return name.empty() ? strings("camp.unnamed", {{"number", place + 1}}) : name;
}

Playlist playlist_of(const RosterBook& book, const Strings& strings) {
    Playlist playlist{.shuffles_seats = book.shuffles_seats};
    for (std::size_t place = 0; place < book.circles.size(); ++place) {
        if (const Circle& circle = book.circles[place]; circle.in_show && circle.present() > 0) {
            Circle& seated = playlist.circles.emplace_back(circle);
            seated.name = circle_name(book, place, strings);
            std::erase_if(seated.campers, [](const Camper& camper) { return camper.absent; });
        }
    }
    return playlist;
}

void shuffle_seats(Playlist& playlist, Random& random) {
    for (Circle& circle : playlist.circles) {
        shuffle_circle(circle, random);
    }
}

void add_final(Playlist& playlist, Random& random, const Strings& strings) {
    // An export tells its circles apart by their names.
    Circle last{.name = strings("show.final")};
    const auto has_its_name = [&](const Circle& group) { return folded(group.name) == folded(last.name); };
    for (int number = 2; std::any_of(playlist.circles.begin(), playlist.circles.end(), has_its_name); ++number) {
        last.name = strings("show.final").append(" ").append(std::to_string(number));
    }
    std::map<std::string, int> namesakes;
    for (const Circle& group : playlist.circles) {
        ++namesakes[folded(last.campers.emplace_back(last_camper(group)).child.name)];
    }
    for (std::size_t place = 0; place < last.campers.size(); ++place) {
        std::string& name = last.campers[place].child.name;
        const std::string with_group = std::string{name}.append(" (").append(playlist.circles[place].name).append(")");
        if (namesakes.at(folded(name)) > 1 && character_count(with_group) <= max_name_length) {
            name = with_group;
        }
    }
    shuffle_circle(last, random);
    playlist.circles.push_back(std::move(last));
    playlist.has_final = true;
}

const Camper& last_camper(const Circle& circle) {
    return circle.campers.at(play_circle(circle.children()).winner);
}

} // namespace breath
