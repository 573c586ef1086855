#include "scenes/explore/explore_scene.hpp"
#include "scenes/journey/fireside_scene.hpp"
#include "scenes/journey/journey_duel_scene.hpp"
#include "scenes/journey/level_tally_scene.hpp"
#include "scenes/journey/rest_scene.hpp"
#include "scenes/journey/summary_scene.hpp"
#include "scenes/journey/tale_scene.hpp"
#include "scenes/journey/trail_scene.hpp"
#include "scenes/party/score_scene.hpp"

namespace breath {

std::unique_ptr<Scene> scene_of_run(Context& context) {
    switch (context.journey.run().phase) {
    case Phase::trail:
        return std::make_unique<TrailScene>(context);
    case Phase::explore:
    case Phase::meeting:
        return std::make_unique<ExploreScene>(context);
    case Phase::duel:
        return std::make_unique<JourneyDuelScene>(context);
    case Phase::tally:
        return std::make_unique<LevelTallyScene>(context);
    case Phase::rest:
        return std::make_unique<RestScene>(context);
    case Phase::fireside:
        return std::make_unique<FiresideScene>(context);
    case Phase::tale:
        return std::make_unique<TaleScene>(context);
    case Phase::won:

    case Phase::lost:
        break;
    }
    if (is_quick(context.journey.run())) {
        return std::make_unique<ScoreScene>(context);
    }
    return std::make_unique<SummaryScene>(context);
}

} // namespace breath
