#pragma once

#include "data/camp/playlist.hpp"
#include "engine/ui/scroll_list.hpp"
#include "scenes/common/game_scene.hpp"

namespace breath {

/// Shows the host every group's winner beforehand. The projector's window never shows it.
class PreviewScene : public GameScene {
public:
    PreviewScene(Context& context, const RosterBook& book);
    PreviewScene(Context& context, Playlist playlist);

    std::string_view name() const override { return "preview"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override { return list_.handle(event, nullptr); }
    std::vector<Prompt> prompts() const override;

    Playlist playlist_;
    ScrollList list_;
    Rect panel_;
};

} // namespace breath
