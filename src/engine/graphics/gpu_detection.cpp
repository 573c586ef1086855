#include "engine/graphics/gpu_detection.hpp"

#include "base/process.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <string>
#include <utility>

#ifdef _WIN32
#include <d3d11.h>
#include <d3d9.h>
#include <wrl/client.h>
#endif

namespace breath {
namespace {

/// Merely asking an emulated OpenGL for its name loads 100 MB, so under X11 the kernel's devices are looked at first.
bool lacks_gpu() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
#ifdef __linux__
    if (driver == "x11") {
        const auto exists = [](const char* device) {
            std::error_code unreadable;
            return std::filesystem::exists(device, unreadable);
        };
        const std::array devices{"/dev/dri/renderD128", "/dev/dri/renderD129", "/dev/nvidiactl", "/dev/dxg"};
        return SDL_GetHintBoolean("LIBGL_ALWAYS_SOFTWARE", SDL_FALSE) == SDL_TRUE ||
               std::none_of(devices.begin(), devices.end(), exists);
    }
#endif
    return driver == "dummy" || driver == "offscreen";
}

#ifdef _WIN32
using Microsoft::WRL::ComPtr;

std::string direct3d9_adapter(SDL_Renderer& renderer) {
    ComPtr<IDirect3DDevice9> device;
    *device.GetAddressOf() = SDL_RenderGetD3D9Device(&renderer);
    ComPtr<IDirect3D9> direct3d;
    D3DDEVICE_CREATION_PARAMETERS creation{};
    D3DADAPTER_IDENTIFIER9 adapter{};
    const bool found = device && SUCCEEDED(device->GetCreationParameters(&creation)) &&
                       SUCCEEDED(device->GetDirect3D(direct3d.GetAddressOf())) &&
                       SUCCEEDED(direct3d->GetAdapterIdentifier(creation.AdapterOrdinal, 0, &adapter));
    return found ? adapter.Description : "";
}

std::string direct3d11_adapter(SDL_Renderer& renderer) {
    ComPtr<ID3D11Device> device;
    *device.GetAddressOf() = SDL_RenderGetD3D11Device(&renderer);
    ComPtr<IDXGIDevice> dxgi;
    ComPtr<IDXGIAdapter> adapter;
    DXGI_ADAPTER_DESC description{};
    const bool found = device && SUCCEEDED(device.As(&dxgi)) && SUCCEEDED(dxgi->GetAdapter(adapter.GetAddressOf())) &&
                       SUCCEEDED(adapter->GetDesc(&description));
    return found ? to_utf8(description.Description) : "";
}
#endif

/// Empty where there is no way to ask.
std::string adapter_of(SDL_Renderer& renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer, &info);
    const std::string_view driver = info.name;
#ifdef _WIN32
    if (driver.starts_with("direct3d")) {
        return driver == "direct3d" ? direct3d9_adapter(renderer) : direct3d11_adapter(renderer);
    }
#endif
    if (!driver.starts_with("opengl")) {
        return "";
    }
    constexpr unsigned gl_renderer = 0x1f01;
    const auto get_string = reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
    const char* name = get_string != nullptr ? get_string(gl_renderer) : nullptr;
    return name != nullptr ? name : "";
}

} // namespace

bool is_emulated(std::string_view adapter) {
    constexpr std::array emulators{"llvmpipe",    "softpipe",          "Software Rasterizer", "SwiftShader",
                                   "GDI Generic", "Software Renderer", "Basic Render Driver", "Basic Display Adapter"};
    return std::any_of(emulators.begin(), emulators.end(),
                       [&](std::string_view name) { return adapter.find(name) != std::string_view::npos; });
}

SdlHandle<SDL_Renderer> gpu_renderer(SDL_Window& window) {
    const char* asked_for = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    const bool automatic = asked_for == nullptr || *asked_for == '\0';
    if (automatic ? lacks_gpu() : std::string_view{asked_for} == "software") {
        return nullptr;
    }
    SdlHandle<SDL_Renderer> renderer{
        SDL_CreateRenderer(&window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC)};
    return renderer && automatic && is_emulated(adapter_of(*renderer)) ? nullptr : std::move(renderer);
}

} // namespace breath
