#pragma once

#include "engine/ui/menu_scene.hpp"
#include "engine/ui/scroll_list.hpp"

namespace breath {

struct PickerRow {
    std::string text;
    /// Runs as the dialog closes.
    std::function<void()> action;
    /// It gets a tick, and the focus starts on it.
    bool is_current = false;
    /// Either every row has a picture, or none has.
    const Clip* picture = nullptr;
    /// Quieter words at the end of the row.
    std::string note;
};

/// A dialog that asks which of some things is meant. There must be at least one. The question may be empty.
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
    Rect area_;
    Rect panel_;
    ScrollList list_;
};

} // namespace breath
