#include "scenes/energy/sum_strip.hpp"

#include "engine/engine.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/energy/tally_layout.hpp"

namespace breath {
namespace {

using tally_layout::sum_strip;

constexpr int room = sum_strip.width - 20;
constexpr int gap = 3;
/// No more than this could ever fit, so no more are measured.
constexpr std::size_t max_terms = 20;

struct Word {
    std::string text;
    Colour colour;
};

/// The sum with only `kept` of its terms, taken from both ends.
std::vector<Word> sum_words(const Engine& engine, const ItemArt& art, std::span<const Portion> terms,
                            std::uint64_t total, std::size_t kept) {
    std::vector<Word> words;
    for (std::size_t index = 0; kept > 0 && index < terms.size(); ++index) {
        if (index < kept / 2 || index >= terms.size() - (kept - kept / 2)) {
            const Portion& term = terms[index];
            words.push_back({grouped(engine.strings, term.amount + term.repeated), art.colour(term.item)});
            if (term.repeated > 0) {
                words.push_back({"−", colours::lilac});
                words.push_back({grouped(engine.strings, term.repeated), colours::coral});
            }
        } else if (index == kept / 2) {
            words.push_back({"…", colours::lilac});
        } else {
            continue;
        }
        words.push_back({"+", colours::lilac});
    }
    if (!words.empty()) {
        words.back() = {"=", colours::lilac};
    }
    words.push_back({grouped(engine.strings, total), colours::white});
    return words;
}

int width_of(const Canvas& canvas, const std::vector<Word>& words, Face face) {
    int width = -gap;
    for (const Word& word : words) {
        width += canvas.width(word.text, face) + gap;
    }
    return width;
}

} // namespace

void draw_sum_strip(Engine& engine, const ItemArt& art, std::span<const Portion> terms, std::uint64_t total) {
    Canvas& canvas = engine.canvas;
    std::size_t kept = std::min(terms.size(), max_terms);
    std::vector<Word> words = sum_words(engine, art, terms, total, kept);
    const Face face = width_of(canvas, words, Face::title) <= room ? Face::title : Face::bold;
    while (kept > 0 && width_of(canvas, words, face) > room) {
        words = sum_words(engine, art, terms, total, --kept);
    }

    Point at = sum_strip.centre() - Point{width_of(canvas, words, face) / 2, capital_height(face) / 2};
    for (const Word& word : words) {
        at.x += canvas.text(word.text, at, {.face = face, .colour = word.colour}) + gap;
    }
}

} // namespace breath
