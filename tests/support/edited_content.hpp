#pragma once

#include <algorithm>

#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/source_folder.hpp"

namespace breath {

/// A copy of the frozen content for a test to edit.
class EditedContent : public ScratchFolder {
public:
    EditedContent() { std::filesystem::copy(source_folder() / "tests" / "fixtures" / "content", path()); }

    /// Replaces the first line that begins with `start`, and returns its number.
    int replace_line(std::string_view file, const std::string& start, const std::string& line) const {
        std::string text = contents_of(path() / file);
        const std::size_t found = text.find('\n' + start);
        REQUIRE(found != std::string::npos);
        text.replace(found + 1, text.find('\n', found + 1) - found - 1, line);
        write(file, text);
        return 2 + static_cast<int>(std::count(text.begin(), text.begin() + static_cast<std::ptrdiff_t>(found), '\n'));
    }

    std::string folder() const { return path().string(); }
};

} // namespace breath
