#pragma once

#include "engine/ui/menu_scene.hpp"
#include "engine/ui/scroll_list.hpp"

namespace breath {

struct PickerRow {
    const Clip* picture = nullptr;
    std::string text;
    /// Quieter words at the end of the row.
    std::string note;
    /// Runs as the dialog closes.
    std::function<void()> action;
};

/// A dialog that asks which of some children or groups is meant.
class RowPickerScene : public MenuScene {
public:
    RowPickerScene(Engine& engine, std::string name, std::string title, std::string question,
                   std::vector<PickerRow> rows);

    std::string_view name() const override { return name_; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override { return list_.handle(event, menu().focused()); }

    std::string name_;
    std::string title_;
    std::string question_;
    std::vector<PickerRow> rows_;
    Rect panel_;
    ScrollList list_;
};

} // namespace breath
