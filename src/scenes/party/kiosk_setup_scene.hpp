#pragma once

#include "scenes/common/game_scene.hpp"

namespace breath {

struct KioskMode;

/// The modes that visitors get, and the length of their turn. Outside the kiosk, it also starts it.
class KioskSetupScene : public GameScene {
public:
    /// The context must be the owner's, so that the choices are saved.
    explicit KioskSetupScene(Context& context);

    std::string_view name() const override { return "kiosk-setup"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    Control mode_switch(const KioskMode& mode, const Rect& area);
    Control turn_choice(const Rect& area) const;
    bool is_on(const KioskMode& mode) const;

    bool starts_kiosk_;
    Rect panel_;
};

} // namespace breath
