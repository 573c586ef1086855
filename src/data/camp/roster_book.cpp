#include "data/camp/roster_book.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace breath {

bool RosterBook::has_names() const {
    return std::any_of(circles.begin(), circles.end(),
                       [](const Circle& circle) { return !circle.is_placeholder() && !circle.campers.empty(); });
}

std::vector<ChildPlace> RosterBook::find(std::string_view query) const {
    std::vector<std::string> words;
    for (LastWord last = split_last_word(query); !last.word.empty(); last = split_last_word(last.before)) {
        words.push_back(name_key(last.word));
    }
    const std::string start = name_key(query);
    std::vector<ChildPlace> best;
    std::vector<ChildPlace> others;
    for (std::size_t circle = 0; circle < circles.size(); ++circle) {
        for (std::size_t child = 0; child < circles[circle].campers.size(); ++child) {
            const std::string key = name_key(at({circle, child}).child.name);
            const auto is_in_name = [&](const std::string& word) { return key.find(word) != std::string::npos; };
            if (std::all_of(words.begin(), words.end(), is_in_name)) {
                (key.starts_with(start) ? best : others).push_back({circle, child});
            }
        }
    }
    best.insert(best.end(), others.begin(), others.end());
    return best;
}

void RosterBook::move_child(ChildPlace from, std::size_t to) {
    Circle& source = circles.at(from.circle);
    Circle& target = circles.at(to);
    target.campers.push_back(at(from));
    source.campers.erase(source.campers.begin() + static_cast<std::ptrdiff_t>(from.child));
    source.edited = true;
    target.edited = true;
}

RosterBook RosterBook::truncated_for_saving() const {
    RosterBook kept{.shuffles_seats = shuffles_seats};
    std::size_t children = 0;
    for (const Circle& circle : circles) {
        children += circle.campers.size();
        if (kept.circles.size() == max_saved_circles || children > max_saved_children) {
            break;
        }
        kept.circles.push_back(circle);
    }
    return kept;
}

} // namespace breath
