#include "engine/ogg.hpp"

#include "engine/sdl_handle.hpp"

#include <SDL.h>

#include <algorithm>
#include <string>

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace breath {
namespace {

/// Lets libvorbisfile read from an SDL_RWops, whose origins for seeking are numbered as stdio's.
constexpr ov_callbacks stream_callbacks{
    .read_func = [](void* buffer, std::size_t size, std::size_t count,
                    void* stream) { return SDL_RWread(static_cast<SDL_RWops*>(stream), buffer, size, count); },
    .seek_func = [](void* stream, ogg_int64_t offset,
                    int origin) { return SDL_RWseek(static_cast<SDL_RWops*>(stream), offset, origin) < 0 ? -1 : 0; },
    .close_func = nullptr,
    .tell_func = [](void* stream) { return static_cast<long>(SDL_RWtell(static_cast<SDL_RWops*>(stream))); }};

} // namespace

bool is_intact_ogg(std::string_view bytes) {
    ogg_sync_state reader{};
    ogg_sync_init(&reader);
    const auto size = static_cast<long>(bytes.size());
    if (char* buffer = ogg_sync_buffer(&reader, size)) {
        bytes.copy(buffer, bytes.size());
        ogg_sync_wrote(&reader, size);
    }
    bool ended = false;
    for (ogg_page page{}; !ended && ogg_sync_pageout(&reader, &page) == 1;) {
        ended = ogg_page_eos(&page) != 0;
    }
    ogg_sync_clear(&reader);
    return ended;
}

struct OggLoop::Decoder {
    explicit Decoder(const std::filesystem::path& file) : bytes(read_asset(file)) {}
    ~Decoder() { ov_clear(&vorbis); }

    std::string bytes;
    std::unique_ptr<SDL_RWops, decltype(&SDL_RWclose)> stream{
        SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), SDL_RWclose};
    OggVorbis_File vorbis{};
};

OggLoop::OggLoop(const std::filesystem::path& file) : decoder_(std::make_unique<Decoder>(file)) {
    OggVorbis_File* vorbis = &decoder_->vorbis;
    if (!decoder_->stream || ov_open_callbacks(decoder_->stream.get(), vorbis, nullptr, 0, stream_callbacks) != 0 ||
        ov_streams(vorbis) != 1 || ov_pcm_total(vorbis, -1) <= 0 ||
        ov_info(vorbis, -1)->rate != audio_frames_per_second || ov_info(vorbis, -1)->channels != samples_per_frame) {
        throw_asset_error(file, "Ogg Vorbis, 44100 Hz, stereo");
    }
}

OggLoop::OggLoop(OggLoop&& other) noexcept = default;
OggLoop& OggLoop::operator=(OggLoop&& other) noexcept = default;
OggLoop::~OggLoop() = default;

void OggLoop::read(std::span<std::int16_t> samples) {
    constexpr int big_endian = SDL_BYTEORDER == SDL_BIG_ENDIAN ? 1 : 0;
    constexpr int is_signed = 1;
    // A file that gives no sound even from its start must not hold up the device.
    bool just_rewound = false;
    while (!samples.empty()) {
        const long size =
            ov_read(&decoder_->vorbis, reinterpret_cast<char*>(samples.data()), static_cast<int>(samples.size_bytes()),
                    big_endian, sizeof(std::int16_t), is_signed, nullptr);
        if (size > 0) {
            samples = samples.subspan(size / sizeof(std::int16_t));
            just_rewound = false;
        } else if (size != OV_HOLE) {
            if (just_rewound || ov_raw_seek(&decoder_->vorbis, 0) != 0) {
                break;
            }
            just_rewound = true;
        }
    }
    std::fill(samples.begin(), samples.end(), 0);
}

} // namespace breath
