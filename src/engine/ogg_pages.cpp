#include "engine/ogg_pages.hpp"

#include <algorithm>
#include <array>

namespace breath::ogg {
namespace {

constexpr std::size_t checksum_at = 22;
constexpr std::size_t checksum_size = 4;

constexpr auto checksum_table = [] {
    constexpr std::uint32_t polynomial = 0x04C1'1DB7;
    std::array<std::uint32_t, 256> table{};
    for (std::uint32_t byte = 0; byte < table.size(); ++byte) {
        table[byte] = byte << 24;
        for (int bit = 0; bit < 8; ++bit) {
            table[byte] = (table[byte] << 1) ^ (table[byte] >> 31) * polynomial;
        }
    }
    return table;
}();

/// The checksum's own bytes count as zeros.
std::uint32_t checksum_of(std::string_view page) {
    std::uint32_t checksum = 0;
    for (const std::string_view part : {page.substr(0, checksum_at), std::string_view{"\0\0\0\0", checksum_size},
                                        page.substr(checksum_at + checksum_size)}) {
        for (const char byte : part) {
            checksum = (checksum << 8) ^ checksum_table[(checksum >> 24) ^ static_cast<unsigned char>(byte)];
        }
    }
    return checksum;
}

} // namespace

std::uint64_t number_at(std::string_view bytes, std::size_t start, std::size_t size) {
    std::uint64_t number = 0;
    for (std::size_t end = std::min(start + size, bytes.size()); end > start; --end) {
        number = number << 8 | static_cast<unsigned char>(bytes[end - 1]);
    }
    return number;
}

std::size_t page_size(std::string_view bytes) {
    const std::size_t segments = number_at(bytes, segment_count_at);
    std::size_t size = segment_sizes_at + segments;
    for (std::size_t segment = 0; segment < segments; ++segment) {
        size += number_at(bytes, segment_sizes_at + segment);
    }
    return bytes.starts_with("OggS") && size <= bytes.size() ? size : 0;
}

void renew_checksum(std::span<char> page) {
    std::uint32_t checksum = checksum_of({page.data(), page.size()});
    for (char& byte : page.subspan(checksum_at, checksum_size)) {
        byte = static_cast<char>(checksum);
        checksum >>= 8;
    }
}

bool is_intact(std::string_view file) {
    while (const std::size_t size = page_size(file)) {
        if (checksum_of(file.substr(0, size)) != number_at(file, checksum_at, checksum_size)) {
            return false;
        }
        if ((number_at(file, flags_at) & ends_stream) != 0) {
            return true;
        }
        file.remove_prefix(size);
    }
    return false;
}

} // namespace breath::ogg
