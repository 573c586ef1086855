#include "scenes/duel/match.hpp"

#include "data/content/content_files.hpp"
#include "scenes/duel/duel_ending.hpp"

namespace breath {
namespace {

class FriendlyMatch : public Match {
public:
    explicit FriendlyMatch(Context& context) : context_(context) {}

    const DuelSetup& setup() const override { return context_.duel; }
    Screen home() const override { return Screen::duel_setup; }
    std::span<const Link> ending() const override { return duel_ending; }

    Round attack(ClassicDuel& duel) override { return duel.play(context_.dice.roll()); }

    const Draft& open_draft() override { return context_.duel.draft = deal_draft(built_in_content(), context_.dealer); }
    void take(int pick) override { context_.duel.draft.take(pick); }
    BreathDuel open_duel() override {
        return start_draft_duel(setup().draft, setup().sides[0].fighter, setup().sides[1].fighter, context_.dice);
    }
    std::optional<RoundResult> make_move(BreathDuel& duel, const DuelMove& move) override {
        return play(duel, move, context_.dice);
    }

private:
    Context& context_;
};

} // namespace

SharedMatch friendly_match(Context& context) {
    return std::make_shared<FriendlyMatch>(context);
}

} // namespace breath
