#pragma once

#include "base/files.hpp"
#include "data/command_line.hpp"
#include "data/content/content_files.hpp"

namespace breath {

inline void declare_content_option(CommandLine& line) {
    line.add_option("--content", "usage.value.folder", "cli.content.folder_help");
}

/// That of --content, or else the built-in one.
inline Content chosen_content(const ParsedArguments& arguments) {
    const auto load = [](std::string_view folder) { return load_content(path_from_utf8(folder)); };
    std::optional<Content> edited = arguments.parsed("--content", load);
    return edited ? std::move(*edited) : load_built_in_content();
}

} // namespace breath
