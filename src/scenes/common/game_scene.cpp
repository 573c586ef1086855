#include "scenes/common/game_scene.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "data/fields.hpp"
#include "engine/engine.hpp"
#include "engine/platform.hpp"
#include "engine/ui/text_entry_scene.hpp"
#include "scenes/common/kiosk_modes.hpp"
#include "scenes/common/numbers.hpp"
#include "session/kiosk.hpp"
#include "session/settings_store.hpp"

namespace breath {

bool GameScene::offers(Screen next) const {
    return is_offered(context_.kiosk, next);
}

void GameScene::go_to(Screen next) {
    replace_all(context_.router.maker_for(offers(next) ? next : context_.menus.hub));
}

bool GameScene::follow_drop(const InputEvent& event) {
    const SceneMaker next = route_for_drop(event, context_);
    if (next) {
        replace_all(next);
    }
    return next != nullptr;
}

Control GameScene::link(const Rect& area, std::string_view label_key, std::string_view icon, Screen next, Look look) {
    const auto follow = [this, next] { go_to(next); };
    return button(area, label_key, icon, follow, look);
}

std::vector<Control> GameScene::links(std::span<const Link> all) {
    std::vector<Control> buttons;
    buttons.reserve(all.size());
    for (const auto& [area, label_key, icon, next] : all) {
        if (offers(next)) {
            buttons.push_back(link(area, label_key, icon, next, buttons.empty() ? Look::primary : Look::button));
        }
    }
    return buttons;
}

Prompt GameScene::pause_prompt() const {
    // A joystick may have only two buttons.
    const Device device = engine().input.last_device();
    const bool has_start = device.kind == DeviceKind::pad && engine().input.pads().scheme(device.index) == Scheme::pad;
    return {{has_start ? Action::pause : Action::back},
            say(context_.kiosk.pause_must_be_held() ? "kiosk.hold_to_pause" : "prompt.pause")};
}

void GameScene::set_sound(std::string_view music, std::string_view ambience) const {
    engine().audio.set_music(music);
    engine().audio.set_ambience(ambience);
}

void GameScene::explain(const Message& problem) {
    open(error_note(engine(), problem));
}

void GameScene::tell(std::string_view kit_icon, const Message& news, std::vector<Answer> answers) {
    open(maker<NoteScene>(std::ref(engine()), "note", kit_icon, engine().strings(news), std::move(answers)));
}

void GameScene::export_file(const std::function<std::filesystem::path()>& write, const std::string& told_key) {
    constexpr std::size_t max_path_length = 600;
    try {
        const std::filesystem::path file = write();
        context().report("export", path_to_utf8(file));
        const auto opener = [this](const std::filesystem::path& path) {
            return [this, path] {
                if (!open_on_desktop(path)) {
                    explain(about_file(path, {"files.not_opened"}));
                }
            };
        };
        tell("icon_check",
             {told_key,
              {{"file", path_to_utf8(file.filename())},
               {"folder", excerpt(path_to_utf8(file.parent_path()), max_path_length)}}},
             {{"menu.ok"}, {"camp.open_file", opener(file)}, {"camp.open_folder", opener(file.parent_path())}});
    } catch (const SystemError& error) {
        explain(error.message());
    }
}

void GameScene::ask_for_name(std::string title, std::string old_name, std::function<void(std::string)> store) {
    const auto accept = [store = std::move(store)](const std::string& text) { store(parse_name(text)); };
    const TextRequest request{TextRequest::Kind::name, std::move(title), std::move(old_name), accept};
    open(maker<TextEntryScene>(std::ref(engine()), request));
}

Control GameScene::number_control(std::string id, const Rect& area, std::string label, const NumberField& number) {
    const auto accept = [this, number](const std::string& text) {
        number.store(number.parse(ungrouped(engine().strings, text)));
    };
    const TextRequest request{TextRequest::Kind::number, number.title, std::to_string(number.value), accept};
    const auto type = [this, request] { open(maker<TextEntryScene>(std::ref(engine()), request)); };
    const auto adjust = [number](int step) {
        // Clamp the step rather than the sum, which could overflow.
        number.store(number.value +
                     std::clamp<std::int64_t>(step, number.low - number.value, number.high - number.value));
    };
    return {.id = std::move(id),
            .look = Look::number,
            .area = area,
            .label = std::move(label),
            .value = grouped(engine().strings, number.value),
            .verb = "prompt.type_number",
            .on_confirm = type,
            .on_adjust = adjust};
}

Control GameScene::volume_slider(int Settings::*volume, const Rect& area, std::string_view label_key) const {
    static_assert(max_volume == slider_pips);
    const int level = context_.settings_store.current().*volume;
    const auto adjust = [this, volume, level](int step) {
        context_.change_settings([&](Settings& next) { next.*volume = std::clamp(level + step, 0, max_volume); });
    };
    return {.id = std::string{label_key},
            .look = Look::slider,
            .area = area,
            .label = label_key.empty() ? "" : say(label_key),
            .level = level,
            .on_adjust = adjust};
}

} // namespace breath
