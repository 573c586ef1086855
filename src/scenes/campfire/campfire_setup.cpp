#include "scenes/campfire/campfire_setup.hpp"

#include "base/strings.hpp"
#include "base/text.hpp"
#include "scenes/common/cast.hpp"

#include <algorithm>

namespace breath {
namespace {

constexpr std::size_t edits_remembered = 100;
constexpr std::array sample_tokens{7, 4, 9, 12, 5, 8, 3, 6};

/// Only a first guess, from how girls' names tend to end in Brazil: the set-up screen changes any look.
bool sounds_like_a_girl(std::string_view name) {
    constexpr std::array endings{"A",   "AH",  "ANE", "ENE",  "INE", "ONE", "ELE",
                                 "LLE", "ICE", "BEL", "QUEL", "RIZ", "LY"};
    const std::string first_name = upper_case(name.substr(0, name.find_first_of(" _")));
    return std::any_of(endings.begin(), endings.end(),
                       [&](const char* ending) { return first_name.ends_with(ending); });
}

} // namespace

std::vector<Child> Circle::children() const {
    std::vector<Child> all;
    all.reserve(campers.size());
    for (const Camper& camper : campers) {
        all.push_back(camper.child);
    }
    return all;
}

void Circle::add(Child child) {
    std::array<int, child_look_count> wearers{};
    for (const Camper& camper : campers) {
        ++wearers.at(camper.look);
    }
    int best = sounds_like_a_girl(child.name) ? 0 : 1;
    for (int look = best; look < child_look_count; look += 2) {
        best = wearers.at(look) < wearers.at(best) ? look : best;
    }
    campers.push_back({std::move(child), best});
}

Circle& CampfireSetup::edit() {
    if (history.size() == edits_remembered) {
        history.pop_front();
    }
    history.emplace_back(current, circle());
    circles.at(current).edited = true;
    return circles.at(current);
}

bool CampfireSetup::undo() {
    if (history.empty()) {
        return false;
    }
    current = history.back().first;
    circles.at(current) = std::move(history.back().second);
    history.pop_back();
    return true;
}

void CampfireSetup::take(const std::vector<std::vector<Child>>& roster) {
    history.clear();
    std::erase_if(circles, [](const Circle& old) { return !old.edited || old.campers.empty(); });
    current = static_cast<int>(circles.size());
    for (const std::vector<Child>& children : roster) {
        Circle& added = circles.emplace_back();
        for (const Child& child : children) {
            added.add(child);
        }
    }
}

CampfireSetup usual_campfire(const Strings& strings) {
    Circle sample;
    for (int look = 0; look < std::ssize(sample_tokens); ++look) {
        sample.campers.push_back({{strings("campfire.sample." + std::to_string(look)), sample_tokens.at(look)}, look});
    }
    std::error_code unreadable;
    return {.circles = {sample}, .folder = std::filesystem::current_path(unreadable)};
}

} // namespace breath
