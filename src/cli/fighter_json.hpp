#pragma once

#include "cli/json_writer.hpp"
#include "rules/duel.hpp"

namespace breath {

/// The member "fighters", which `duel` and `odds` share.
inline void write_fighters(JsonWriter& json, const Fighter& first, const Fighter& second) {
    json.key("fighters").begin_array();
    for (const Fighter* fighter : {&first, &second}) {
        json.begin_object();
        json.key("name").text(fighter->name);
        json.key("energy").integer(fighter->energy);
        json.key("power").integer(fighter->power);
        json.end();
    }
    json.end();
}

} // namespace breath
