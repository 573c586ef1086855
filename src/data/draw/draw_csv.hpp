#pragma once

#include <filesystem>
#include <optional>

#include "data/draw/draw_record.hpp"
#include "data/roster/sheet.hpp"

namespace breath {

class Strings;

/// A row for each entrant, those who were drawn first. It holds all that is needed to work the draw out again.
std::string draw_csv(const DrawRecord& record, const Strings& strings);

/// Writes that to a new file in the data folder's `exports`, and returns its path. Throws a SystemError.
std::filesystem::path export_draw(const std::filesystem::path& data_folder, const DrawRecord& record,
                                  const Strings& strings);

/// Whether those cells, joined by commas, head a draw's export in any language, even one that has lost some columns.
bool is_draw_header(std::string_view line);

/// The draw as its export tells it, whatever the order of the rows and columns, or nothing if no sheet is an export.
/// Its rounds are possible, but need not be those that its seed gives. An InputError names the cause, and the line if
/// one is to blame.
std::optional<Draw> read_draw_export(const std::vector<ListSheet>& sheets);

} // namespace breath
