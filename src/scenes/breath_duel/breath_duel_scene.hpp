#pragma once

#include "scenes/breath_duel/ability_picker.hpp"
#include "scenes/breath_duel/breath_strip.hpp"
#include "scenes/breath_duel/combo_animator.hpp"
#include "scenes/common/show_scene.hpp"
#include "scenes/duel/die.hpp"
#include "scenes/duel/energy_bar.hpp"
#include "scenes/duel/seats.hpp"
#include "scenes/duel/side_controllers.hpp"
#include "scenes/duel/versus_hud.hpp"

namespace breath {

using DuelController = Controller<BreathDuel, DuelMove>;
using DuelControllers = SideControllers<BreathDuel, DuelMove>;

/// The fighters' names and characters, the arena, and the input devices.
struct MatchInfo {
    std::string arena;
    std::array<std::string, 2> names;
    std::array<std::string, 2> characters;
    std::optional<Screen> setup;
    /// Without them, one player meets the computer.
    std::optional<Seats> seats;
    std::optional<Wins> wins;
};

/// A duel by the Breath rules: rolls the die, lets the chooser blow on it, and animates the round.
class BreathDuelScene : public ShowScene {
public:
    std::string_view name() const override { return "duel"; }
    bool admits(const InputEvent& event) const override {
        return seats_.admits(event, context(), finished() || !is_on_top());
    }
    void draw(Canvas& canvas) const override;
    void draw_prompts(Canvas& canvas) const override;

protected:
    BreathDuelScene(Context& context, const BreathDuel& duel, const MatchInfo& info, DuelControllers controllers);

    struct Played {
        BreathDuel duel;
        std::optional<RoundResult> round_result;
    };
    virtual Played make_move(const DuelMove& move) = 0;
    virtual SceneMaker loadout_scene() = 0;
    /// Called when the strip opens for a person, and when its cursor moves.
    virtual void on_choosing() {}
    virtual void on_finished(int /*winner*/) {}

    /// Starts showing the duel from its current state, after anything already on the timeline.
    void begin();
    void advance(double seconds) override;
    /// The duel's state as far as it has been animated.
    const BreathDuel& shown() const { return shown_; }
    const BreathStrip& strip() const { return strip_; }
    const LoadoutArt& loadout_art() const { return loadout_art_; }
    Arena& arena() { return arena_; }

private:
    std::optional<SharedGame> shared_game() const override { return seats_.shared_game(); }
    bool can_skip() const override { return false; }
    void skip_to_result() override { celebrate(); }
    bool intercept_first(const InputEvent& event) override;
    std::vector<Prompt> prompts() const override;

    void draw_versus() const;
    bool press(const Press& press);
    void click(Point at);
    void cycle_ability(int step);
    void nudge_die(int direction, bool complain);
    /// Passes the move to the controller, unless it is illegal or came from rapid tapping.
    void attempt(const DuelMove& move);
    void blow_to(int number);
    void perform(const DuelMove& move);
    void perform_round(const RoundResult& round_result);
    void perform_roll(const BreathDuel& next);
    void perform_tricks(const BreathDuel& next);
    void perform_ability(int index);
    void perform_omen(int side, std::string_view sound);
    void offer_choice(const BreathDuel& next);
    DuelController& controller() const { return *controllers_.at(shown_.chooser); }
    /// Whether the strip is open, and waits for a person.
    bool choosing() const { return previewing_ && controller().is_person(); }
    void ask_controller();
    /// Animates a bot's or a replay's move, blowing the die one number at a time.
    void present(const DuelMove& move);
    void show_vitals(const BothVitals& vitals);
    void celebrate();

    BreathDuel shown_;
    std::array<FighterSetup, 2> fighters_;
    Seats seats_;
    std::optional<VersusHud> versus_;
    DuelControllers controllers_;
    LoadoutArt loadout_art_;
    SharedAtlas hud_;
    /// The foe's small atlas, for its emblem.
    SharedAtlas foe_icons_;
    Arena arena_;
    Die die_;
    std::array<EnergyBar, 2> bars_;
    BreathStrip strip_;
    DuelPanels panels_;
    ComboAnimator combo_;
    AbilityPicker abilities_;
    /// Whether the strip is open.
    bool previewing_ = false;
    /// A time on the canvas's clock. Moves made before it are ignored.
    double ready_at_ = 0;
};

} // namespace breath
