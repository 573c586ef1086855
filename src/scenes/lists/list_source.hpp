#pragma once

#include "data/roster/list_draft.hpp"

#include <filesystem>
#include <optional>
#include <string>

namespace breath {

/// The bytes of a list as they came, so that they can be read again in another encoding.
struct ListSource {
    std::string bytes;
    /// Empty for pasted text.
    std::filesystem::path file;
    std::optional<Encoding> encoding;

    /// Throws an InputError that names the file.
    static ListSource from_file(const std::filesystem::path& path, std::optional<Encoding> encoding);
    /// A file manager copies a file as its path, so that gives the file. Throws an InputError if nothing was copied.
    static ListSource from_text(const std::string& text, std::optional<Encoding> encoding);

    bool has_encoding() const;
    /// The first line beyond ASCII as that encoding reads it, by which to tell the right one. Empty if it cannot.
    std::string sample_in(const Encoding& tried) const;
    /// Nothing if the text is not in its encoding. Throws an InputError for what no choice of the host's can mend.
    std::optional<ListDraft> read(ListUse use) const;
};

} // namespace breath
