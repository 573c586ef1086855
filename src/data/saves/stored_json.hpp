#pragma once

#include <filesystem>
#include <functional>

#include <nlohmann/json.hpp>

#include "base/message.hpp"

namespace breath {

using Json = nlohmann::ordered_json;

/// An unreadable file would not open, and may well be sound.
enum class FileState { missing, sound, broken, newer, unreadable };

struct LoadResult {
    FileState condition = FileState::missing;
    /// What is wrong with a broken or unreadable file.
    Message cause;
};

/// Each stored file is a JSON object with this as its "version".
inline constexpr unsigned stored_version = 1;

/// Takes what it needs from a document, and throws WrongValue, or std::invalid_argument if no one value is to blame.
using Interpreter = std::function<void(Json& document)>;

/// Hands the file to `interpret` if it is JSON of that version, within the limits. Changes nothing on the disk.
LoadResult inspect(const std::filesystem::path& path, std::size_t max_bytes, const Interpreter& interpret);

} // namespace breath
