#include "engine/graphics/presenter.hpp"

#include "engine/graphics/gpu_detection.hpp"
#include "engine/graphics/raster.hpp"
#include "engine/graphics/software_scaler.hpp"
#include "engine/sdl_handle.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace breath {
namespace {

constexpr int canvas_pitch = screen.width * sizeof(std::uint32_t);

SDL_Rect to_sdl(const Rect& area) {
    return {area.x, area.y, area.width, area.height};
}

class GpuPresenter : public Presenter {
public:
    explicit GpuPresenter(SdlHandle<SDL_Renderer> renderer) : renderer_(std::move(renderer)) {}

    void present(const Raster& raster, Scaling scaling) override {
        if (!canvas_) {
            // This fails for as long as the device is lost, and is then tried again at the next frame.
            canvas_ = make_texture(SDL_TEXTUREACCESS_STREAMING, 1);
        }
        SDL_UpdateTexture(canvas_.get(), nullptr, raster.pixels().data(), canvas_pitch);
        const SDL_Rect target = to_sdl(canvas_area(output_size(), scaling));
        SDL_Texture* picture = prescaled_for(target);
        SDL_SetRenderDrawColor(renderer_.get(), 0, 0, 0, SDL_ALPHA_OPAQUE);
        SDL_RenderClear(renderer_.get());
        SDL_RenderCopy(renderer_.get(), picture, nullptr, &target);
        SDL_RenderPresent(renderer_.get());
        // OpenGL applies this to the window that was drawn last, so it is done here.
        if (const auto vsync = std::exchange(next_vsync_, std::nullopt)) {
            SDL_RenderSetVSync(renderer_.get(), *vsync ? 1 : 0);
        }
    }

    Point output_size() const override {
        Point size;
        SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
        return size;
    }

    void recover() override {
        canvas_.reset();
        prescaled_.reset();
    }

    void set_vsync(bool wanted) override { next_vsync_ = wanted; }

    std::string_view name() const override { return "GPU"; }

private:
    SdlHandle<SDL_Texture> make_texture(int access, int multiple) const {
        return SdlHandle<SDL_Texture>{SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGB888, access,
                                                        screen.width * multiple, screen.height * multiple)};
    }

    /// The canvas at the next whole multiple above the target's size, so that the filter has only the remainder to do.
    SDL_Texture* prescaled_for(const SDL_Rect& target) {
        const bool shrinks = target.w < screen.width;
        SDL_SetTextureScaleMode(canvas_.get(), shrinks ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
        int multiple = (target.w + screen.width - 1) / screen.width;
        if (shrinks || (target.w == multiple * screen.width && target.h == multiple * screen.height)) {
            prescaled_.reset();
            return canvas_.get();
        }
        SDL_RendererInfo limits{};
        SDL_GetRendererInfo(renderer_.get(), &limits);
        if (limits.max_texture_width > 0) {
            multiple = std::min(multiple, limits.max_texture_width / screen.width);
        }
        if (!prescaled_ || multiple != multiple_) {
            multiple_ = multiple;
            prescaled_ = make_texture(SDL_TEXTUREACCESS_TARGET, multiple);
            SDL_SetTextureScaleMode(prescaled_.get(), SDL_ScaleModeLinear);
        }
        if (!prescaled_ || SDL_SetRenderTarget(renderer_.get(), prescaled_.get()) != 0) {
            return canvas_.get();
        }
        SDL_RenderCopy(renderer_.get(), canvas_.get(), nullptr, nullptr);
        SDL_SetRenderTarget(renderer_.get(), nullptr);
        return prescaled_.get();
    }

    SdlHandle<SDL_Renderer> renderer_;
    SdlHandle<SDL_Texture> canvas_;
    SdlHandle<SDL_Texture> prescaled_;
    int multiple_ = 0;
    std::optional<bool> next_vsync_;
};

/// `output` has four bytes a pixel.
void scale_into(const Raster& raster, SDL_Surface& output, const Rect& area) {
    const std::ptrdiff_t pitch = output.pitch / 4;
    scale_canvas(raster, static_cast<std::uint32_t*>(output.pixels) + area.y * pitch + area.x, pitch,
                 {area.width, area.height});
}

class SoftwarePresenter : public Presenter {
public:
    explicit SoftwarePresenter(SDL_Window& window) : window_(window) {}

    void present(const Raster& raster, Scaling scaling) override {
        // There is none while a window is too large for the memory, or in the midst of a change of mode.
        SDL_Surface* output = SDL_GetWindowSurface(&window_);
        if (output == nullptr) {
            return;
        }
        const Rect area = canvas_area({output->w, output->h}, scaling);
        const std::array<SDL_Rect, 4> margins{{{0, 0, output->w, area.y},
                                               {0, area.bottom(), output->w, output->h},
                                               {0, area.y, area.x, area.height},
                                               {area.right(), area.y, output->w, area.height}}};
        SDL_FillRects(output, margins.data(), margins.size(), SDL_MapRGB(output->format, 0, 0, 0));
        if (output->format->format == SDL_PIXELFORMAT_RGB888) {
            scale_into(raster, *output, area);
        } else {
            convert_into(raster, *output, area);
        }
        SDL_UpdateWindowSurface(&window_);
    }

    Point output_size() const override {
        const SDL_Surface* output = SDL_GetWindowSurface(&window_);
        return output != nullptr ? Point{output->w, output->h} : Point{};
    }

    std::string_view name() const override { return "CPU"; }

private:
    /// For a window of any other format, such as that of a 16-bit remote desktop.
    void convert_into(const Raster& raster, SDL_Surface& output, Rect area) {
        if (!scaled_ || scaled_->w != area.width || scaled_->h != area.height) {
            scaled_.reset(SDL_CreateRGBSurfaceWithFormat(0, area.width, area.height, 32, SDL_PIXELFORMAT_RGB888));
        }
        if (scaled_) {
            scale_into(raster, *scaled_, {0, 0, area.width, area.height});
            SDL_Rect target = to_sdl(area);
            SDL_BlitSurface(scaled_.get(), nullptr, &output, &target);
        }
    }

    SDL_Window& window_;
    SdlHandle<SDL_Surface> scaled_;
};

} // namespace

SdlHandle<SDL_Surface> surface_over(const Raster& raster) {
    // SDL asks for pixels that it may write to, even of a surface that is only read.
    auto* pixels = const_cast<std::uint32_t*>(raster.pixels().data());
    return owned(SDL_CreateRGBSurfaceWithFormatFrom(pixels, screen.width, screen.height, 32, canvas_pitch,
                                                    SDL_PIXELFORMAT_RGB888),
                 "SDL_CreateRGBSurfaceWithFormatFrom");
}

std::unique_ptr<Presenter> presenter_through(SdlHandle<SDL_Renderer> renderer) {
    return std::make_unique<GpuPresenter>(std::move(renderer));
}

std::unique_ptr<Presenter> best_presenter(SDL_Window& window) {
    if (SdlHandle<SDL_Renderer> renderer = gpu_renderer(window)) {
        return presenter_through(std::move(renderer));
    }
    // Left to itself, SDL would send the window's pixels through OpenGL after all. Wayland and macOS have no other way.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver == "x11" || driver == "windows") {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    if (SDL_GetWindowSurface(&window) == nullptr) {
        throw_sdl_error("SDL_GetWindowSurface");
    }
    return std::make_unique<SoftwarePresenter>(window);
}

} // namespace breath
