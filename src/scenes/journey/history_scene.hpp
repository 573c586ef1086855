#pragma once

#include "engine/ui/scroll_list.hpp"
#include "engine/world/stage.hpp"
#include "journey/journal.hpp"
#include "scenes/common/game_scene.hpp"
#include "session/journey_store.hpp"

namespace breath {

/// Every past run, the latest first.
class HistoryScene : public GameScene {
public:
    HistoryScene(Context& context, JourneyStore& journey);

    std::string_view name() const override { return "history"; }
    void update(double seconds) override { stage_.advance(seconds); }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override { return list_.handle(event, nullptr); }
    void go_back() override { go_to(Screen::journey_setup); }

    /// The translated name, or the raw id if the game no longer has that content.
    std::string name_or_id(const std::string& table, const std::string& id) const;
    void draw_record(Canvas& canvas, const RunRecord& record, const Rect& area) const;

    const Journal& journal_;
    Stage stage_;
    ScrollList list_;
};

} // namespace breath
