#include "engine/graphics/truetype.hpp"

#include <cstddef>
#include <cstdint>

namespace breath {
namespace {

constexpr std::size_t word_size = 4;

/// Big-endian. Bytes past the end count as 0.
std::uint32_t word_at(std::string_view bytes, std::size_t start) {
    std::uint32_t word = 0;
    for (std::size_t at = start; at < start + word_size; ++at) {
        word = word << 8 | (at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U);
    }
    return word;
}

/// An entry of the directory is a table's tag, checksum, start and size.
bool is_intact_table(std::string_view file, std::string_view entry) {
    const std::size_t start = word_at(entry, 2 * word_size);
    const std::size_t size = word_at(entry, 3 * word_size);
    if (start > file.size() || size > file.size() - start) {
        return false;
    }
    const std::string_view table = file.substr(start, size);
    std::uint32_t sum = 0;
    for (std::size_t at = 0; at < size; at += word_size) {
        sum += word_at(table, at);
    }
    // This word depends on the checksums, so it is left out of them.
    sum -= entry.starts_with("head") ? word_at(table, 2 * word_size) : 0;
    return sum == word_at(entry, word_size);
}

} // namespace

bool is_intact_truetype(std::string_view file) {
    constexpr std::size_t header_size = 3 * word_size;
    constexpr std::size_t entry_size = 4 * word_size;
    const std::size_t tables = word_at(file, word_size) >> 16;
    bool intact = tables > 0 && header_size + tables * entry_size <= file.size();
    for (std::size_t table = 0; intact && table < tables; ++table) {
        intact = is_intact_table(file, file.substr(header_size + table * entry_size, entry_size));
    }
    return intact;
}

} // namespace breath
