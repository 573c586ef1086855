#include "data/camp/list_match.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <set>

#include "base/text.hpp"

namespace breath {
namespace {

/// Pairs new things with old ones, by their indices. The first pair made for either stands.
class Pairing {
public:
    using Key = std::function<std::string(std::size_t)>;

    /// Where several candidates fit, the earliest is taken.
    Pairing(std::vector<std::size_t> candidates, std::size_t new_count)
        : candidates_(std::move(candidates)), partners_(new_count) {}

    const std::vector<std::optional<std::size_t>>& partners() const { return partners_; }
    bool is_taken(std::size_t old) const { return taken_.contains(old); }

    void join(std::size_t old, std::size_t fresh) {
        if (!partners_[fresh] && taken_.insert(old).second) {
            partners_[fresh] = old;
        }
    }

    /// Joins those whose keys are equal and not empty.
    void join_by(const Key& old_key, const Key& new_key) {
        std::multimap<std::string, std::size_t> waiting;
        for (const std::size_t old : candidates_) {
            if (!is_taken(old)) {
                waiting.emplace(old_key(old), old);
            }
        }
        waiting.erase("");
        for (std::size_t fresh = 0; fresh < partners_.size() && !waiting.empty(); ++fresh) {
            const std::string key = partners_[fresh] ? "" : new_key(fresh);
            if (const auto found = waiting.lower_bound(key); found != waiting.end() && found->first == key) {
                join(waiting.extract(found).mapped(), fresh);
            }
        }
    }

private:
    std::vector<std::size_t> candidates_;
    std::vector<std::optional<std::size_t>> partners_;
    std::set<std::size_t> taken_;
};

struct ListedChild {
    ChildPlace place;
    /// From the surest way to know the child to the least: name and token, name, and the name's key.
    std::array<std::string, 3> marks;
};

std::vector<std::size_t> indices_below(std::size_t count) {
    std::vector<std::size_t> indices(count);
    std::iota(indices.begin(), indices.end(), std::size_t{0});
    return indices;
}

/// A book may hold an earlier copy of a group, unticked. The cards in the children's hands are those of the ticked one.
std::vector<std::size_t> ticked_first(const std::vector<Circle>& circles) {
    std::vector<std::size_t> places = indices_below(circles.size());
    std::stable_partition(places.begin(), places.end(), [&](std::size_t place) { return circles[place].in_show; });
    return places;
}

std::vector<ListedChild> listed_children(const std::vector<Circle>& circles, const std::vector<std::size_t>& places) {
    std::vector<ListedChild> all;
    for (const std::size_t place : places) {
        for (std::size_t index = 0; index < circles[place].campers.size(); ++index) {
            const auto& [name, token] = circles[place].campers[index].child;
            all.push_back({{place, index}, {joined({name, std::to_string(token)}, "\t"), name, name_key(name)}});
        }
    }
    return all;
}

std::string members_key(const Circle& circle) {
    std::vector<std::string> keys;
    keys.reserve(circle.campers.size());
    for (const Camper& camper : circle.campers) {
        keys.push_back(name_key(camper.child.name));
    }
    std::sort(keys.begin(), keys.end());
    return joined(keys, "\n");
}

Pairing pair_same_circles(const std::vector<Circle>& old, const std::vector<Circle>& fresh) {
    Pairing circles{ticked_first(old), fresh.size()};
    circles.join_by([&](std::size_t place) { return members_key(old[place]); },
                    [&](std::size_t place) { return members_key(fresh[place]); });
    for (const auto name : {&Circle::origin, &Circle::name}) {
        circles.join_by([&](std::size_t place) { return name_key(old[place].*name); },
                        [&](std::size_t place) { return name_key(fresh[place].origin); });
    }
    return circles;
}

/// Children of one name are told apart by their circle, then by their token and spelling, then by their order.
Pairing pair_children(const std::vector<ListedChild>& old, const std::vector<ListedChild>& fresh,
                      const Pairing& circles) {
    Pairing children{indices_below(old.size()), fresh.size()};
    for (const bool within_circle : {true, false}) {
        for (std::size_t mark = 0; mark < ListedChild{}.marks.size(); ++mark) {
            const auto key = [&](const ListedChild& child, std::optional<std::size_t> circle) {
                return joined({child.marks.at(mark), within_circle && circle ? std::to_string(*circle) : ""}, "\n");
            };
            children.join_by(
                [&](std::size_t index) { return key(old[index], old[index].place.circle); },
                [&](std::size_t index) { return key(fresh[index], circles.partners()[fresh[index].place.circle]); });
        }
    }
    return children;
}

/// Looks for the new children in the old circles at `places`.
ListMatch match_children(const std::vector<Circle>& old, const std::vector<std::size_t>& places,
                         const std::vector<Circle>& fresh, const Pairing& circles) {
    const std::vector<ListedChild> before = listed_children(old, places);
    const std::vector<ListedChild> after = listed_children(fresh, indices_below(fresh.size()));
    const Pairing children = pair_children(before, after, circles);

    ListMatch match{.circles = circles.partners()};
    match.children.resize(fresh.size());
    std::set<std::string> listed;
    for (std::size_t index = 0; index < after.size(); ++index) {
        const std::optional<std::size_t> partner = children.partners()[index];
        match.children[after[index].place.circle].push_back(partner ? std::optional{before[*partner].place}
                                                                    : std::nullopt);
        listed.insert(after[index].marks.back());
    }
    for (std::size_t index = 0; index < before.size(); ++index) {
        const auto& [place, marks] = before[index];
        const bool is_spare_copy = !circles.is_taken(place.circle) && listed.contains(marks.back());
        if (!children.is_taken(index) && !is_spare_copy) {
            match.gone.push_back(place);
        }
    }
    return match;
}

} // namespace

ListMatch match_everywhere(const std::vector<Circle>& old, const std::vector<Circle>& fresh) {
    Pairing circles = pair_same_circles(old, fresh);
    // A first match shows where most of each circle's children came from. The second can then tell namesakes apart.
    const ListMatch first = match_children(old, ticked_first(old), fresh, circles);
    for (std::size_t place = 0; place < fresh.size(); ++place) {
        std::map<std::size_t, std::size_t> arrivals;
        for (const std::optional<ChildPlace>& was : first.children[place]) {
            if (was) {
                ++arrivals[was->circle];
            }
        }
        for (const auto& [source, count] : arrivals) {
            if (2 * count > std::min(old[source].campers.size(), fresh[place].campers.size())) {
                circles.join(source, place);
            }
        }
    }
    return match_children(old, ticked_first(old), fresh, circles);
}

ListMatch match_same_circles(const std::vector<Circle>& old, const std::vector<Circle>& fresh) {
    const Pairing circles = pair_same_circles(old, fresh);
    std::vector<std::size_t> places = indices_below(old.size());
    std::erase_if(places, [&](std::size_t place) { return !circles.is_taken(place); });
    return match_children(old, places, fresh, circles);
}

} // namespace breath
