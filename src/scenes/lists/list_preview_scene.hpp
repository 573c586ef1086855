#pragma once

#include "engine/ui/menu_scene.hpp"
#include "scenes/lists/list_loader.hpp"
#include "scenes/lists/list_source.hpp"
#include "scenes/lists/list_table.hpp"
#include "scenes/lists/row_picker_scene.hpp"

namespace breath {

/// Shows what the reader makes of a list, and lets the host mend it before it is taken.
class ListPreviewScene : public MenuScene {
public:
    /// Without a draft it asks for another encoding. `on_drop` gets a file that is dropped in place of this one.
    ListPreviewScene(Engine& engine, ListSource source, std::optional<ListDraft> draft, ListRequest request,
                     std::function<void(const InputEvent&)> on_drop);

    std::string_view name() const override { return "list-preview"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override;
    std::vector<Prompt> prompts() const override;

    void add_side_controls(std::vector<Control>& all);
    void add_table_controls(std::vector<Control>& all);
    /// `redo` fits the table to what was picked.
    void choose(const std::string& title, std::vector<PickerRow> choices, void (ListTable::*redo)());
    void choose_role(std::size_t column);
    void read_in(std::optional<Encoding> encoding);

    void toggle(int row, RowUse use);
    std::optional<int> focused_row() const;
    std::vector<std::size_t> marked_rows() const;
    void show_row(std::size_t row);
    void show_next_mark();
    void accept(bool replaces);

    void draw_summary(Canvas& canvas) const;
    void draw_advice(Canvas& canvas) const;

    ListSource source_;
    ListRequest request_;
    std::function<void(const InputEvent&)> on_drop_;
    bool offers_add_;
    ListDraft draft_;
    std::vector<std::size_t> proposed_sheets_;
    ListTable table_;
    std::optional<std::size_t> last_mark_;
};

} // namespace breath
