#include "engine/graphics/software_scaler.hpp"

#include "engine/graphics/raster.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <vector>

namespace breath {
namespace {

constexpr int whole_share = 256;
constexpr std::size_t pixel_bytes = sizeof(std::uint32_t);

/// Where an output pixel comes from, along one axis.
struct Sample {
    int source;
    /// How much of it is the source pixel after, out of `whole_share`.
    int next_share;
};

std::vector<Sample> samples_along(int source_size, int output_size) {
    const double scale = 1.0 * output_size / source_size;
    std::vector<Sample> samples(output_size);
    for (int at = 0; at < output_size; ++at) {
        const double middle = (at + 0.5) / scale;
        const int nearest_edge = std::clamp(nearest(middle), 1, source_size - 1);
        // When shrinking, this is plain linear filtering.
        const double past_edge = 0.5 + (middle - nearest_edge) * std::max(scale, 1.0);
        const int share = nearest(std::clamp(past_edge, 0.0, 1.0) * whole_share);
        samples[at] = share == whole_share ? Sample{nearest_edge, 0} : Sample{nearest_edge - 1, share};
    }
    return samples;
}

/// Byte by byte in 16 bits, which the compiler vectorises well. `share_at` gives the share of `next` for a byte.
template <typename Shares>
void blend(const std::uint32_t* first, const std::uint32_t* next, Shares share_at, std::uint32_t* output, int count) {
    const auto* first_bytes = reinterpret_cast<const std::uint8_t*>(first);
    const auto* next_bytes = reinterpret_cast<const std::uint8_t*>(next);
    auto* output_bytes = reinterpret_cast<std::uint8_t*>(output);
    for (std::size_t at = 0; at < count * pixel_bytes; ++at) {
        const std::uint16_t share = share_at(at);
        const auto sum = static_cast<std::uint16_t>(first_bytes[at] * (whole_share - share) + next_bytes[at] * share);
        output_bytes[at] = static_cast<std::uint8_t>(sum / whole_share);
    }
}

void blend_evenly(const std::uint32_t* first, const std::uint32_t* next, int share, std::uint32_t* output, int count) {
    blend(
        first, next, [share](std::size_t) { return static_cast<std::uint16_t>(share); }, output, count);
}

template <std::ptrdiff_t copies>
void repeat_pixels(const std::uint32_t* row, std::uint32_t* wide) {
    for (int x = 0; x < screen.width; ++x) {
        std::fill_n(wide + x * copies, copies, row[x]);
    }
}

/// The canvas's rows at the output's width. The two latest are kept, since several output rows come from each.
class WideRows {
public:
    WideRows(const Raster& raster, int width)
        : raster_(raster), width_(width), stride_(width + width / screen.width + 2 * block), rows_(2 * stride_) {
        if (width < screen.width) {
            samples_ = samples_along(screen.width, width);
        }
        for (int x = 0; x < screen.width; ++x) {
            starts_.at(x) = x * width / screen.width;
            const int share = whole_share - x * width % screen.width * whole_share / screen.width;
            std::fill_n(&seam_shares_.at(x * pixel_bytes), pixel_bytes, static_cast<std::uint16_t>(share));
        }
    }

    const std::uint32_t* row(int y) {
        const std::ptrdiff_t slot = y % 2;
        std::uint32_t* wide = &rows_[slot * stride_];
        if (held_.at(slot) != y) {
            held_.at(slot) = y;
            widen(&raster_.pixels()[static_cast<std::size_t>(y) * screen.width], wide);
        }
        return wide;
    }

private:
    /// As many pixels as one instruction can store.
    static constexpr int block = 4;

    void widen(const std::uint32_t* row, std::uint32_t* wide) const {
        // The compiler vectorises the usual multiples only if it knows them.
        if (width_ == 2 * screen.width) {
            repeat_pixels<2>(row, wide);
        } else if (width_ == 3 * screen.width) {
            repeat_pixels<3>(row, wide);
        } else if (width_ >= screen.width) {
            stretch(row, wide);
        } else {
            for (const auto [source, next_share] : samples_) {
                blend_evenly(row + source, row + source + (next_share != 0 ? 1 : 0), next_share, wide++, 1);
            }
        }
    }

    /// Each pixel writes its blend with the one before, then whole blocks of itself, whose excess the next overwrites.
    void stretch(const std::uint32_t* row, std::uint32_t* wide) const {
        std::array<std::uint32_t, screen.width> seams{row[0]};
        const std::uint16_t* shares = &seam_shares_[pixel_bytes];
        blend(
            row, row + 1, [shares](std::size_t at) { return shares[at]; }, &seams[1], screen.width - 1);
        const int copies = width_ / screen.width;
        for (int x = 0; x < screen.width; ++x) {
            std::uint32_t* start = wide + starts_[x];
            const std::array<std::uint32_t, block> pixels{row[x], row[x], row[x], row[x]};
            *start = seams[x];
            for (int done = 0; done < copies; done += block) {
                std::memcpy(start + 1 + done, pixels.data(), sizeof pixels);
            }
        }
    }

    const Raster& raster_;
    int width_;
    /// With room for the last pixel's excess.
    std::ptrdiff_t stride_;
    std::vector<std::uint32_t> rows_;
    /// For stretching: the output pixel in which each pixel of the canvas begins, and its share of that, for each byte.
    std::array<int, screen.width> starts_{};
    std::array<std::uint16_t, screen.width * pixel_bytes> seam_shares_{};
    /// For shrinking.
    std::vector<Sample> samples_;
    std::array<int, 2> held_{-1, -1};
};

} // namespace

void scale_canvas(const Raster& raster, std::uint32_t* output, std::ptrdiff_t pitch, Point size) {
    WideRows rows{raster, size.x};
    for (const auto [source, next_share] : samples_along(screen.height, size.y)) {
        if (next_share == 0) {
            std::copy_n(rows.row(source), size.x, output);
        } else {
            blend_evenly(rows.row(source), rows.row(source + 1), next_share, output, size.x);
        }
        output += pitch;
    }
}

} // namespace breath
