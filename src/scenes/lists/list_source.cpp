#include "scenes/lists/list_source.hpp"

#include "base/decoder.hpp"
#include "base/files.hpp"
#include "base/paths.hpp"
#include "base/text.hpp"
#include "data/roster/roster_reader.hpp"
#include "data/workbook/workbook.hpp"

#include <algorithm>
#include <sstream>

namespace breath {
namespace {

bool is_about_encoding(const Message& message) {
    const auto has_such_cause = [](const Argument& argument) {
        const auto* cause = std::get_if<std::shared_ptr<const Message>>(&argument.value);
        return cause != nullptr && is_about_encoding(**cause);
    };
    return message.key == "error.roster.mixed_encodings" || message.key == "error.roster.invalid_bytes" ||
           message.key == "error.roster.other_encoding" || message.key == "error.roster.zero_bytes" ||
           message.key == "error.encoding.no_converter" || std::ranges::any_of(message.arguments, has_such_cause);
}

} // namespace

ListSource ListSource::from_file(const std::filesystem::path& path, std::optional<Encoding> encoding) {
    return {read_file(path, max_workbook_bytes), path, encoding};
}

ListSource ListSource::from_text(const std::string& text, std::optional<Encoding> encoding) {
    if (text.find_first_not_of(" \t\r\n") == std::string::npos) {
        throw InputError{{"list.nothing_copied"}};
    }
    std::error_code unreadable;
    const std::filesystem::path path = path_from_utf8(is_valid_utf8(text) ? trimmed(text) : "");
    return is_absolute_path(path) && std::filesystem::is_regular_file(path, unreadable) ? from_file(path, encoding)
                                                                                        : ListSource{text};
}

bool ListSource::has_encoding() const {
    return !file.empty() && !is_zip(bytes);
}

std::string ListSource::sample_in(const Encoding& tried) const {
    constexpr std::size_t sample_bytes = 80;
    const auto accent = static_cast<std::size_t>(
        std::ranges::find_if(bytes, [](char byte) { return (byte & 0x80) != 0; }) - bytes.begin());
    const std::size_t start =
        is_utf16(tried) || accent == bytes.size() ? 0 : bytes.find_last_of("\r\n;,\t", accent) + 1;
    std::string text;
    try {
        Decoder(tried).append(std::string_view{bytes}.substr(start, sample_bytes), text);
    } catch (const InputError&) {
        return "";
    }
    return composed(excerpt(text.substr(0, text.find_first_of("\r\n"))));
}

std::optional<ListDraft> ListSource::read(ListUse use) const {
    try {
        std::istringstream input{bytes};
        ListDraft draft = RosterReader(input, {.use = use, .encoding = encoding}).read_draft();
        if (draft.rows().empty()) {
            throw InputError{{"error.roster.nobody"}};
        }
        return draft;
    } catch (const InputError& error) {
        if (has_encoding() && is_about_encoding(error.message())) {
            return std::nullopt;
        }
        throw InputError{file.empty() ? Message{"list.pasted", {{"cause", error.message()}}}
                                      : about_file(file, error.message())};
    }
}

} // namespace breath
