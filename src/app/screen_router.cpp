#include "app/screen_router.hpp"

#include "engine/engine.hpp"
#include "journey/quick.hpp"
#include "scenes/breath_duel/draft_duel_scene.hpp"
#include "scenes/breath_duel/draft_scene.hpp"
#include "scenes/campfire/ready_scene.hpp"
#include "scenes/draw/draw_board_scene.hpp"
#include "scenes/draw/draw_ready_scene.hpp"
#include "scenes/draw/draw_setup_scene.hpp"
#include "scenes/draw/draw_show_scene.hpp"
#include "scenes/duel/classic_duel_scene.hpp"
#include "scenes/duel/duel_setup_scene.hpp"
#include "scenes/duel/friendly_match.hpp"
#include "scenes/duel/join_scene.hpp"
#include "scenes/energy/energy_setup_scene.hpp"
#include "scenes/energy/paced_tally_scene.hpp"
#include "scenes/explore/explore_scene.hpp"
#include "scenes/journey/almanac_scene.hpp"
#include "scenes/journey/challenges_scene.hpp"
#include "scenes/journey/charm_scene.hpp"
#include "scenes/journey/ending_scene.hpp"
#include "scenes/journey/fireside_scene.hpp"
#include "scenes/journey/history_scene.hpp"
#include "scenes/journey/journey_duel_scene.hpp"
#include "scenes/journey/journey_setup_scene.hpp"
#include "scenes/journey/ladder_scene.hpp"
#include "scenes/journey/level_tally_scene.hpp"
#include "scenes/journey/past_run_scene.hpp"
#include "scenes/journey/rest_scene.hpp"
#include "scenes/journey/rewards_scene.hpp"
#include "scenes/journey/summary_scene.hpp"
#include "scenes/journey/tale_scene.hpp"
#include "scenes/journey/trail_scene.hpp"
#include "scenes/menus/credits_scene.hpp"
#include "scenes/menus/title_scene.hpp"
#include "scenes/party/party_scene.hpp"
#include "scenes/party/quick_start_scene.hpp"
#include "scenes/party/score_scene.hpp"
#include "scenes/roster/campfire_setup_scene.hpp"
#include "scenes/tournament/bracket_scene.hpp"
#include "scenes/tournament/podium_scene.hpp"
#include "scenes/tournament/tournament_setup_scene.hpp"
#include "session/player_session.hpp"

namespace breath {
namespace {

constexpr DuelScreens duel_mode_screens{.setup = Screen::duel_setup, .duel = Screen::duel};
constexpr DuelScreens party_duel_screens{.setup = Screen::party_duel_setup, .duel = Screen::party_duel};

} // namespace

std::unique_ptr<Scene> ScreenRouter::make_scene(Screen wanted) {
    const auto friendly_duel = [this](DuelSetup& setup, DuelScreens screens) {
        return duel_of(std::make_shared<FriendlyMatch>(context_, setup, session_.dice, screens))();
    };
    switch (wanted) {
    case Screen::journey_setup:
        return make<JourneySetupScene>(session_.journey, session_.journey_setup);
    case Screen::journey:
        return run_scene();
    case Screen::ending:
        return make<EndingScene>(session_.journey);
    case Screen::rewards:
        return has_rewards() ? make<RewardsScene>(session_.journey) : run_scene();
    case Screen::ladder:
        return make<LadderScene>(session_.journey, session_.journey_setup);
    case Screen::challenges:
        return make<ChallengesScene>(session_.journey, *session_.journey_setup.hero);
    case Screen::almanac:
    case Screen::almanac_dialog:
        return make<AlmanacScene>(session_.journey, context_.content, wanted == Screen::almanac_dialog);
    case Screen::past_run:
        return make<PastRunScene>(session_.journey, session_.journey.journal().history.at(context_.menus.past_run));
    case Screen::history:
        return make<HistoryScene>(session_.journey);
    case Screen::credits:
        return make<CreditsScene>(Screen::title);
    case Screen::closing_credits:
        return make<CreditsScene>(Screen::journey);
    case Screen::duel_setup:
        return make<DuelSetupScene>(session_.duel);
    case Screen::duel:
        return friendly_duel(session_.duel, duel_mode_screens);
    case Screen::energy_setup:
        return make<EnergySetupScene>(session_.energy);
    case Screen::tally:
        return make<PacedTallyScene>(session_.energy);
    case Screen::campfire_setup:
        return make<CampfireSetupScene>(session_.campfire);
    case Screen::campfire:
        return next_circle_scene(context_, session_.campfire.shows);
    case Screen::draw_setup:
        return make<DrawSetupScene>(session_.draws, session_.campfire.rosters);
    case Screen::draw:
        return prize_draw_scene();
    case Screen::tournament:
        return tournament_scene();
    case Screen::party:
        return make<PartyScene>();
    case Screen::quick_start:
        return make<QuickStartScene>(session_.journey);
    case Screen::duel_for_two:
        session_.party_duel = duel_for_two(context_.engine.strings);
        [[fallthrough]];
    case Screen::party_duel_setup:
        return make<JoinScene>(session_.party_duel);
    case Screen::party_duel:
        return friendly_duel(session_.party_duel, party_duel_screens);
    case Screen::title:
        break;
    }
    return make<TitleScene>(session_.journey);
}

SceneMaker ScreenRouter::duel_of(const SharedMatch& match) {
    const auto context = std::ref(context_);
    if (!match->setup().breath_rules) {
        return maker<ClassicDuelScene>(context, match);
    }
    return match->resumes_after_draft() ? maker<DraftDuelScene>(context, match) : maker<DraftScene>(context, match);
}

SceneMaker ScreenRouter::roster_import(const std::filesystem::path& file) {
    return maker<CampfireSetupScene>(std::ref(context_), std::ref(session_.campfire), file);
}

std::unique_ptr<Scene> ScreenRouter::run_scene() {
    JourneyStore& journey = session_.journey;
    switch (journey.run().phase) {
    case Phase::trail:
        return make<TrailScene>(journey);
    case Phase::explore:
    case Phase::meeting:
        return make<ExploreScene>(journey);
    case Phase::duel:
        return make<JourneyDuelScene>(journey);
    case Phase::tally:
        return make<LevelTallyScene>(journey);
    case Phase::charm:
        return make<CharmScene>(journey);
    case Phase::rest:
        return make<RestScene>(journey);
    case Phase::fireside:
        return make<FiresideScene>(journey);
    case Phase::tale:
        return make<TaleScene>(journey);
    case Phase::won:
    case Phase::lost:
        break;
    }
    // Only a person's score goes on the board.
    const bool scores = is_quick(journey.run()) && journey.controller().is_person();
    return scores ? make<ScoreScene>(journey.run()) : make<SummaryScene>(journey);
}

bool ScreenRouter::has_rewards() {
    JourneyStore& journey = session_.journey;
    // A visitor has everything unlocked, and keeps nothing.
    return !context_.is_visitor() && !journey.is_unsaved() && journey.controller().is_person() &&
           RewardsScene::has_news(journey);
}

std::unique_ptr<Scene> ScreenRouter::prize_draw_scene() {
    DrawStore& store = session_.draws;
    if (store.current().unshown) {
        return make<DrawShowScene>(store);
    }
    return store.draw().can_draw() ? make<DrawReadyScene>(store) : make<DrawWinnersScene>(store);
}

std::unique_ptr<Scene> ScreenRouter::tournament_scene() {
    TournamentStore& store = session_.tournament;
    if (!store.get().seed) {
        return make<TournamentSetupScene>(store);
    }
    return store.get().bracket().next() || store.has_new_result ? make<BracketScene>(store) : make<PodiumScene>(store);
}

} // namespace breath
