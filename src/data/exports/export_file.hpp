#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace breath {

/// Writes a new file, named with today's date, in the data folder's `exports`, and returns its full path. An earlier
/// file is never overwritten. Throws a SystemError that names the path and the cause.
std::filesystem::path write_export(const std::filesystem::path& data_folder, const std::string& subject,
                                   std::string_view ending, std::string_view contents);

} // namespace breath
