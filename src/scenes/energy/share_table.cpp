#include "scenes/energy/share_table.hpp"

#include "engine/engine.hpp"
#include "engine/timeline.hpp"
#include "engine/ui/prompts.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/energy/tally_layout.hpp"

namespace breath {
namespace {

using tally_layout::wall;

constexpr int share_pitch = 28;
constexpr Rect rows{wall.x + 4, wall.y + 19, wall.width - 16, 224};
constexpr int base_left = 20;
constexpr int multiples_right = 138;

} // namespace

ShareTable::ShareTable(Engine& engine, const ItemArt& art, const EnergySetup& setup)
    : engine_(engine), art_(art), setup_(setup), shares_(item_shares(setup.level, setup.bases())),
      list_(rows, share_pitch) {}

void ShareTable::perform_sum(Timeline& timeline, const TallyCues& cues) {
    const int count = static_cast<int>(shares_.size());
    for (int item = 0; item < count; ++item) {
        timeline.then([this, cues, item] {
            show_sum(item);
            engine_.audio.play(rising_note(item, shares_.size()));
            cues.item_begins(item);
            if (shares_[item].sum > 0) {
                cues.pour(portion_of(item));
            }
        });
        if (item + 1 < count) {
            timeline.then(cues.step_ends);
        }
        timeline.wait(std::min(0.7, 6.0 / count));
    }
}

std::vector<Portion> ShareTable::complete() {
    std::vector<Portion> all;
    for (int item = 0; item < std::ssize(shares_); ++item) {
        show_sum(item);
        if (shares_[item].sum > 0) {
            all.push_back(portion_of(item));
        }
    }
    return all;
}

void ShareTable::show_sum(int item) {
    summed_ = item + 1;
    list_.set_count(std::max(summed_, list_.end()));
    list_.reveal(item);
}

bool ShareTable::overflows() const {
    return std::ssize(shares_) > rows.height / share_pitch;
}

/// The ending's menu uses up and down, so this list scrolls with left and right.
bool ShareTable::scroll(const InputEvent& event) {
    const auto* press = std::get_if<Press>(&event);
    if (press == nullptr) {
        return list_.handle(event, nullptr);
    }
    const int step = (press->action == Action::right ? 1 : 0) - (press->action == Action::left ? 1 : 0);
    list_.handle(Scroll{4 * step}, nullptr);
    return step != 0 && overflows();
}

void ShareTable::draw(Canvas& canvas) const {
    const Strings& say = engine_.strings;
    if (shares_.empty()) {
        canvas.text(say("energy.no_items"), wall.centre(), styles::quiet.centred());
        return;
    }
    const int top = wall.y + 7;
    canvas.text(say("energy.column_base"), {rows.x + base_left, top}, styles::heading);
    canvas.text(say("energy.column_multiples"), {rows.x + multiples_right, top}, styles::heading.flush_right());
    canvas.text(say("energy.column_sum"), {rows.right() - 6, top}, styles::heading.flush_right());
    for (int item = list_.first(); item < list_.end(); ++item) {
        draw_row(canvas, item);
    }
    list_.draw_bar(engine_);
    if (overflows()) {
        draw_prompt_row(engine_, {{{Action::left}, say("prompt.scroll")}},
                        {tally_layout::note.centre().x, tally_layout::note.bottom() + 4}, Align::centre);
    }
    canvas.box(engine_.kit("note"), tally_layout::note);
    canvas.paragraph(say("energy.summary_note"), tally_layout::note.inset(3).moved({0, 2}), styles::printed.centred());
}

Portion ShareTable::portion_of(int item) const {
    const Rect row = list_.row_area(item);
    const Share& share = shares_[item];
    return {share.added, item, {row.right() - 16, row.centre().y}, share.sum - share.added};
}

void ShareTable::draw_row(Canvas& canvas, int item) const {
    const Strings& say = engine_.strings;
    const Share& share = shares_[item];
    const Rect row = list_.row_area(item);
    const bool repeats_shown = item < summed_ && share.sum > share.added;
    const int top = repeats_shown ? row.y + 4 : row.centre().y - 3;
    const TextStyle coloured = styles::body.in(art_.colour(item));
    canvas.box(engine_.kit("inset"), row);
    canvas.sprite(art_.clip(item, "chip"), {row.x + 10, top + 3});
    const int count_width =
        canvas.text(grouped(say, share.multiples), {row.x + multiples_right, top}, styles::body.flush_right());
    canvas.text(grouped(say, setup_.items[item].base), {row.x + base_left, top},
                coloured.within(multiples_right - base_left - count_width - 4));
    canvas.text(item < summed_ ? grouped(say, share.sum) : "?", {row.right() - 6, top}, coloured.flush_right());
    if (repeats_shown) {
        canvas.text(say("energy.already_counted", {{"amount", grouped(say, share.sum - share.added)}}),
                    {row.right() - 6, top + line_pitch - 2}, styles::body.in(colours::coral).flush_right());
    }
}

} // namespace breath
