# The one recipe that builds every library from source, to be linked statically, on all three systems.
# It is a folder of its own so that these settings reach the libraries and not our code.

set(BREATH_LIBRARY_SOURCES "" CACHE PATH "Folder with a subfolder of source per library; the missing ones are fetched")
option(BREATH_DEBIAN_PACKAGE "Link the system's FreeType and zlib, as Debian's policy asks of a DEB" OFF)

include(FetchContent)
include(Licenses)

# library(<name> <GitHub repository> <release tag> [<archive of that release>])
# Sets <name> to the library's source folder. The tags are the tested versions: Debian 13's of the four SDL libraries,
# zlib and libzip, and Debian 12's of the rest.
function(library name repository tag)
    if(BREATH_LIBRARY_SOURCES AND IS_DIRECTORY "${BREATH_LIBRARY_SOURCES}/${name}")
        set(${name} "${BREATH_LIBRARY_SOURCES}/${name}" PARENT_SCOPE)
        return()
    endif()
    # A SOURCE_SUBDIR that does not exist makes this a download and nothing more.
    if(ARGN)
        FetchContent_Declare(${name}
            URL "https://github.com/${repository}/releases/download/${tag}/${ARGN}" SOURCE_SUBDIR download-only)
    else()
        FetchContent_Declare(${name}
            GIT_REPOSITORY "https://github.com/${repository}.git" GIT_TAG ${tag} GIT_SHALLOW ON GIT_SUBMODULES ""
            SOURCE_SUBDIR download-only)
    endif()
    FetchContent_MakeAvailable(${name})
    set(${name} "${${name}_SOURCE_DIR}" PARENT_SCOPE)
endfunction()

library(sdl       libsdl-org/SDL         release-2.32.4)
library(sdl_image libsdl-org/SDL_image   release-2.8.8)
library(sdl_mixer libsdl-org/SDL_mixer   release-2.8.1)
library(sdl_ttf   libsdl-org/SDL_ttf     release-2.24.0)
library(freetype  freetype/freetype      VER-2-12-1)
library(harfbuzz  harfbuzz/harfbuzz      6.0.0)
# Only FriBidi's archive holds its generated tables.
library(fribidi   fribidi/fribidi        v1.0.8 fribidi-1.0.8.tar.bz2)
library(ogg       xiph/ogg               v1.3.5)
library(vorbis    xiph/vorbis            v1.3.7)
library(cli11     CLIUtils/CLI11         v2.1.2)
library(fmt       fmtlib/fmt             9.1.0)
library(json      nlohmann/json          v3.11.2)
library(toml      marzer/tomlplusplus    v3.3.0)
library(utf8proc  JuliaStrings/utf8proc  v2.8.0)
library(zlib      madler/zlib            v1.3.1)
library(libzip    nih-at/libzip          v1.11.3)
library(pugixml   zeux/pugixml           v1.13)

# switch(<ON|OFF> <prefix> <option>...)
function(switch value prefix)
    foreach(option IN LISTS ARGN)
        set(${prefix}${option} ${value} CACHE BOOL "" FORCE)
    endforeach()
endfunction()

set(BUILD_SHARED_LIBS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
# These releases are older than CMake 4 and C23, and their warnings are not ours to mend.
set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
set(CMAKE_C_STANDARD 11)
add_compile_options(-w)
string(REPLACE -O3 -O2 CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")

switch(ON SDL_ STATIC STATIC_PIC)
switch(OFF SDL_ SHARED TEST CCACHE)
switch(ON SDL2_DISABLE_ INSTALL UNINSTALL SDL2MAIN)
# Off, so that a package does not depend on which headers its builder happened to have. PipeWire speaks PulseAudio.
switch(OFF SDL_ ARTS ESD JACK KMSDRM LIBSAMPLERATE NAS PIPEWIRE SNDIO)
switch(OFF SDL_ OSS RPI VIVANTE VULKAN)
# SDL would run the compiler once to look for each of these parts of standard C.
switch(ON HAVE_ CTYPE_H FLOAT_H INTTYPES_H LIMITS_H MATH_H SIGNAL_H STDARG_H STDDEF_H STDINT_H STDIO_H STDLIB_H STRING_H
    WCHAR_H ABS ATOF ATOI BSEARCH CALLOC FREE GETENV MALLOC MEMCMP MEMCPY MEMMOVE MEMSET QSORT REALLOC SSCANF STRCHR
    STRCMP STRLEN STRNCMP STRRCHR STRSTR STRTOD STRTOL STRTOLL STRTOUL STRTOULL VSNPRINTF VSSCANF WCSCMP WCSLEN WCSNCMP
    WCSSTR)
foreach(function ACOS ASIN ATAN ATAN2 CEIL COPYSIGN COS EXP FABS FLOOR FMOD LOG LOG10 LROUND POW ROUND SCALBN SIN SQRT
        TAN TRUNC)
    switch(ON HAVE_ ${function} ${function}F)
endforeach()
# SDL 2 has no AVX code, but each of its files would parse those headers. It prefers Direct3D 9 and 11 to 12.
switch(OFF HAVE_ IMMINTRIN_H D3D12_H)
if(APPLE AND NOT EXISTS "${sdl}/src/render/metal/SDL_shaders_metal_osx.h")
    message(FATAL_ERROR "${sdl} lacks the Metal shaders, as Debian's copy does. Remove it to fetch SDL's own.")
endif()
add_subdirectory("${sdl}" sdl EXCLUDE_FROM_ALL)
# The game scales and blends its own pixels, and shows no video.
target_compile_definitions(SDL2-static PRIVATE SDL_HAVE_BLIT_AUTO=0 SDL_HAVE_RLE=0 SDL_HAVE_YUV=0)
if(MINGW)
    # Here SDL's headers include the AVX ones regardless.
    target_precompile_headers(SDL2-static PRIVATE <intrin.h>)
endif()

# Older releases mishandle many controllers on macOS, and can crash in XInput on Windows.
get_directory_property(sdl_version DIRECTORY "${sdl}" DEFINITION SDL_VERSION)
if(sdl_version VERSION_LESS 2.32)
    message(FATAL_ERROR "${sdl} holds SDL ${sdl_version}, and a package needs 2.32.")
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # SDL quietly leaves out a driver whose headers are missing.
    foreach(feature X11_SHARED WAYLAND_SHARED ALSA_SHARED PULSEAUDIO_SHARED LIBUDEV_H)
        get_directory_property(found DIRECTORY "${sdl}" DEFINITION HAVE_${feature})
        if(NOT found)
            message(FATAL_ERROR "SDL lacks ${feature}. Install the group \"linux\" of packaging/prerequisites.txt.")
        endif()
    endforeach()
endif()

switch(ON SDL2IMAGE_ BACKEND_STB PNG)
switch(OFF SDL2IMAGE_ INSTALL SAMPLES TESTS VENDORED BACKEND_IMAGEIO
    AVIF BMP GIF JPG JXL LBM PCX PNM QOI SVG TGA TIF WEBP XCF XPM XV)
add_subdirectory("${sdl_image}" sdl_image EXCLUDE_FROM_ALL)

include(Sound.cmake)
include(Text.cmake)
include(Workbooks.cmake)

add_library(utf8proc STATIC "${utf8proc}/utf8proc.c")
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
target_include_directories(utf8proc SYSTEM PUBLIC "${utf8proc}")

# header_library(<name> [<definition>...])
function(header_library name)
    add_library(${name}_headers INTERFACE)
    target_include_directories(${name}_headers SYSTEM INTERFACE "${${name}}/include")
    target_compile_definitions(${name}_headers INTERFACE ${ARGN})
    breath_dependency(${name} ${name}_headers)
endfunction()

breath_dependency(sdl SDL2_image SDL2_mixer SDL2_ttf SDL2-static)
breath_dependency(fribidi fribidi)
breath_dependency(vorbisfile vorbisfile)
breath_dependency(utf8proc utf8proc)
breath_dependency(zip zip)
breath_dependency(xml pugixml)
header_library(cli11)
header_library(fmt FMT_HEADER_ONLY)
header_library(json)
header_library(toml)

breath_license(SDL "${sdl}/LICENSE.txt"
    "${sdl}/src/hidapi/LICENSE-bsd.txt" "${sdl}/src/video/yuv2rgb/LICENSE" "${sdl}/debian/copyright")
breath_license(SDL_image "${sdl_image}/LICENSE.txt")
breath_license(CLI11 "${cli11}/LICENSE")
breath_license(fmt "${fmt}/LICENSE*")
breath_license(nlohmann-json "${json}/LICENSE.MIT")
breath_license(tomlplusplus "${toml}/LICENSE")
breath_license(utf8proc "${utf8proc}/LICENSE.md")
