#include "data/camp/roster_book.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "data/fields.hpp"

namespace breath {
namespace {

using Place = std::optional<std::size_t>;
using Index = std::multimap<std::string, std::size_t>;

/// Leaves room in a name for an ellipsis and a number.
constexpr std::size_t max_stem_length = max_name_length - 12;

/// Removes the earliest entry with that key and returns its value, so each entry is matched only once.
Place claim(Index& index, const std::string& key) {
    const auto found = index.lower_bound(key);
    return found != index.end() && found->first == key ? Place{index.extract(found).mapped()} : std::nullopt;
}

std::string contents_key(const std::vector<Child>& children, bool with_tokens) {
    std::string key;
    for (const Child& child : children) {
        key.append(child.name).append("\t").append(with_tokens ? std::to_string(child.token) : "").append("\n");
    }
    return key;
}

/// For each group, the circle that has the same children in the same order.
std::vector<Place> same_circles(const std::vector<Circle>& circles, const Roster& roster) {
    Index by_contents;
    for (std::size_t place = 0; place < circles.size(); ++place) {
        by_contents.emplace(contents_key(circles[place].children(), roster.has_tokens), place);
    }
    std::vector<Place> places;
    places.reserve(roster.groups.size());
    for (const Group& group : roster.groups) {
        places.push_back(claim(by_contents, contents_key(group.children, roster.has_tokens)));
    }
    return places;
}

std::string origin_of(const Roster& roster, std::size_t group, std::string_view title) {
    const std::string& given = roster.groups[group].name;
    if (!given.empty() || title.empty()) {
        return given;
    }
    const std::string stem = composed(excerpt(title, max_stem_length));
    return roster.groups.size() == 1 ? stem : stem + " #" + std::to_string(group + 1);
}

/// The `same` circles that have a new name in the roster and have not been edited.
std::set<Place> renamed_circles(const std::vector<Circle>& circles, const std::vector<Place>& same,
                                const Roster& roster, std::string_view title) {
    std::set<Place> renamed;
    for (std::size_t group = 0; group < same.size(); ++group) {
        const std::string origin = origin_of(roster, group, title);
        const Place place = same[group];
        if (place && !circles[*place].edited && !origin.empty() && origin != circles[*place].origin) {
            renamed.insert(place);
        }
    }
    return renamed;
}

/// "Cabin", or else the first of "Cabin (2)", "Cabin (3)"... that is free.
std::string reserve_name(std::set<std::string>& taken, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; !name.empty() && !taken.insert(name).second; ++number) {
        name = excerpt(wanted, max_stem_length) + " (" + std::to_string(number) + ")";
    }
    return name;
}

std::vector<std::string> children_not_in(const Group& group, const Circle& old) {
    Index staying;
    for (const Child& child : group.children) {
        staying.emplace(child.name, 0);
    }
    std::vector<std::string> names;
    for (const Camper& camper : old.campers) {
        if (!claim(staying, camper.child.name)) {
            names.push_back(camper.child.name);
        }
    }
    return names;
}

/// Removes from `namesakes`, and returns, the circle that the group is a new version of. It must be unedited, and two
/// thirds or more of its children must be in the group, since different classes share some first names.
Place claim_old_version(Index& namesakes, const std::string& origin, const std::vector<Circle>& circles,
                        const Group& group) {
    const auto [first, last] = namesakes.equal_range(origin);
    const auto found = std::find_if(first, last, [&](const Index::value_type& entry) {
        const Circle& old = circles[entry.second];
        return !old.edited && 3 * children_not_in(group, old).size() <= old.campers.size();
    });
    return found != last ? Place{namesakes.extract(found).mapped()} : std::nullopt;
}

Circle circle_from(const Group& group, const std::string& origin) {
    // A group with no origin counts as edited: it cannot be matched to a later version, or imported again.
    Circle circle{.origin = origin, .edited = origin.empty()};
    for (const Child& child : group.children) {
        circle.add(child);
    }
    return circle;
}

} // namespace

std::vector<Message> ImportResult::warnings() const {
    constexpr std::size_t max_list_length = 200;
    std::vector<Message> all;
    for (const auto& [key, names] : {std::pair{"camp.superseded", &superseded}, {"camp.dropped", &dropped}}) {
        if (!names->empty()) {
            all.push_back({key, {{"names", excerpt(joined(*names, ", "), max_list_length)}}});
        }
    }
    return all;
}

ImportResult RosterBook::take(const Roster& roster, std::string_view title, Random& dealer) {
    // Drop the sample circle, which has no origin and no edits, and any empty, unnamed placeholder.
    std::erase_if(circles, [](const Circle& old) {
        return old.origin.empty() && (!old.edited || (old.campers.empty() && old.name.empty()));
    });
    const std::vector<Place> same = same_circles(circles, roster);
    const std::set<Place> still_current{same.begin(), same.end()};
    const std::set<Place> renamed = renamed_circles(circles, same, roster, title);
    Index namesakes;
    std::set<std::string> names;
    for (std::size_t place = 0; place < circles.size(); ++place) {
        if (!renamed.contains(place)) {
            names.insert(circles[place].name);
        }
        if (!still_current.contains(place) && !circles[place].origin.empty()) {
            namesakes.emplace(circles[place].origin, place);
        }
    }

    ImportResult imported;
    for (std::size_t group = 0; group < roster.groups.size(); ++group) {
        const std::string origin = origin_of(roster, group, title);
        if (const Place found = same[group]) {
            if (renamed.contains(found)) {
                circles[*found].origin = origin;
                circles[*found].name = reserve_name(names, origin);
            }
            circles[*found].in_show = true;
            imported.places.push_back(*found);
            continue;
        }
        Circle fresh = circle_from(roster.groups[group], origin);
        if (!roster.has_tokens) {
            fresh.deal(dealer);
        }
        const Place old = claim_old_version(namesakes, origin, circles, roster.groups[group]);
        if (old) {
            const std::vector<std::string> gone = children_not_in(roster.groups[group], circles[*old]);
            imported.dropped.insert(imported.dropped.end(), gone.begin(), gone.end());
        }
        fresh.name = old ? circles[*old].name : reserve_name(names, origin);
        imported.places.push_back(old.value_or(circles.size()));
        (old ? circles[*old] : circles.emplace_back()) = std::move(fresh);
    }
    for (std::size_t group = 0; group < roster.groups.size(); ++group) {
        while (const Place old = claim(namesakes, origin_of(roster, group, title))) {
            if (std::exchange(circles[*old].in_show, false)) {
                imported.superseded.push_back(circles[*old].name);
            }
        }
    }
    return imported;
}

bool RosterBook::holds(const Roster& roster) const {
    const std::vector<Place> same = same_circles(circles, roster);
    return std::all_of(same.begin(), same.end(), [this](const Place& place) {
        return place && (circles[*place].edited || !circles[*place].origin.empty());
    });
}

RosterBook RosterBook::truncated_for_saving() const {
    RosterBook kept{.prize_draw = prize_draw};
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
