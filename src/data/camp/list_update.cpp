#include "data/camp/list_update.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "data/camp/list_match.hpp"
#include "data/fields.hpp"

namespace breath {
namespace {

/// Leaves room in a name for an ellipsis and a number.
constexpr std::size_t max_stem_length = max_name_length - 12;

std::vector<Circle> circles_listed_in(const Roster& roster, std::string_view title) {
    const std::string stem = composed(excerpt(title, max_stem_length));
    std::vector<Circle> circles;
    for (const Group& group : roster.groups) {
        Circle& circle = circles.emplace_back();
        circle.name = group.name.empty() ? stem : group.name;
        if (group.name.empty() && !stem.empty() && roster.groups.size() > 1) {
            circle.name.append(" #").append(std::to_string(circles.size()));
        }
        circle.origin = circle.name;
        circle.edited = circle.origin.empty();
        for (const Child& child : group.children) {
            circle.campers.push_back({child});
        }
    }
    return circles;
}

/// Gives those who stay what they had, and newcomers a look.
void carry_over(std::vector<Circle>& fresh, const RosterBook& before, const ListMatch& match, bool keep_tokens) {
    LookCounts in_camp{};
    for (const Circle& circle : before.circles) {
        for (const Camper& camper : circle.campers) {
            ++in_camp.at(camper.look);
        }
    }
    for (std::size_t group = 0; group < fresh.size(); ++group) {
        std::vector<Camper*> newcomers;
        LookCounts in_circle{};
        for (std::size_t index = 0; index < fresh[group].campers.size(); ++index) {
            Camper& camper = fresh[group].campers[index];
            if (const std::optional<ChildPlace> was = match.children[group][index]) {
                const Camper& old = before.at(*was);
                camper = {
                    {camper.child.name, keep_tokens ? old.child.token : camper.child.token}, old.look, old.absent};
                ++in_circle.at(camper.look);
            } else {
                newcomers.push_back(&camper);
            }
        }
        for (Camper* camper : newcomers) {
            camper->look = look_for(camper->child.name, in_circle, in_camp);
            ++in_circle.at(camper->look);
            ++in_camp.at(camper->look);
        }
    }
}

/// A name that the host typed stays until the list itself gives the group another.
void keep_group_name(Circle& fresh, const Circle& old, const Group& listed) {
    const bool typed = !old.name.empty() && old.name != old.origin && !old.name.starts_with(old.origin + " (");
    if (fresh.origin.empty()) {
        fresh.origin = old.origin;
        fresh.name = old.name;
    } else if (typed && (listed.name.empty() || name_key(listed.name) == name_key(old.origin))) {
        fresh.name = old.name;
    }
}

/// "Cabin", or else the first of "Cabin (2)", "Cabin (3)"... that is free.
std::string reserve_name(std::set<std::string>& taken, const std::string& wanted) {
    std::string name = wanted;
    for (int number = 2; !name.empty() && !taken.insert(name).second; ++number) {
        name = excerpt(wanted, max_stem_length) + " (" + std::to_string(number) + ")";
    }
    return name;
}

/// The old circle whose place a new one takes, if any.
std::optional<std::size_t> predecessor(const ListUpdate& update, const ListMatch& match, std::size_t group) {
    const std::optional<std::size_t> old = match.circles[group];
    if (!old || update.loading == Loading::replace) {
        return old;
    }
    const auto stayed = std::count_if(match.children[group].begin(), match.children[group].end(),
                                      [&](const std::optional<ChildPlace>& was) { return was && was->circle == old; });
    return stayed == std::ssize(update.before.circles[*old].campers) ? old : std::nullopt;
}

/// Returns where each new circle went.
std::vector<std::size_t> place_circles(std::vector<Circle>& circles, std::vector<Circle> fresh,
                                       const ListUpdate& update, const ListMatch& match) {
    if (update.loading == Loading::replace) {
        circles.clear();
    }
    std::vector<std::size_t> places;
    for (std::size_t group = 0; group < fresh.size(); ++group) {
        const auto old = update.loading == Loading::add ? predecessor(update, match, group) : std::nullopt;
        places.push_back(old.value_or(circles.size()));
        (old ? circles[*old] : circles.emplace_back()).name.clear();
    }
    std::set<std::string> names;
    for (Circle& circle : circles) {
        circle.in_show = false;
        names.insert(circle.name);
    }
    for (std::size_t group = 0; group < fresh.size(); ++group) {
        fresh[group].name = reserve_name(names, fresh[group].name);
        circles[places[group]] = std::move(fresh[group]);
    }
    return places;
}

void note_group_changes(ListUpdate& update, const RosterBook& book, const ListMatch& match) {
    std::set<std::size_t> continued;
    for (std::size_t group = 0; group < update.places.size(); ++group) {
        if (const auto old = predecessor(update, match, group)) {
            continued.insert(*old);
            if (name_key(update.before.circles[*old].name) != name_key(book.circles[update.places[group]].name)) {
                update.changes.push_back({ChangeKind::group_renamed, {*old}, {update.places[group]}});
            }
        }
    }
    for (std::size_t old = 0; old < update.before.circles.size(); ++old) {
        if (update.loading == Loading::replace && !continued.contains(old)) {
            update.changes.push_back({ChangeKind::group_removed, {old}, {}});
        }
    }
}

void note_child_changes(ListUpdate& update, const RosterBook& book, const ListMatch& match) {
    for (const ChildPlace was : match.gone) {
        update.changes.push_back({ChangeKind::went, was, {}});
    }
    for (std::size_t group = 0; group < update.places.size(); ++group) {
        for (std::size_t child = 0; child < match.children[group].size(); ++child) {
            const std::optional<ChildPlace> was = match.children[group][child];
            const ChildPlace now{update.places[group], child};
            const auto note = [&](ChangeKind kind, bool applies) {
                if (applies) {
                    update.changes.push_back({kind, was.value_or(ChildPlace{}), now});
                }
            };
            note(ChangeKind::came, !was);
            note(ChangeKind::moved, was && was->circle != match.circles[group]);
            note(ChangeKind::new_token, was && update.before.at(*was).child.token != book.at(now).child.token);
            note(ChangeKind::still_absent, book.at(now).absent);
        }
    }
}

} // namespace

std::size_t ListUpdate::count(ChangeKind kind) const {
    return std::count_if(changes.begin(), changes.end(), [=](const ListChange& one) { return one.kind == kind; });
}

std::set<ChildPlace> ListUpdate::new_cards() const {
    std::set<ChildPlace> children;
    for (const auto& [kind, was, now] : changes) {
        if (kind == ChangeKind::came || kind == ChangeKind::moved || kind == ChangeKind::new_token) {
            children.insert(now);
        }
    }
    return children;
}

bool ListUpdate::differs() const {
    return has_earlier_version && changes.size() > count(ChangeKind::still_absent);
}

ListUpdate load_list(RosterBook& book, const Roster& roster, std::string_view title, Loading loading, Random& dealer) {
    std::erase_if(book.circles, [](const Circle& circle) { return circle.is_placeholder(); });
    ListUpdate update{.loading = loading,
                      .has_earlier_version = loading == Loading::replace && !book.circles.empty(),
                      .before = book};
    std::vector<Circle> fresh = circles_listed_in(roster, title);
    const ListMatch match = (loading == Loading::replace ? match_everywhere : match_same_circles)(book.circles, fresh);

    for (std::size_t group = 0; group < fresh.size(); ++group) {
        if (!roster.has_tokens) {
            fresh[group].deal(dealer);
        }
        if (const auto old = predecessor(update, match, group)) {
            keep_group_name(fresh[group], book.circles[*old], roster.groups[group]);
        }
        update.has_earlier_version = update.has_earlier_version || match.circles[group].has_value();
    }
    carry_over(fresh, update.before, match, !roster.has_tokens);
    update.places = place_circles(book.circles, std::move(fresh), update, match);

    note_group_changes(update, book, match);
    note_child_changes(update, book, match);
    std::stable_sort(update.changes.begin(), update.changes.end(),
                     [](const ListChange& one, const ListChange& other) { return one.kind < other.kind; });
    return update;
}

} // namespace breath
