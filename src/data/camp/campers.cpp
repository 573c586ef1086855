#include "data/camp/campers.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "base/text.hpp"
#include "base/text_folding.hpp"
#include "data/camp/first_names.hpp"
#include "data/roster/roster.hpp"

namespace breath {

std::string name_key(std::string_view name) {
    constexpr std::u32string_view ignored = U" _-.,'’";
    std::u32string key = decode_utf8(folded(name));
    std::erase_if(key, [&](char32_t character) { return ignored.find(character) != std::u32string_view::npos; });
    return encode_utf8(key);
}

int look_for(std::string_view name, const LookCounts& in_circle, const LookCounts& in_camp) {
    const int suited = sounds_like_a_girl(name) ? 0 : 1;
    const auto rank = [&](int look) { return std::tuple{in_circle.at(look), look % 2 != suited, in_camp.at(look)}; };
    int best = 0;
    for (int look = 1; look < look_count; ++look) {
        best = rank(look) < rank(best) ? look : best;
    }
    return best;
}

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

bool Circle::is_placeholder() const {
    return origin.empty() && (!edited || (campers.empty() && name.empty()));
}

void Circle::add(Child child) {
    LookCounts worn{};
    for (const Camper& camper : campers) {
        ++worn.at(camper.look);
    }
    const int look = look_for(child.name, worn);
    campers.push_back({std::move(child), look});
}

const Camper* Circle::wearer_of(int look) const {
    const auto found =
        std::find_if(campers.begin(), campers.end(), [=](const Camper& one) { return one.look == look; });
    return found != campers.end() ? &*found : nullptr;
}

void Circle::set_look(std::size_t child, int look) {
    if (const Camper* wearer = wearer_of(look)) {
        campers.at(wearer - campers.data()).look = campers.at(child).look;
    }
    campers.at(child).look = look;
}

void Circle::mark_all_here() {
    for (Camper& camper : campers) {
        camper.absent = false;
    }
}

void Circle::sort_by_name() {
    std::multimap<std::string, Camper> by_name;
    for (const Camper& camper : campers) {
        by_name.emplace(folded(camper.child.name), camper);
    }
    std::transform(by_name.begin(), by_name.end(), campers.begin(), [](const auto& entry) { return entry.second; });
}

void Circle::deal(Random& dealer) {
    std::vector<Child> dealt = children();
    deal_tokens(dealt, dealer);
    for (std::size_t index = 0; index < dealt.size(); ++index) {
        campers[index].child.token = dealt[index].token;
    }
}

} // namespace breath
