#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <pugixml.hpp>

struct zip;

namespace breath {

/// A zip file of XML documents, which is what both kinds of workbook are. Each function throws an InputError if the
/// file is damaged, or once more than `max_unpacked_bytes` have been read from it.
class XmlArchive {
public:
    /// The bytes must outlive it.
    explicit XmlArchive(std::string_view bytes);

    bool has(const std::string& path) const;
    std::unique_ptr<pugi::xml_document> read(const std::string& path);

private:
    std::unique_ptr<zip, void (*)(zip*)> zip_;
    std::size_t unpacked_bytes_ = 0;
};

void require_unpacked_size(std::size_t bytes);
[[noreturn]] void refuse_damaged_workbook();

// Programs choose their own prefixes for a namespace, so these ignore the prefix.
std::string_view local_name(pugi::xml_node element);
pugi::xml_attribute attribute_of(pugi::xml_node element, std::string_view name);
pugi::xml_node child_of(pugi::xml_node parent, std::string_view name);
std::vector<pugi::xml_node> children_of(pugi::xml_node parent, std::string_view name);
/// Everything under `parent`, in the order of the document.
std::vector<pugi::xml_node> descendants_of(pugi::xml_node parent);

} // namespace breath
