#pragma once

#include "data/workbook/workbook.hpp"

namespace breath {

class XmlArchive;

/// The part that holds all the cells, and that no .xlsx file has.
inline constexpr const char* ods_content = "content.xml";

/// Empty for an OpenDocument file that is not a spreadsheet.
std::vector<Worksheet> read_ods(XmlArchive& archive);

} // namespace breath
