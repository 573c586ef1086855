#pragma once

#include <cstdint>
#include <string_view>

#include "base/message.hpp"

namespace breath {

inline constexpr std::size_t max_mods = 16;
/// In one mod's five folders, with the folders themselves and whatever is passed over.
inline constexpr int max_mod_files = 2'000;
/// For a TOML or JSON file, which takes many times its size to parse.
inline constexpr std::size_t max_mod_text_bytes = 262'144;
/// Music stays in memory while it plays.
inline constexpr std::size_t max_mod_sound_bytes = 2'097'152;
inline constexpr int max_picture_side = 4'096;
/// While it is being decoded, a pixel in full colour takes five bytes. A whole sheet may be as large as a fighter's.
inline constexpr int max_sheet_pixels = 2'097'152;
/// For a strip, or a frame of a sheet, from which stand-ins are made in full colour.
inline constexpr int max_picture_pixels = 1'048'576;

/// A limit that all the mods in play share.
class Quota {
public:
    /// `key` is the string that explains it.
    constexpr Quota(std::string_view key, std::uint64_t most) : key_(key), most_(most), left_(most) {}

    /// Throws an InputError if there is not that much left.
    void spend(std::uint64_t amount) {
        if (amount > left_) {
            throw InputError{{std::string{key_}, {{"max", most_}}}};
        }
        left_ -= amount;
    }

private:
    std::string_view key_;
    std::uint64_t most_;
    std::uint64_t left_;
};

/// What the mods may take between them, so that the game stays under 64 MB.
struct Allowance {
    Quota content_bytes{"error.mod.quota.content", 262'144};
    Quota string_bytes{"error.mod.quota.strings", 524'288};
    Quota picture_bytes{"error.mod.quota.pictures", 2'097'152};
    Quota pixels{"error.mod.quota.pixels", 4'194'304};
    Quota sound_bytes{"error.mod.quota.sounds", 16'777'216};
    /// Effects are decoded whole, at 176 KB a second.
    Quota effect_milliseconds{"error.mod.quota.effects", 20'000};
};

} // namespace breath
