#pragma once

#include <filesystem>
#include <functional>

#include <nlohmann/json.hpp>

#include "base/message.hpp"
#include "data/saves/migrations.hpp"

namespace breath {

using Json = nlohmann::ordered_json;

/// An unreadable file could not be opened, and may still be valid.
enum class FileState { missing, valid, broken, newer, unreadable };

struct LoadResult {
    FileState state = FileState::missing;
    /// What is wrong with a broken or unreadable file.
    Message cause;
};

/// Takes what it needs from a document, and throws WrongValue, or std::invalid_argument if no one value is to blame.
using Interpreter = std::function<void(Json& document)>;

/// Brings a document up to the latest version. Returns false if it is newer, and throws as an `Interpreter` does.
bool migrate(Json& document, Migrations migrations);

/// Hands the file to `interpret` in the latest version, if it is JSON within the limits. Changes nothing on the disk.
LoadResult inspect(const std::filesystem::path& path, std::size_t max_bytes, Migrations migrations,
                   const Interpreter& interpret);

} // namespace breath
