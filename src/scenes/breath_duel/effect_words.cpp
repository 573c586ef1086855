#include "scenes/breath_duel/effect_words.hpp"

#include "scenes/common/numbers.hpp"

namespace breath {
namespace {

/// In the order of `CombatEvent::Kind`.
constexpr std::array<std::string_view, 18> kind_names{"damage", "heal",  "shield", "burn",  "breath",  "tailwind",
                                                      "reroll", "power", "hush",   "sleep", "shatter", "count",
                                                      "spark",  "echo",  "times",  "block", "ember",   "wither"};
constexpr std::array<std::string_view, kind_names.size()> kind_icons{
    "strike", "heal",  "guard",   "burn",  "breath", "tailwind", "reroll", "empower", "hush",
    "hush",   "guard", "empower", "spark", "echo",   "echo",     "guard",  "ember",   "weaken"};

} // namespace

std::string_view icon_of(const LastingEffect& effect) {
    const bool weakens = effect.kind == CombatEvent::Kind::power && effect.amount < 0;
    return weakens ? "weaken" : kind_icons.at(static_cast<std::size_t>(effect.kind));
}

std::string_view icon_of(const CombatEvent& event) {
    if (event.cause == CombatEvent::Cause::burn) {
        return "burn";
    }
    const bool has_own_icon = event.kind == CombatEvent::Kind::damage && event.action != nullptr;
    return has_own_icon ? event.action->icon() : icon_of(LastingEffect{event.kind, event.to, event.amount});
}

bool is_boost(CombatEvent::Kind kind) {
    return kind == CombatEvent::Kind::spark || kind == CombatEvent::Kind::echo || kind == CombatEvent::Kind::times;
}

std::string boost_figure(const Strings& say, CombatEvent::Kind kind, std::int64_t amount) {
    return std::string{kind == CombatEvent::Kind::times ? "×" : "+"}.append(shortened(say, amount));
}

std::string effect_figure(const Strings& say, const LastingEffect& effect) {
    using enum CombatEvent::Kind;
    if (effect.kind == hush || effect.kind == sleep || effect.kind == wither) {
        return "";
    }
    if (is_boost(effect.kind)) {
        return boost_figure(say, effect.kind, effect.amount);
    }
    return effect.amount < 0 ? loss_figure(say, -effect.amount) : shortened(say, effect.amount);
}

std::string effect_text(const Strings& say, const LastingEffect& effect) {
    const int last_of_ten = static_cast<int>(std::min<std::int64_t>(effect.amount + 9, max_roll));
    return say("line." + name_of(effect.kind, kind_names),
               {{"signed", with_sign(say, effect.amount)}, {"amount", effect.amount}, {"last", last_of_ten}});
}

std::string event_text(const Strings& say, const CombatEvent& event) {
    if (event.kind != CombatEvent::Kind::damage) {
        return effect_text(say, {event.kind, event.to, event.amount});
    }
    return event.blocked == event.amount ? say("bout.blocked", {{"amount", grouped(say, event.blocked)}})
                                         : effect_text(say, {event.kind, event.to, event.blocked - event.amount});
}

std::string loss_figure(const Strings& say, std::int64_t loss) {
    return std::string{loss > 0 ? "−" : ""}.append(shortened(say, loss));
}

} // namespace breath
