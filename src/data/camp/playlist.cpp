#include "data/camp/playlist.hpp"

#include "base/strings.hpp"
#include "journey/random_streams.hpp"

namespace breath {

std::string circle_name(const RosterBook& book, std::size_t place, const Strings& strings) {
    const std::string& name = book.circles.at(place).name;
    return name.empty() ? strings("camp.unnamed", {{"number", place + 1}}) : name;
}

Playlist playlist_of(const RosterBook& book, const Strings& strings) {
    Playlist playlist{.prize_draw = book.prize_draw};
    for (std::size_t place = 0; place < book.circles.size(); ++place) {
        if (const Circle& circle = book.circles[place]; circle.in_show && circle.present() > 0) {
            Circle& seated = playlist.circles.emplace_back(circle);
            seated.name = circle_name(book, place, strings);
            std::erase_if(seated.campers, [](const Camper& camper) { return camper.absent; });
        }
    }
    return playlist;
}

void draw_seats(Playlist& playlist, Random& random) {
    for (Circle& circle : playlist.circles) {
        std::vector<Camper> drawn = shuffled(circle.campers, random);
        for (std::size_t seat = 0; seat < drawn.size(); ++seat) {
            drawn[seat].child.token = circle.campers[seat].child.token;
        }
        circle.campers = std::move(drawn);
    }
}

const Camper& last_camper(const Circle& circle) {
    return circle.campers.at(play_circle(circle.children()).winner);
}

} // namespace breath
