#include "engine/ogg_loop.hpp"

#include "base/files.hpp"
#include "engine/ogg_pages.hpp"
#include "engine/sdl_handle.hpp"
#include "engine/sound_handle.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <string_view>

namespace breath {
namespace {

using namespace ogg;

/// In the first page, which holds only the Vorbis identification header.
constexpr std::size_t frame_rate_at = 40;

/// stb_vorbis cannot start on a long block that leads into a short one. A zero makes the packet a short, silent block.
void blank_first_packet(std::span<char> page) {
    const std::size_t packet_at = segment_sizes_at + static_cast<unsigned char>(page[segment_count_at]);
    if (packet_at < page.size()) {
        page[packet_at] = 0;
        renew_checksum(page);
    }
}

/// stb_vorbis runs a little past a page's position, unless the stream ends there.
void mark_as_last(std::span<char> page) {
    page[flags_at] |= ends_stream;
    renew_checksum(page);
}

} // namespace

OggLoop::OggLoop(const std::filesystem::path& file) : bytes_(read_asset(file)) {
    find_pages();
    if (pages_.size() < 2 || number_at(bytes_, frame_rate_at, 4) != audio_frames_per_second || !decode_next_page()) {
        throw_asset_error(file, "Ogg Vorbis, 44100 Hz");
    }
}

void OggLoop::read(std::span<std::int16_t> samples) {
    while (!samples.empty() && (heard_ < decoded_.size() || decode_next_page())) {
        const auto ready = std::span{decoded_}.subspan(heard_, std::min(samples.size(), decoded_.size() - heard_));
        std::copy(ready.begin(), ready.end(), samples.begin());
        heard_ += ready.size();
        samples = samples.subspan(ready.size());
    }
    std::fill(samples.begin(), samples.end(), 0);
}

void OggLoop::find_pages() {
    std::string_view rest = bytes_;
    while (const std::size_t size = page_size(rest)) {
        const Page page{size, bytes_.size() - rest.size() + size, number_at(rest, position_at, 8)};
        // Neither a header nor the rest of a packet can start a run of sound, so each takes in the page before it.
        if (!pages_.empty() && (page.end_frame == 0 || (number_at(rest, flags_at) & continues_packet) != 0)) {
            pages_.pop_back();
        }
        pages_.push_back(page);
        rest.remove_prefix(size);
    }
}

std::string OggLoop::excerpt_for(std::size_t page) const {
    const auto bytes_of = [this](std::size_t index) {
        const std::size_t start = index == 0 ? 0 : pages_[index - 1].end_byte;
        return bytes_.substr(start, pages_[index].end_byte - start);
    };
    std::string excerpt = bytes_of(0);
    // Each packet overlaps the one before, so the decoder needs a run-up, whose sound is dropped.
    if (page > 1) {
        std::string run_up = bytes_of(page - 1);
        blank_first_packet(std::span{run_up}.first(page_size(run_up)));
        excerpt += run_up;
    }
    excerpt += bytes_of(page);
    mark_as_last(std::span{excerpt}.last(pages_[page].size));
    return excerpt;
}

bool OggLoop::decode_next_page() {
    page_ = page_ % (pages_.size() - 1) + 1;
    const std::string excerpt = excerpt_for(page_);
    const SoundHandle sound{
        Mix_LoadWAV_RW(SDL_RWFromConstMem(excerpt.data(), static_cast<int>(excerpt.size())), SDL_TRUE)};

    heard_ = 0;
    decoded_.clear();
    if (sound) {
        const std::span all{reinterpret_cast<const std::int16_t*>(sound->abuf), sound->alen / sizeof(std::int16_t)};
        const std::uint64_t frames = pages_[page_].end_frame - pages_[page_ - 1].end_frame;
        const auto own = all.last(std::min<std::uint64_t>(all.size(), frames * samples_per_frame));
        decoded_.assign(own.begin(), own.end());
    }
    return !decoded_.empty();
}

} // namespace breath
