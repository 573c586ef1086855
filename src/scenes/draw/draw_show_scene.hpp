#pragma once

#include "scenes/common/show_scene.hpp"
#include "scenes/draw/last_circle.hpp"
#include "scenes/draw/pay_off.hpp"
#include "scenes/draw/star_field.hpp"

namespace breath {

class DrawStore;

/// Acts out the round that was drawn last: the field thins out, the last circle is counted, and the winner is named.
class DrawShowScene : public ShowScene {
public:
    DrawShowScene(Context& context, DrawStore& store);

    std::string_view name() const override { return "draw-show"; }
    void draw(Canvas& canvas) const override;

private:
    void advance(double seconds) override;
    void skip_to_result() override { celebrate(); }
    std::vector<Control> ending_controls() override;

    void play_wave(int left_after, int number);
    void show_names(int left);
    void descend();
    void look_down(double share);
    void celebrate();

    bool at_the_fire() const { return descent_ == 1; }
    void draw_panels(Canvas& canvas) const;
    void draw_count_panel(Canvas& canvas, const Count& count) const;

    DrawStore& store_;
    SharedAtlas art_;
    std::string prize_;
    DrawShow show_;
    /// Of those in the field who will be named, in its order.
    std::vector<EntrantName> names_;
    StarField field_;
    LastCircle circle_;
    /// From 0 with the sky in view to 1 with the camp.
    double descent_ = 0;
    /// The string under the top panels.
    std::string_view hint_;
    Headline marquee_;
    Headline counter_;
    std::optional<PayOff> pay_off_;
};

} // namespace breath
