#include "session/draw_store.hpp"

#include <algorithm>

#include "base/strings.hpp"
#include "base/text.hpp"
#include "base/text_folding.hpp"
#include "data/fields.hpp"

namespace breath {
namespace {

constexpr int sample_entrant_count = 12;
constexpr int default_prize_count = 3;

CurrentDraw sample_draw(const Strings& strings) {
    CurrentDraw sample;
    Draw& draw = sample.record.draw;
    for (int entrant = 0; entrant < sample_entrant_count; ++entrant) {
        draw.entrants.push_back(strings(std::string{"draw.sample."}.append(std::to_string(entrant))));
    }
    for (int prize = 1; prize <= default_prize_count; ++prize) {
        draw.prizes.push_back(strings("draw.prize_number", {{"number", prize}}));
    }
    return sample;
}

void check_entrant_count(std::size_t count) {
    if (count > max_entrants) {
        throw InputError{{"draw.too_many", {{"count", count}, {"max", max_entrants}}}};
    }
}

} // namespace

DrawStore::DrawStore(const DataFolder& folder, Notices& notices, const Strings& strings,
                     std::optional<std::uint64_t> seed)
    : strings_(strings), next_seed_(seed),
      file_(folder, SaveSpec{.stem = "draw", .topic = "draws", .max_bytes = Archive<DrawRecord>::max_file_bytes},
            notices),
      history_(folder, "draws", notices) {}

const CurrentDraw& DrawStore::current() {
    // A saved draw has at least one prize.
    if (!file_.get().record.draw.prizes.empty()) {
        return file_.get();
    }
    if (!sample_) {
        sample_ = sample_draw(strings_);
    }
    return *sample_;
}

bool DrawStore::has_own_entrants() {
    return !current().samples && !draw().entrants.empty();
}

bool DrawStore::is_under_way() {
    return draw().started() && (current().unshown || draw().can_draw());
}

std::string DrawStore::next_prize_name() {
    return strings_("draw.prize_number", {{"number", draw().prizes.size() + 1}});
}

void DrawStore::change(const std::function<void(Draw&)>& edit) {
    CurrentDraw changed = current();
    edit(changed.record.draw);
    changed.samples = changed.samples && changed.record.draw.entrants == draw().entrants;
    save(std::move(changed));
}

void DrawStore::start_again(std::vector<std::string> entrants) {
    check_entrant_count(entrants.size());
    const bool samples = current().samples && entrants == draw().entrants;
    save({.record = {.draw = {.entrants = std::move(entrants), .prizes = draw().prizes}}, .samples = samples});
}

void DrawStore::add_entrants(const std::vector<std::string>& names) {
    if (current().samples && !draw().started()) {
        start_again(names);
        return;
    }
    check_entrant_count(draw().entrants.size() + names.size());
    change([&](Draw& longer) { longer.entrants.insert(longer.entrants.end(), names.begin(), names.end()); });
}

void DrawStore::add_entrant(const std::string& name) {
    if (has_own_entrants() && std::ranges::count(draw().entrants, folded(name), folded) > 0) {
        throw InputError{{"draw.already_in", {{"name", name}}}};
    }
    add_entrants({name});
}

void DrawStore::add_prize(const std::string& name) {
    if (std::ssize(draw().prizes) == max_prizes) {
        throw InputError{{"draw.too_many_prizes", {{"max", max_prizes}}}};
    }
    change([&](Draw& longer) { longer.prizes.push_back(name); });
}

void DrawStore::draw_next(const std::string& event_title) {
    CurrentDraw changed = current();
    if (changed.record.empty()) {
        changed.number = history_.unused_number();
        changed.record.when = now();
        changed.record.title = excerpt(event_title, max_name_length);
        changed.record.draw.seed = next_seed_ ? (*next_seed_)++ : random_draw_seed();
    }
    changed.record.draw.draw_next();
    changed.unshown = true;
    save(std::move(changed));
}

void DrawStore::mark_shown() {
    CurrentDraw shown = current();
    shown.unshown = false;
    save(std::move(shown));
}

void DrawStore::erase(int number) {
    if (number == current().number) {
        start_again(draw().entrants);
    }
    history_.erase(number);
}

void DrawStore::save(CurrentDraw changed) {
    file_.set(std::move(changed));
    if (const CurrentDraw& saved = file_.get(); saved.number > 0) {
        history_.save(saved.number, saved.record);
    }
}

} // namespace breath
