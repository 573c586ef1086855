#pragma once

#include <cstdint>

namespace breath {

/// 0xAARRGGBB.
struct Colour {
    std::uint32_t argb = 0;

    constexpr std::uint8_t alpha() const { return static_cast<std::uint8_t>(argb >> 24U); }

    constexpr Colour with_alpha(std::uint8_t opacity) const {
        return {(argb & 0xffffffU) | static_cast<std::uint32_t>(opacity) << 24U};
    }

    friend constexpr bool operator==(Colour, Colour) = default;
};

/// The colours of the art's palette that text and fills use.
namespace colours {
inline constexpr Colour none{};
inline constexpr Colour ink{0xff090815};
inline constexpr Colour night{0xff191e43};
inline constexpr Colour shade{0xff3a3d57};
inline constexpr Colour slate{0xff575e7b};
inline constexpr Colour grey{0xff7f89a4};
inline constexpr Colour silver{0xffaeb9ca};
inline constexpr Colour pale{0xffdde4ea};
inline constexpr Colour white{0xffffffff};
inline constexpr Colour cream{0xfffff6c4};
inline constexpr Colour gold{0xffffd45a};
inline constexpr Colour amber{0xfffa9c32};
inline constexpr Colour coral{0xffee8a78};
inline constexpr Colour wine{0xff821a2e};
inline constexpr Colour bark{0xff493337};
inline constexpr Colour lime{0xffc6e26c};
inline constexpr Colour aqua{0xff4fcaca};
inline constexpr Colour mist{0xff96cad6};
inline constexpr Colour sky{0xff8ae6ff};
inline constexpr Colour blue{0xff489af0};
inline constexpr Colour lilac{0xffbdb0dc};
inline constexpr Colour orchid{0xffdc7cc4};
inline constexpr Colour pink{0xfff8bad4};
} // namespace colours

} // namespace breath
