#pragma once

#include "scenes/common/pace_bar.hpp"
#include "scenes/energy/tally_scene.hpp"

namespace breath {

/// Energy mode's tally, which a teacher can pause, step, and stop for a guess before the sum.
class PacedTallyScene : public TallyScene {
public:
    PacedTallyScene(Context& context, const EnergySetup& setup);

    void draw(Canvas& canvas) const override;
    void draw_prompts(Canvas& canvas) const override;
    bool plays_by_itself() const override { return TallyScene::plays_by_itself() && !pace_.paused(); }
    std::vector<ShownControl> shown_controls() const override;

private:
    enum class Question { none, ahead, asked };

    double pace() const override { return pace_.factor(); }
    void on_lit() override;
    void on_step_end() override;
    bool hides_sum() const override { return question_ != Question::none; }
    bool can_skip() const override { return question_ != Question::asked; }
    void skip_to_result() override;
    bool intercept_first(const InputEvent& event) override;
    std::vector<Prompt> prompts() const override;
    std::vector<Control> question_controls() override;
    std::vector<Control> ending_controls() override;

    bool is_paced() const { return !finished() && question_ != Question::asked; }
    void answer(std::optional<std::uint64_t> guess);
    void draw_pace_bar() const;
    void draw_note(Canvas& canvas, const std::string& heading, const std::string& text) const;
    std::string verdict() const;

    ShowPace pace_;
    PaceBar pace_bar_;
    Question question_;
    std::optional<std::uint64_t> guess_;
};

} // namespace breath
