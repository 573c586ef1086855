#pragma once

#include <filesystem>

#include "journey/content.hpp"

namespace breath {

/// The files of assets/content, which are built into both programs.
Content load_built_in_content();

/// Loads edited copies of those files from a folder. Throws an InputError that names the file and the line.
Content load_content(const std::filesystem::path& folder);

} // namespace breath
