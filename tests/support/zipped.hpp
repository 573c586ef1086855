#pragma once

#include <map>
#include <string>

#include <zip.h>

#include "base/files.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

namespace breath {

/// A zip file of those parts, by their paths.
inline std::string zipped(const std::map<std::string, std::string>& parts) {
    const ScratchFolder folder;
    const std::filesystem::path file = folder.path() / "parts.zip";
    zip_t* archive = zip_open(path_to_utf8(file).c_str(), ZIP_CREATE, nullptr);
    REQUIRE(archive != nullptr);
    for (const auto& [path, text] : parts) {
        REQUIRE(zip_file_add(archive, path.c_str(), zip_source_buffer(archive, text.data(), text.size(), 0), 0) >= 0);
    }
    REQUIRE(zip_close(archive) == 0);
    return contents_of(file);
}

} // namespace breath
