#include "data/camp/campers.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "data/roster/roster.hpp"

namespace breath {
namespace {

/// A guess from how girls' names tend to end in Brazil. The host can change any look on the set-up screen.
bool sounds_like_a_girl(std::string_view name) {
    constexpr std::array endings{"A",   "AH",  "ANE", "ENE",  "INE", "ONE", "ELE",
                                 "LLE", "ICE", "BEL", "QUEL", "RIZ", "LY"};
    const std::string first_name = upper_case(name.substr(0, name.find_first_of(" _")));
    return std::any_of(endings.begin(), endings.end(),
                       [&](const char* ending) { return first_name.ends_with(ending); });
}

std::array<int, look_count> wearers_by_look(const std::vector<Camper>& campers) {
    std::array<int, look_count> wearers{};
    for (const Camper& camper : campers) {
        ++wearers.at(camper.look);
    }
    return wearers;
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

std::size_t Circle::present() const {
    return std::count_if(campers.begin(), campers.end(), [](const Camper& camper) { return !camper.absent; });
}

void Circle::add(Child child) {
    const auto wearers = wearers_by_look(campers);
    const int suited = sounds_like_a_girl(child.name) ? 0 : 1;
    const auto rank = [&](int look) { return std::pair{wearers.at(look), look % 2 != suited}; };
    int best = 0;
    for (int look = 1; look < look_count; ++look) {
        best = rank(look) < rank(best) ? look : best;
    }
    campers.push_back({std::move(child), best});
}

void Circle::change_look(int child) {
    const auto wearers = wearers_by_look(campers);
    int& look = campers.at(child).look;
    for (int step = 1; step < look_count; ++step) {
        if (const int next = (look + step) % look_count; wearers.at(next) == 0) {
            look = next;
            return;
        }
    }
    const auto has_next_look = [&](const Camper& other) { return other.look == (look + 1) % look_count; };
    std::swap(look, std::find_if(campers.begin(), campers.end(), has_next_look)->look);
}

void Circle::deal(Random& dealer) {
    std::vector<Child> dealt = children();
    deal_tokens(dealt, dealer);
    for (std::size_t index = 0; index < dealt.size(); ++index) {
        campers[index].child.token = dealt[index].token;
    }
    edited = true;
}

} // namespace breath
