#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

// The pages of an Ogg file (RFC 3533).
namespace breath::ogg {

// Where a page keeps its fields. In Vorbis, the position counts the frames up to the page's end.
inline constexpr std::size_t flags_at = 5;
inline constexpr std::size_t position_at = 6;
inline constexpr std::size_t segment_count_at = 26;
inline constexpr std::size_t segment_sizes_at = 27;
inline constexpr unsigned continues_packet = 1;
inline constexpr char ends_stream = 4;

/// The little-endian number in those bytes, of which any past the end count as 0.
std::uint64_t number_at(std::string_view bytes, std::size_t start, std::size_t size = 1);

/// The size of the page that starts these bytes, or 0 if there is no whole page.
std::size_t page_size(std::string_view bytes);

void renew_checksum(std::span<char> page);

/// Whether every page has its right checksum, up to one that ends the stream. Decoders play what they can of a damaged
/// file, and say nothing.
bool is_intact(std::string_view file);

} // namespace breath::ogg
