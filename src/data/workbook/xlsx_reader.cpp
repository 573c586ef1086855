#include "data/workbook/xlsx_reader.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "data/workbook/workbook_builder.hpp"
#include "data/workbook/xlsx_cells.hpp"
#include "data/workbook/xml_archive.hpp"

namespace breath {
namespace {

/// A link from one part of the archive to another.
struct Relationship {
    std::string type;
    std::string path;
};

/// By id.
using Relationships = std::map<std::string, Relationship, std::less<>>;

/// The empty path stands for the archive itself.
Relationships relationships_of(XmlArchive& archive, const std::string& part) {
    const std::string folder = part.substr(0, part.rfind('/') + 1);
    const std::string list = folder + "_rels/" + part.substr(folder.size()) + ".rels";
    Relationships found;
    if (archive.has(list)) {
        const auto document = archive.read(list);
        for (const pugi::xml_node link : children_of(document->document_element(), "Relationship")) {
            const std::string type = link.attribute("Type").value();
            const std::string target = link.attribute("Target").value();
            found[link.attribute("Id").value()] = {type.substr(type.rfind('/') + 1),
                                                   target.starts_with('/') ? target.substr(1) : folder + target};
        }
    }
    return found;
}

/// Empty if there is no part of that type.
std::string path_of_type(const Relationships& links, std::string_view type) {
    const auto link =
        std::find_if(links.begin(), links.end(), [&](const auto& entry) { return entry.second.type == type; });
    return link == links.end() ? "" : link->second.path;
}

std::unique_ptr<pugi::xml_document> read_optional(XmlArchive& archive, const std::string& path) {
    return path.empty() ? std::make_unique<pugi::xml_document>() : archive.read(path);
}

struct CellPlace {
    std::size_t column = 0;
    std::int64_t row = 0;
};

/// From a name such as "AB12".
CellPlace place_of(std::string_view name) {
    constexpr std::size_t max_letters = 3;
    const std::size_t letters = name.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (letters == 0 || letters > max_letters) {
        refuse_damaged_workbook();
    }
    CellPlace place;
    for (const char letter : name.substr(0, letters)) {
        place.column = place.column * 26 + static_cast<std::size_t>(letter - 'A' + 1);
    }
    --place.column;
    std::from_chars(name.data() + letters, name.data() + name.size(), place.row);
    return place;
}

void read_xlsx_sheet(pugi::xml_node sheet, const XlsxCells& cells, WorkbookBuilder& builder) {
    // A row or a cell that does not say where it is follows the one before.
    std::int64_t number = 0;
    for (const pugi::xml_node row : children_of(child_of(sheet, "sheetData"), "row")) {
        number = row.attribute("r").empty() ? number + 1 : row.attribute("r").as_int();
        const bool hidden = row.attribute("hidden").as_bool();
        std::size_t column = 0;
        for (const pugi::xml_node cell : children_of(row, "c")) {
            column = cell.attribute("r").empty() ? column : place_of(cell.attribute("r").value()).column;
            builder.put(number, hidden, column++, cells.text_of(cell));
        }
    }
    for (const pugi::xml_node merge : children_of(child_of(sheet, "mergeCells"), "mergeCell")) {
        const std::string_view range = merge.attribute("ref").value();
        const CellPlace first = place_of(range);
        builder.merge_down(first.column, first.row, place_of(range.substr(range.find(':') + 1)).row);
    }
}

} // namespace

std::vector<Worksheet> read_xlsx(XmlArchive& archive) {
    const std::string main_part = path_of_type(relationships_of(archive, ""), "officeDocument");
    if (!main_part.ends_with(".xml")) {
        return {};
    }
    const auto document = archive.read(main_part);
    const pugi::xml_node workbook = document->document_element();
    const Relationships links = relationships_of(archive, main_part);
    const XlsxCells cells{workbook, read_optional(archive, path_of_type(links, "sharedStrings"))->document_element(),
                          read_optional(archive, path_of_type(links, "styles"))->document_element()};
    WorkbookBuilder builder;
    for (const pugi::xml_node sheet : children_of(child_of(workbook, "sheets"), "sheet")) {
        const auto link = links.find(attribute_of(sheet, "id").value());
        if (link == links.end()) {
            refuse_damaged_workbook();
        }
        builder.start_sheet(sheet.attribute("name").value(),
                            std::string_view{sheet.attribute("state").as_string("visible")} != "visible");
        read_xlsx_sheet(archive.read(link->second.path)->document_element(), cells, builder);
    }
    return builder.take();
}

} // namespace breath
