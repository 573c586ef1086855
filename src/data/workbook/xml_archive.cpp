#include "data/workbook/xml_archive.hpp"

#include <array>

#include <zip.h>

#include "base/message.hpp"
#include "data/workbook/workbook.hpp"

namespace breath {
namespace {

std::string_view without_prefix(std::string_view name) {
    return name.substr(name.find(':') + 1);
}

} // namespace

XmlArchive::XmlArchive(std::string_view bytes) : zip_(nullptr, zip_discard) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!zip_) {
        zip_source_free(source);
        refuse_damaged_workbook();
    }
}

bool XmlArchive::has(const std::string& path) const {
    return zip_name_locate(zip_.get(), path.c_str(), ZIP_FL_NOCASE) >= 0;
}

std::unique_ptr<pugi::xml_document> XmlArchive::read(const std::string& path) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file{zip_fopen(zip_.get(), path.c_str(), ZIP_FL_NOCASE),
                                                                 zip_fclose};
    if (!file) {
        refuse_damaged_workbook();
    }
    // The size that the archive declares may be false, so the bytes are counted as they come.
    std::string text;
    std::array<char, 16'384> buffer{};
    while (const zip_int64_t count = zip_fread(file.get(), buffer.data(), buffer.size())) {
        if (count < 0) {
            refuse_damaged_workbook();
        }
        text.append(buffer.data(), static_cast<std::size_t>(count));
        require_unpacked_size(unpacked_bytes_ + text.size());
    }
    unpacked_bytes_ += text.size();
    auto document = std::make_unique<pugi::xml_document>();
    // A blank between two runs of one name is text too.
    if (!document->load_buffer(text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata)) {
        refuse_damaged_workbook();
    }
    return document;
}

void require_unpacked_size(std::size_t bytes) {
    if (bytes > max_unpacked_bytes) {
        throw InputError{{"error.workbook.too_large", {{"max", max_unpacked_bytes / 1'000'000}}}};
    }
}

void refuse_damaged_workbook() {
    throw InputError{{"error.workbook.damaged"}};
}

std::string_view local_name(pugi::xml_node element) {
    return without_prefix(element.name());
}

pugi::xml_attribute attribute_of(pugi::xml_node element, std::string_view name) {
    return element.find_attribute([&](pugi::xml_attribute given) { return without_prefix(given.name()) == name; });
}

pugi::xml_node child_of(pugi::xml_node parent, std::string_view name) {
    return parent.find_child([&](pugi::xml_node child) { return local_name(child) == name; });
}

std::vector<pugi::xml_node> children_of(pugi::xml_node parent, std::string_view name) {
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node child : parent) {
        if (local_name(child) == name) {
            found.push_back(child);
        }
    }
    return found;
}

std::vector<pugi::xml_node> descendants_of(pugi::xml_node parent) {
    std::vector<pugi::xml_node> found;
    // This search does not recurse, so no depth of nesting can overflow the stack.
    parent.find_node([&](pugi::xml_node node) {
        found.push_back(node);
        return false;
    });
    return found;
}

} // namespace breath
