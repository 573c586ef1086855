#pragma once

#include <filesystem>
#include <iosfwd>

#include "data/draw/draw_record.hpp"

namespace breath {

class Strings;

/// A row for each entrant, those who were drawn first. It holds all that is needed to work the draw out again.
std::string draw_csv(const DrawRecord& record, const Strings& strings);

/// Writes that to a new file in the data folder's `exports`, and returns its path. Throws a SystemError.
std::filesystem::path export_draw(const std::filesystem::path& data_folder, const DrawRecord& record,
                                  const Strings& strings);

/// Whether that is the header of a draw's export, in any language.
bool is_draw_header(std::string_view line);
/// The same for the input's first line. It consumes nothing.
bool is_draw_export(std::istream& input);

/// The draw as its export tells it, whatever the order of the rows. Its rounds are possible, but need not be those
/// that its seed gives. An InputError names the cause, and the line if one is to blame.
Draw read_draw_csv(std::istream& input);

} // namespace breath
