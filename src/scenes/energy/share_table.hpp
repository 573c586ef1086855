#pragma once

#include "engine/ui/scroll_list.hpp"
#include "rules/energy.hpp"
#include "scenes/energy/item_art.hpp"
#include "scenes/energy/tally_display.hpp"

namespace breath {

/// The summary shown when there are too many stones or items: a row for each item, with its multiples, their sum, and
/// how much of that an earlier item has already counted.
class ShareTable : public TallyDisplay {
public:
    ShareTable(Engine& engine, const ItemArt& art, const EnergySetup& setup);

    void show_multiples() override { list_.set_count(static_cast<int>(shares_.size())); }
    void perform_sum(Timeline& timeline, const TallyCues& cues) override;
    std::vector<Portion> complete() override;
    bool overflows() const override;
    bool scroll(const InputEvent& event) override;
    void draw(Canvas& canvas) const override;

private:
    void show_sum(int item);
    Portion portion_of(int item) const;
    void draw_row(Canvas& canvas, int item) const;

    Engine& engine_;
    const ItemArt& art_;
    const EnergySetup& setup_;
    std::vector<Share> shares_;
    ScrollList list_;
    /// How many rows show their sums.
    int summed_ = 0;
};

} // namespace breath
