#include "scenes/common/mod_page.hpp"

#include "base/text.hpp"
#include "data/mods/mod_needs.hpp"
#include "engine/engine.hpp"
#include "engine/ui/layout.hpp"
#include "scenes/common/context.hpp"
#include "scenes/mod_art/atlas_maker.hpp"
#include "session/mod_library.hpp"

namespace breath {
namespace {

constexpr int page_margin = 10;
constexpr int page_head_height = 43;
constexpr int page_icon_room = 18;
constexpr int showcase_side = 44;
constexpr int showcase_gap = 2;
constexpr std::size_t showcase_places = 6;

std::string language_name(const std::string& code, const Patterns& lines) {
    if (const auto own = lines.find("game.language"); own != lines.end()) {
        return own->second;
    }
    return is_built_in_language(code) ? built_in_patterns(code).at("game.language") : upper_case(code);
}

} // namespace

ModPage::ModPage(const Context& context, const ListedMod& entry, const Rect& area)
    : engine_(context.engine), area_(area), name_(entry.name) {
    const Strings& say = engine_.strings;
    if (context.mods.has_changed()) {
        footnote_ = say("mods.on_leaving");
    } else if (entry.from_flag) {
        footnote_ = say("mods.from_flag");
    }
    if (entry.fault) {
        state_ = say("mods.state.faulty");
        state_colour_ = colours::coral;
        explanation_ = say(*entry.fault);
        footnote_ = say("mods.mend");
    } else if (entry.mod == nullptr) {
        state_ = say("mods.state.off");
        state_colour_ = colours::silver;
        explanation_ = say("mods.kept");
    } else {
        state_ = say("mods.state.on");
        state_colour_ = colours::lime;
        describe(*entry.mod);
        load_pictures(context, *entry.mod);
    }
}

void ModPage::describe(const Mod& mod) {
    const auto add = [this](const char* icon, const char* key, const Argument& what) {
        lines_.push_back({&engine_.kit(icon), engine_.strings(key, {what})});
    };
    std::vector<std::string> ids;
    for (const auto& file : mod.content) {
        std::ranges::copy(entry_ids(mod, file.first), std::back_inserter(ids));
    }
    if (!ids.empty()) {
        add("icon_die", "mods.holds.content", {"names", joined(ids, ", ")});
    }
    std::vector<std::string> languages;
    for (const auto& [code, lines] : mod.strings) {
        languages.push_back(language_name(code, lines));
    }
    if (!languages.empty()) {
        add("icon_keys", "mods.holds.strings", {"names", joined(languages, ", ")});
    }
    std::size_t pictures = 0;
    for (const auto& entry : mod.atlases) {
        pictures += entry.second.strips.size() + (entry.second.sheet ? 1 : 0);
    }
    if (pictures > 0) {
        add("icon_eye", "mods.holds.pictures", {"count", pictures});
    }
    if (!mod.sounds.empty()) {
        add("icon_fire", "mods.holds.sounds", {"count", mod.sounds.size()});
    }
}

/// The mod may not be in play yet, so its pictures do not come from the engine's own library.
void ModPage::load_pictures(const Context& context, const Mod& mod) {
    const ModSet& chosen = context.mods.chosen();
    if (mod.content.empty()) {
        return;
    }
    AtlasLibrary library = engine_.atlases;
    library.set_maker(AtlasMaker{library, chosen, *chosen.content()});
    const auto show = [&](const std::string& atlas, const std::string& clip) {
        if (pictures_.size() < showcase_places) {
            pictures_.push_back(&atlases_.emplace_back(library.load(atlas))->clip(clip));
        }
    };
    for (const std::string& id : entry_ids(mod, "foes.toml")) {
        show(atlas_name(id, CharacterPart::walker), "portrait");
    }
    for (const std::string& id : entry_ids(mod, "items.toml")) {
        show("item_icons", id);
    }
    for (const std::string& id : entry_ids(mod, "charms.toml")) {
        show("item_icons", "charm_" + id);
    }
}

void ModPage::draw() const {
    Canvas& canvas = engine_.canvas;
    const Rect inside = area_.inset(page_margin);
    canvas.box(engine_.kit("inset"), area_);
    canvas.text(name_, inside.corner(), styles::title.within(inside.width));
    canvas.text(state_, inside.corner() + Point{0, 21}, styles::bold.in(state_colour_).within(inside.width));
    canvas.fill({inside.x, inside.y + 34, inside.width, 1}, colours::shade);

    const int foot_top = inside.bottom() - 7;
    int y = inside.y + page_head_height - 3;
    if (!explanation_.empty()) {
        canvas.paragraph(explanation_, {inside.x, y + 3, inside.width, foot_top - y - 6});
    }
    const Tiles showcase{{inside.x, y, showcase_side, showcase_side}, showcase_places, showcase_gap};
    for (std::size_t place = 0; place < pictures_.size(); ++place) {
        canvas.box(engine_.kit("tile"), showcase[place]);
        canvas.sprite(*pictures_[place], showcase[place].centre());
    }
    y += pictures_.empty() ? 4 : showcase_side + 8;
    for (const Line& line : lines_) {
        canvas.sprite(*line.icon, {inside.x + 5, y + 4});
        canvas.text(line.text, {inside.x + page_icon_room, y}, styles::body.within(inside.width - page_icon_room));
        y += line_pitch + 4;
    }
    canvas.text(footnote_, {inside.x, foot_top}, styles::body.in(colours::gold).within(inside.width));
}

} // namespace breath
