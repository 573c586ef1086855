#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string_view>

namespace breath {

inline constexpr int audio_frames_per_second = 44'100;
/// Left, then right.
inline constexpr int samples_per_frame = 2;

/// Whether an Ogg file reaches the end of its stream with no damaged page. Decoders play what they can of a damaged
/// file, and say nothing.
bool is_intact_ogg(std::string_view bytes);

/// An Ogg Vorbis file that repeats with no gap. It stays compressed in memory, and is decoded as it is read.
class OggLoop {
public:
    /// Throws a SystemError if the file is missing, broken or not in the format above.
    explicit OggLoop(const std::filesystem::path& file);
    OggLoop(OggLoop&& other) noexcept;
    OggLoop& operator=(OggLoop&& other) noexcept;
    ~OggLoop();

    /// Fills `samples` with the next whole frames. What cannot be decoded is skipped.
    void read(std::span<std::int16_t> samples);

private:
    struct Decoder;
    std::unique_ptr<Decoder> decoder_;
};

} // namespace breath
