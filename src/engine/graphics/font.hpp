#pragma once

#include "engine/graphics/bitmap.hpp"
#include "engine/graphics/text_style.hpp"

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace breath {

/// One face of the pixel font: measures, breaks and paints UTF-8 text. What it lacks comes from the fonts in the folder
/// "fallback" beside its file.
class Font {
public:
    Font(const std::filesystem::path& file, int capitals);
    ~Font();

    bool has_glyph(char32_t character) const;
    int width(std::string_view text) const;
    /// The text, or as much as fits before an ellipsis.
    std::string elided(std::string_view text, int max_width) const;
    /// The same, keeping the end of the text.
    std::string elided_at_start(std::string_view text, int max_width) const;
    /// Breaks at spaces and line ends, and inside a word only if it is longer than a line.
    std::vector<std::string> wrapped(std::string_view text, int max_width) const;

    /// The text in its colours, with a margin of one pixel for the outline.
    Bitmap paint(const std::string& text, const TextStyle& style) const;
    /// How far below the top of a painted picture the capitals begin.
    int capital_top() const;

private:
    struct File;
    std::unique_ptr<File> file_;
    int capitals_;
};

} // namespace breath
