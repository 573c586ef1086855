#pragma once

#include "scenes/common/show_scene.hpp"
#include "scenes/duel/arena.hpp"
#include "scenes/duel/die.hpp"
#include "scenes/duel/seats.hpp"
#include "scenes/tournament/tournament_match.hpp"

namespace breath {

/// Both players roll the D100 to decide who attacks first.
class TossScene : public ShowScene {
public:
    TossScene(Context& context, const std::shared_ptr<TournamentMatch>& match);

    std::string_view name() const override { return "toss"; }
    bool admits(const InputEvent& event) const override {
        return seats_.admits(event, context(), finished() || !is_on_top());
    }
    void draw(Canvas& canvas) const override;

private:
    void advance(double /*seconds*/) override {}
    void on_confirm_press(const Press& press) override;
    void skip_to_result() override;
    bool ending_continues() const override { return true; }
    std::vector<Control> ending_controls() override;
    std::vector<Prompt> prompts() const override;

    bool awaits_player() const { return timeline().idle() && !finished(); }
    int roller() const { return rolls_made_ % 2; }
    void roll();
    std::string status_text() const;

    std::shared_ptr<TournamentMatch> match_;
    const Toss& toss_;
    std::array<FighterSetup, 2> rivals_;
    Controls controls_;
    Seats seats_;
    Arena arena_;
    std::array<Die, 2> dice_;
    int rolls_made_ = 0;
};

} // namespace breath
