#pragma once

#include "data/workbook/workbook.hpp"

namespace breath {

class XmlArchive;

/// Empty for an archive that is not an Excel workbook.
std::vector<Worksheet> read_xlsx(XmlArchive& archive);

} // namespace breath
