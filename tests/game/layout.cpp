#include "game/layout.hpp"

#include <nlohmann/json.hpp>

#include <fstream>
#include <map>

namespace breath {
namespace {

/// A panel, a button or the like.
struct Box {
    std::string name;
    Rect area;
    /// Where text may stand: clear of the outer half of the border, which is the drawn frame.
    Rect room;
};

struct Text {
    Caption caption;
    /// How many boxes had been drawn before it.
    std::size_t boxes_beneath = 0;
    /// It is written on a picture of its own, such as a badge, which may hang over the edge of a box.
    bool on_badge = false;
};

struct Page {
    std::vector<Box> boxes;
    std::vector<Text> texts;
};

/// Every nine-slice clip of every atlas, but for the open rings that mark the focus.
std::map<std::string, Border> read_borders() {
    std::map<std::string, Border> borders;
    for (const auto& file : std::filesystem::directory_iterator{find_assets(program_folder()) / "sprites"}) {
        if (file.path().extension() != ".json") {
            continue;
        }
        const auto index = nlohmann::json::parse(std::ifstream{file.path()});
        for (const auto& clip : index.at("clips").items()) {
            if (clip.value().contains("border")) {
                const auto [left, top, right, bottom] = clip.value().at("border").get<std::array<int, 4>>();
                borders[clip.key()] = {left, top, right, bottom};
            }
        }
    }
    std::erase_if(borders,
                  [](const auto& clip) { return clip.first.ends_with("_ring") || clip.first.ends_with("_cursor"); });
    return borders;
}

Page read_page(Canvas& canvas, const std::function<void()>& draw) {
    static const std::map<std::string, Border> borders = read_borders();
    Page page;
    Rect last_sprite;
    canvas.text_observer = [&](const std::string& text, const Rect& area) {
        page.texts.push_back({{text, area}, page.boxes.size(), area.overlap(last_sprite) == area});
    };
    canvas.picture_observer = [&](const std::string& name, const Rect& area) {
        last_sprite = {};
        if (name == "veil") {
            page = {};
        } else if (const auto found = borders.find(name); found != borders.end()) {
            const auto [left, top, right, bottom] = found->second;
            page.boxes.push_back({name,
                                  area,
                                  {area.x + left / 2, area.y + top / 2, area.width - left / 2 - right / 2,
                                   area.height - top / 2 - bottom / 2}});
        } else {
            last_sprite = area;
        }
    };
    draw();
    canvas.text_observer = nullptr;
    canvas.picture_observer = nullptr;
    return page;
}

bool meet(const Rect& first, const Rect& second) {
    return !first.overlap(second).empty();
}

/// The topmost box under any part of the text.
const Box* box_under(const Page& page, const Text& text) {
    for (std::size_t index = text.boxes_beneath; index-- > 0;) {
        if (meet(page.boxes[index].area, text.caption.area)) {
            return &page.boxes[index];
        }
    }
    return nullptr;
}

/// The box that a line was meant for: the one under it, or that of the line before it in its paragraph.
const Box* box_of(const Page& page, std::size_t index) {
    const Text& text = page.texts[index];
    if (index > 0 && page.texts[index - 1].boxes_beneath == text.boxes_beneath) {
        const Rect next_line = page.texts[index - 1].caption.area.moved({0, line_pitch});
        const Box* above = box_under(page, page.texts[index - 1]);
        if (above != nullptr && next_line.y == text.caption.area.y && meet(next_line, text.caption.area)) {
            return above;
        }
    }
    return box_under(page, text);
}

void find_overflows(const Page& page, Tolerance tolerance, Lines& faults) {
    for (std::size_t index = 0; index < page.texts.size(); ++index) {
        const auto& [caption, boxes_beneath, on_badge] = page.texts[index];
        const Box* box = box_of(page, index);
        if (box == nullptr || on_badge || caption.area.empty()) {
            continue;
        }
        // Floating words cross boxes that were drawn long before them, or only graze the last one.
        const bool is_its_own = box == &page.boxes[boxes_beneath - 1] && box->room.contains(caption.area.centre());
        if ((is_its_own || !tolerance.may_float) && caption.area.overlap(box->room) != caption.area) {
            faults.push_back("out of its " + box->name + ": " + caption.text);
        }
        for (std::size_t later = boxes_beneath; later < page.boxes.size() && !tolerance.may_float; ++later) {
            if (page.boxes[later].name.starts_with("button") && meet(page.boxes[later].area, caption.area)) {
                faults.push_back("under a button: " + caption.text);
            }
        }
    }
}

} // namespace

Lines layout_faults(TestSession& session, Tolerance tolerance) {
    return layout_faults(
        session.game().engine().canvas, [&] { session.game().draw(); }, tolerance);
}

Lines layout_faults(Canvas& canvas, const std::function<void()>& draw, Tolerance tolerance) {
    const Page page = read_page(canvas, draw);
    Lines faults;
    if (page.texts.empty()) {
        faults.emplace_back("no text at all");
    }
    for (auto text = page.texts.begin(); text != page.texts.end(); ++text) {
        const Caption& caption = text->caption;
        if (!tolerance.may_float && caption.area.overlap(screen) != caption.area) {
            faults.push_back("off the canvas: " + caption.text);
        }
        // A row of multiples that goes on is meant to end so.
        const bool is_series = caption.text == "…" || caption.text.ends_with("  …");
        if (!tolerance.may_cut && caption.text.ends_with("…") && !is_series) {
            faults.push_back("cut: " + caption.text);
        }
        for (auto other = page.texts.begin(); other != text && !tolerance.may_float; ++other) {
            if (meet(caption.area, other->caption.area)) {
                faults.push_back("overlap: " + caption.text + " / " + other->caption.text);
            }
        }
    }
    find_overflows(page, tolerance, faults);
    return faults;
}

} // namespace breath
