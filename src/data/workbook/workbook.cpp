#include "data/workbook/workbook.hpp"

#include "base/message.hpp"
#include "data/workbook/ods_reader.hpp"
#include "data/workbook/xlsx_reader.hpp"
#include "data/workbook/xml_archive.hpp"

namespace breath {

bool is_zip(std::string_view bytes) {
    return bytes.starts_with("PK\x03\x04");
}

std::vector<Worksheet> read_workbook(std::string_view bytes) {
    XmlArchive archive{bytes};
    std::vector<Worksheet> sheets = archive.has(ods_content) ? read_ods(archive) : read_xlsx(archive);
    if (sheets.empty()) {
        throw InputError{{"error.workbook.other_kind"}};
    }
    return sheets;
}

} // namespace breath
