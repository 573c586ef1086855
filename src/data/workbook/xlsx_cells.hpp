#pragma once

#include <string>
#include <vector>

#include <pugixml.hpp>

namespace breath {

/// Gives the text of an Excel workbook's cells, which refer to its shared strings and its styles.
class XlsxCells {
public:
    /// Each is the root element of its part. The last two may be null.
    XlsxCells(pugi::xml_node workbook, pugi::xml_node shared_strings, pugi::xml_node styles);

    std::string text_of(pugi::xml_node cell) const;

private:
    std::string date_text(double serial) const;

    std::vector<std::string> shared_strings_;
    /// By the index of a cell's style.
    std::vector<bool> shows_date_;
    bool counts_from_1904_;
};

} // namespace breath
