#pragma once

#include "data/content/content_files.hpp"
#include "support/source_folder.hpp"

namespace breath {

inline const Content& built_in_content() {
    static const Content content = load_built_in_content();
    return content;
}

/// The content of version 0.1.0, in the current format. Tests that use it do not change when the game's content does.
inline const Content& frozen_content() {
    static const Content content = load_content(source_folder() / "tests" / "fixtures" / "content");
    return content;
}

} // namespace breath
