#include "data/content/content_files.hpp"

#include <stdexcept>

#include "base/embedded.hpp"
#include "base/files.hpp"
#include "data/content/readers.hpp"

namespace breath {
namespace {

constexpr std::size_t max_bytes = 1'048'576;

/// Each file may name what an earlier one defines.
template <typename Source>
Content read_content(Source text_of, bool quick = false) {
    const auto file = [&](const char* name) { return TomlValue::parse(name, text_of(name)); };
    Content content;
    content.items = read_items(file("items.toml"));
    content.heroes = read_heroes(file("heroes.toml"), content);
    content.foes = read_foes(file("foes.toml"), content);
    content.children = read_children(file("children.toml"));
    content.encounters = read_encounters(file("encounters.toml"));
    content.lands = read_lands(file("lands.toml"), content);
    const TomlValue figures = file("journey.toml");
    read_figures(figures, content);
    const LevelDef quick_step = read_quick_level(figures);
    if (quick) {
        content.levels = {quick_step};
        content.lands.resize(1);
    }
    return content;
}

std::string_view built_in_text(std::string_view name) {
    for (const EmbeddedFile& file : embedded_files()) {
        if (file.folder == "content" && file.name == name) {
            return file.contents;
        }
    }
    throw std::logic_error("no content file " + std::string{name});
}

} // namespace

const Content& built_in_content() {
    static const Content content = read_content(built_in_text);
    return content;
}

const Content& quick_content() {
    static const Content content = read_content(built_in_text, true);
    return content;
}

Content load_content(const std::filesystem::path& folder) {
    return read_content([&](const char* name) { return read_file(folder / name, max_bytes); });
}

} // namespace breath
