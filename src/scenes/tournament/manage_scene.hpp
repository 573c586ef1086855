#pragma once

#include "engine/ui/scroll_list.hpp"
#include "scenes/tournament/tournament_scene.hpp"
#include "scenes/tournament/tournament_view.hpp"

namespace breath {

/// The host's dialog over the bracket: the players and the matches, and all that can be changed about them.
class ManageScene : public TournamentScene {
public:
    enum class Tab { players, matches };

    ManageScene(Context& context, TournamentStore& store, Tab tab);

    std::string_view name() const override { return "manage"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override { return list_.handle_without_wrap(event, menu().focused()); }

    void read_view();
    int row_count() const;
    void add_tabs(std::vector<Control>& all);
    void add_commands(std::vector<Control>& all);
    void add_player_row(std::vector<Control>& all, int player);
    void add_match_row(std::vector<Control>& all, int row);

    void ask_for_arrival();
    void offer_without_a_place();
    void ask_to_withdraw(int player);
    void undo();
    void redo();

    TournamentView view_;
    Tab tab_;
    ScrollList list_;
    std::vector<std::string> full_names_;
    /// The matches that can be played, in their order, then those that are decided, the later rounds first.
    std::vector<int> matches_;
    /// What Undo would take back.
    std::string last_step_;
};

} // namespace breath
