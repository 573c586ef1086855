#include "scenes/common/routes.hpp"

#include "base/files.hpp"
#include "data/content/content_files.hpp"
#include "scenes/breath_duel/draft_duel_scene.hpp"
#include "scenes/breath_duel/draft_scene.hpp"
#include "scenes/campfire/campfire_scene.hpp"
#include "scenes/campfire/campfire_setup_scene.hpp"
#include "scenes/duel/classic_duel_scene.hpp"
#include "scenes/duel/duel_setup_scene.hpp"
#include "scenes/energy/energy_setup_scene.hpp"
#include "scenes/energy/tally_scene.hpp"
#include "scenes/journey/almanac_scene.hpp"
#include "scenes/journey/ending_scene.hpp"
#include "scenes/journey/history_scene.hpp"
#include "scenes/journey/journey_scene.hpp"
#include "scenes/journey/journey_setup_scene.hpp"
#include "scenes/menus/credits_scene.hpp"
#include "scenes/menus/title_scene.hpp"
#include "scenes/party/party_scene.hpp"
#include "scenes/party/quick_start_scene.hpp"
#include "scenes/tournament/bracket_scene.hpp"
#include "scenes/tournament/podium_scene.hpp"
#include "scenes/tournament/tournament_setup_scene.hpp"
#include "session/tournament_store.hpp"

namespace breath {
namespace {

std::unique_ptr<Scene> scene_of_tournament(Context& context) {
    const Tournament& tournament = context.tournament.get();
    if (!tournament.seed) {
        return std::make_unique<TournamentSetupScene>(context);
    }
    if (tournament.bracket().next() || context.tournament.has_news) {
        return std::make_unique<BracketScene>(context);
    }
    return std::make_unique<PodiumScene>(context);
}

} // namespace

SceneMaker route(Screen screen_to_show, Context& context) {
    const auto shared = std::ref(context);
    switch (screen_to_show) {
    case Screen::journey_setup:
        return maker<JourneySetupScene>(shared);
    case Screen::journey:
        return [&context] { return scene_of_run(context); };
    case Screen::ending:
        return maker<EndingScene>(shared);
    case Screen::almanac:
        return maker<AlmanacScene>(shared, std::cref(built_in_content()));
    case Screen::history:
        return maker<HistoryScene>(shared);
    case Screen::credits:
        return maker<CreditsScene>(shared, Screen::title);
    case Screen::duel_setup:
        return maker<DuelSetupScene>(shared);
    case Screen::duel:
        return context.duel.breath_rules ? maker<DraftScene>(shared) : maker<ClassicDuelScene>(shared);
    case Screen::draft_duel:
        return maker<DraftDuelScene>(shared);
    case Screen::energy_setup:
        return maker<EnergySetupScene>(shared);
    case Screen::tally:
        return maker<TallyScene>(shared);
    case Screen::campfire_setup:
        return maker<CampfireSetupScene>(shared);
    case Screen::campfire:
        return maker<CampfireScene>(shared);
    case Screen::tournament:
        return [&context] { return scene_of_tournament(context); };
    case Screen::party:
        return maker<PartyScene>(shared);
    case Screen::quick_start:
        return maker<QuickStartScene>(shared);
    case Screen::duel_for_two:
        return [&context] {
            seat_two_players(context);
            return route(Screen::duel, context)();
        };
    case Screen::title:
        break;
    }
    return maker<TitleScene>(shared);
}

SceneMaker route_for_drop(const InputEvent& event, Context& context) {
    const auto* dropped = std::get_if<DroppedFile>(&event);
    if (dropped == nullptr || context.is_visitor()) {
        return nullptr;
    }
    return maker<CampfireSetupScene>(std::ref(context), path_from_utf8(dropped->path));
}

} // namespace breath
