#include "engine/ui/text_entry_scene.hpp"

#include "base/rude_words.hpp"
#include "base/text.hpp"
#include "engine/engine.hpp"
#include "engine/input/keys.hpp"

namespace breath {
namespace {

constexpr Rect middle_field{146, 88, 348, 22};
constexpr int key_pitch = 25;
constexpr int key_size = 22;
constexpr int margin = 14;
/// Far above any name or number, so that it is the field's own check that explains a limit.
constexpr std::size_t max_entry_characters = 1000;
/// A rude word is hidden only after a moment, since it may be the start of a real name.
constexpr double seconds_to_hide = 1;

std::vector<std::u32string> split_rows(std::string_view keys) {
    std::vector<std::u32string> rows{{}};
    for (const char32_t key : decode_utf8(keys)) {
        if (key == U' ') {
            rows.emplace_back();
        } else {
            rows.back() += key;
        }
    }
    return rows;
}

} // namespace

TextEntryScene::TextEntryScene(Engine& engine, TextRequest request)
    : MenuScene(engine), request_(std::move(request)),
      field_(request_.side_field.value_or(middle_field)), note_{field_.x, field_.bottom() + 6, field_.width,
                                                                (request_.side_field ? 6 : 3) * line_pitch} {
    engine.input.set_text_area(field_);
}

void TextEntryScene::draw(Canvas& canvas) const {
    const int key_rows_shown = keys_on_screen() ? static_cast<int>(key_rows().size()) + 1 : 0;
    const int top = field_.y - 2 * margin - 4;
    const int bottom = note_.bottom() + 2 + key_rows_shown * key_pitch + margin - 4;
    canvas.box(engine().kit("panel"), {field_.x - margin, top, field_.width + 2 * margin, bottom - top});
    canvas.text(request_.title, {field_.centre().x, top + margin}, styles::heading.centred().within(field_.width));
    draw_field(canvas);
    if (error_.empty()) {
        canvas.paragraph(say(keys_on_screen() ? "entry.help_keys" : "entry.help_keyboard"), note_.moved({0, 10}),
                         styles::quiet.centred());
    } else {
        canvas.paragraph(error_, note_, styles::warning.centred());
    }
    menu().draw();
}

void TextEntryScene::draw_field(Canvas& canvas) const {
    canvas.box(engine().kit("field_focus"), field_);
    const bool hidden = rude_ && seconds_rude_ >= seconds_to_hide;
    const std::string text = hidden ? std::string(character_count(request_.text), '*') : request_.text;
    const std::string shown = canvas.font(Face::bold).elided_at_start(text, field_.width - 18);
    const Point start{field_.x + 8, field_.y + 8};
    const int width = canvas.width(shown, Face::bold);
    if (selected_ && !shown.empty()) {
        canvas.fill({start.x - 2, start.y - 4, width + 4, 14}, colours::slate);
    } else if (std::fmod(canvas.clock(), 1) < 0.6) {
        canvas.fill({start.x + width + 2, start.y - 3, 1, 12}, colours::gold);
    }
    canvas.text(shown, start, styles::bold.in(colours::cream));
}

std::vector<Control> TextEntryScene::controls() {
    std::vector<Control> keys;
    if (!keys_on_screen()) {
        return keys;
    }
    int y = note_.bottom() + 2;
    for (const std::u32string& letters : key_rows()) {
        int x = field_.centre().x - (static_cast<int>(letters.size()) * key_pitch - (key_pitch - key_size)) / 2;
        for (const char32_t key : letters) {
            const std::string letter = encode_utf8({&key, 1});
            const std::string shown = capitals() ? upper_case(letter) : letter;
            keys.push_back({.id = "key:" + upper_case(letter),
                            .area = {x, y, key_size, key_size},
                            .label = shown,
                            .verb = "prompt.type"});
            keys.back().on_confirm = [this, shown] { write(shown); };
            x += key_pitch;
        }
        y += key_pitch;
    }
    const bool is_number = request_.kind == TextRequest::Kind::number;
    const int gap = key_pitch - key_size;
    const int width = (is_number ? 5 : 14) * key_pitch - gap;
    Row row{{field_.centre().x - width / 2, y, width, key_size}, gap};
    const auto span = [&](int count) { return row.next(count * key_pitch - gap); };
    if (!is_number) {
        keys.push_back(icon_button(span(2), "icon_shift", "prompt.shift", [this] { shifted_ = !shifted_; }));
        keys.push_back(icon_button(span(6), "icon_space", "prompt.space", [this] { write(" "); }));
    }
    keys.push_back(icon_button(span(2), "icon_erase", "prompt.erase", [this] { erase(); }));
    const auto finish = [this] { accept(); };
    keys.push_back(button(row.rest(), "menu.ok", "icon_check", finish, Look::primary));
    return keys;
}

bool TextEntryScene::intercept(const InputEvent& event) {
    if (const auto* typed = std::get_if<TypedText>(&event)) {
        keys_asked_for_ = false;
        write(typed->text);
        return true;
    }
    const auto* press = std::get_if<Press>(&event);
    return press != nullptr && shortcut(*press);
}

bool TextEntryScene::shortcut(const Press& press) {
    const bool on_keyboard = press.device.kind == DeviceKind::keyboard && !keys_asked_for_;
    if (on_keyboard && is_press(press, Action::down)) {
        keys_asked_for_ = true;
    } else if ((on_keyboard && is_press(press, Action::confirm)) || is_press(press, Action::pause)) {
        accept();
    } else if (press.action == Action::erase) {
        erase();
    } else if (is_press(press, Action::skip) && request_.kind != TextRequest::Kind::number) {
        write(" ");
    } else if (is_press(press, Action::decrease)) {
        shifted_ = !shifted_;
    } else {
        return false;
    }
    return true;
}

std::vector<Prompt> TextEntryScene::prompts() const {
    const Prompt cancel{{Action::back}, say("prompt.cancel")};
    if (engine().input.last_device().kind != DeviceKind::pad) {
        std::vector<Prompt> row{{{Action::confirm}, say(keys_asked_for_ ? "prompt.type" : "prompt.done"), Device{}}};
        if (!keys_on_screen() && !is_text_key(engine().input.bindings().control({Scheme::right_keys, Action::down}))) {
            row.push_back({{Action::down}, say("controls.show_keys"), Device{}, true});
        }
        row.push_back(cancel);
        return row;
    }
    std::vector<Prompt> row{{{Action::confirm}, say("prompt.type")}, {{Action::erase}, say("prompt.erase")}};
    if (request_.kind != TextRequest::Kind::number) {
        row.push_back({{Action::skip}, say("prompt.space")});
        row.push_back({{Action::decrease}, say("prompt.shift")});
    }
    row.push_back({{Action::pause}, say("prompt.done")});
    row.push_back(cancel);
    return row;
}

bool TextEntryScene::keys_on_screen() const {
    return keys_asked_for_ || engine().input.last_device().kind != DeviceKind::keyboard;
}

std::vector<std::u32string> TextEntryScene::key_rows() const {
    if (request_.kind == TextRequest::Kind::number) {
        return split_rows("12345 67890");
    }
    return split_rows(say("entry.letter_keys") + (request_.kind == TextRequest::Kind::path ? " /\\:~()" : ""));
}

/// Each word of a name begins with a capital unless shift says otherwise.
bool TextEntryScene::capitals() const {
    const bool word_begins = selected_ || request_.text.empty() || request_.text.ends_with(' ');
    return shifted_ != (word_begins && request_.kind == TextRequest::Kind::name);
}

void TextEntryScene::write(std::string_view text) {
    // Space also confirms, so the press that opened this scene can arrive here as text.
    if (selected_ && trimmed(text).empty()) {
        return;
    }
    std::u32string characters = decode_utf8(std::exchange(selected_, false) ? "" : request_.text);
    for (const char32_t character : decode_utf8(text)) {
        if (characters.size() < max_entry_characters) {
            characters += is_control(character) ? U' ' : character;
        }
    }
    set_text(composed(encode_utf8(characters)));
    shifted_ = false;
}

void TextEntryScene::erase() {
    set_text(std::exchange(selected_, false) ? "" : without_last_character(request_.text));
}

void TextEntryScene::set_text(std::string text) {
    request_.text = std::move(text);
    const bool was_rude = std::exchange(rude_, engine().filters_text && is_rude(request_.text));
    seconds_rude_ = was_rude ? seconds_rude_ : 0;
    engine().audio.play("type");
}

void TextEntryScene::accept() {
    try {
        if (std::exchange(rude_, false)) {
            request_.text.clear();
            throw InputError{{"kiosk.rude"}};
        }
        request_.accept(request_.text);
        engine().audio.play("confirm");
        close();
    } catch (const InputError& error) {
        error_ = engine().strings(error.message());
        engine().audio.play("error");
    }
}

} // namespace breath
