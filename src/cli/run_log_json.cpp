#include "cli/run_log_json.hpp"

#include "cli/json_writer.hpp"

namespace breath {
namespace {

template <typename List, typename Write>
void write_list(JsonWriter& json, std::string_view key, const List& list, Write write) {
    json.key(key).begin_array();
    std::ranges::for_each(list, write);
    json.end();
}

} // namespace

void write_run_log(std::ostream& out, const Run& run, const RunLog& log) {
    JsonWriter json(out);
    const auto write_id = [&](const auto& entry) { json.text(entry->id); };
    json.begin_object().key("hero").text(run.setup.hero->id).key("won").boolean(run.phase == Phase::won);
    write_list(json, "belt", run.belt, write_id);
    write_list(json, "seen", log.seen, [&](const std::string& id) { json.text(id); });
    write_list(json, "foes", log.foes, write_id);
    json.key("steps").integer(run.stats.steps).key("rounds").integer(run.stats.rounds);
    write_list(json, "attacks", log.attacks, [&](const RunLog::Attack& attack) {
        json.begin_array().integer(attack.level).integer(attack.number).integer(attack.damage).end();
    });
    write_list(json, "ranks", run.belt, [&](const HeldItem& item) { json.integer(item.rank); });
    write_list(json, "charms", run.charms, write_id);
    write_list(json, "goods", log.goods, [&](Good good) { json.text(name_of(good, good_names)); });
    write_list(json, "tellers", log.tellers, write_id);
    write_list(json, "energy", log.energy, [&](int energy) { json.integer(energy); });
    json.key("power").integer(run.power).key("forced_rounds").integer(log.forced_rounds);
    json.key("close_call").boolean(log.close_call).key("belt_hit").integer(log.belt_hit);
    json.key("random_hit").integer(log.random_hit).key("ranked_random_hit").integer(log.ranked_random_hit).end();
}

} // namespace breath
