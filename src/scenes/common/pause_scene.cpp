#include "scenes/common/pause_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/common/loadout_scene.hpp"
#include "scenes/common/options_scene.hpp"
#include "session/journey_store.hpp"

namespace breath {
namespace {

constexpr Rect full_panel{220, 96, 200, 176};
constexpr int button_pitch = 27;
constexpr int note_pitch = 16;
constexpr Rect resume_button{236, 126, 168, 22};

} // namespace

PauseScene::PauseScene(Context& context, std::optional<Screen> setup, JourneyStore* journey, bool pad_lost,
                       std::function<void()> skip, std::optional<SharedGame> shared)
    : GameScene(context), setup_(setup), journey_(journey), pad_lost_(pad_lost), skip_(std::move(skip)),
      shared_(shared) {
    engine().audio.play("back");
    if (journey != nullptr && !context.is_visitor() && !journey->is_unsaved()) {
        saved_ = journey->ensure_saved();
    }
}

void PauseScene::draw(Canvas& /*canvas*/) const {
    Rect panel = full_panel;
    panel.height -= skip_ ? 0 : button_pitch;
    draw_titled_panel(engine(), panel, say("pause.name"));
    Point note{panel.centre().x, panel.bottom() + 4};
    if (pad_lost_) {
        draw_tag(engine(), say("pause.pad_lost"), note, styles::warning, screen.width);
        note.y += note_pitch;
    }
    if (saved_) {
        draw_tag(engine(), say(*saved_ ? "pause.saved" : "pause.not_saved"), note,
                 *saved_ ? styles::quiet : styles::warning, screen.width);
    }
    menu().draw();
}

std::vector<Control> PauseScene::controls() {
    Column column{resume_button, button_pitch - resume_button.height};
    const auto resume = [this] { go_back(); };
    const auto skip = [this] {
        skip_();
        go_back();
    };
    const auto open_options = [this] { open(maker<OptionsScene>(std::ref(context()))); };
    const auto open_loadout = [this] { open(loadout_of_run(context(), journey_->run())); };
    std::vector<Control> all{button(column.next(), "pause.resume", "", resume, Look::primary)};
    if (skip_) {
        all.push_back(ending_button(column.next(), "pause.skip", skip));
    }
    all.push_back(button(column.next(), "options.name", "", open_options));
    all.push_back(setup_ ? ending_button(column.next(), setup_ == Screen::tournament ? "party.bracket" : "pause.setup",
                                         [this] { go_to(*setup_); })
                         : button(column.next(), "kit.name", "", open_loadout));
    all.push_back(ending_button(column.next(), "menu.main", [this] { go_to(Screen::title); }));
    return all;
}

Control PauseScene::ending_button(const Rect& area, std::string_view label_key, const std::function<void()>& end) {
    if (!shared_) {
        return button(area, label_key, "", end);
    }
    return button(area, label_key, "",
                  [this, ask = maker<HoldScene>(std::ref(engine()), *shared_, say(label_key), end)] { open(ask); });
}

bool PauseScene::intercept(const InputEvent& event) {
    const bool toggled = is_press(event, Action::pause);
    if (toggled) {
        go_back();
    }
    return toggled;
}

} // namespace breath
