#pragma once

#include "engine/graphics/glyph.hpp"

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace breath {

/// Draws what one face of the game's font lacks, with the bundled fonts at its size and weight. A font is opened when a
/// character first needs it, which throws a SystemError if it is missing or broken.
class FallbackFonts {
public:
    /// All in pixels: the height of the capitals and of a whole line, and the width of an upright stroke.
    struct Measures {
        int capitals;
        int line;
        int stem;
    };

    /// A font, and how it is used.
    struct Choice {
        std::size_t font = 0;
        /// Letters that have capitals are drawn one by one, at the size and spacing of the game's own.
        bool cased = false;

        friend bool operator==(Choice, Choice) = default;
    };

    FallbackFonts(std::filesystem::path folder, Measures measures) : folder_(std::move(folder)), measures_(measures) {}

    /// Nothing if no font has all of the cluster.
    std::optional<Choice> choose(std::u32string_view cluster);
    /// Neighbouring clusters of the same choice, shaped together. The result lasts until the next call.
    const RenderedGlyph& shaped(std::u32string_view text, Choice choice, bool right_to_left);

private:
    TTF_Font& opened(Choice choice);

    std::filesystem::path folder_;
    Measures measures_;
    std::map<std::pair<std::size_t, bool>, FontHandle> open_;
    /// Scenes measure the same names at every frame.
    std::map<std::pair<std::u32string, bool>, RenderedGlyph> shaped_;
};

} // namespace breath
