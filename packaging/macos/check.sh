#!/usr/bin/env bash
# On Debian, compiles every source and test for arm64 macOS 11, with warnings as errors. It links nothing: SDL's
# Cocoa backend needs Apple's SDK.
# Usage: check.sh [WORK_DIR]
# ZIG names a zig 0.13 (default: micromamba installs one in WORK_DIR); CMAKE_BUILD_PARALLEL_LEVEL, the number of jobs.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
root=$(cd "$here/../.." && pwd)
mkdir -p "${1:-$root/build/check-macos}"
work=$(cd "${1:-$root/build/check-macos}" && pwd)

install_zig() {
    if ! command -v micromamba >/dev/null; then
        echo "check.sh: install micromamba, or set ZIG to the path of zig 0.13." >&2
        exit 1
    fi
    micromamba create --quiet --yes --prefix "$work/zig" --channel conda-forge zig=0.13
}

# Only the libraries' own headers are copied: the rest of /usr/include describes Linux. SDL's are those of
# the release that the app holds, with its own configuration for macOS.
copy_headers() {
    rm -rf "$MACOS_HEADERS"
    mkdir -p "$MACOS_HEADERS"
    cp -pRL /usr/include/{CLI,catch2,fmt,nlohmann,ogg,toml++,utf8proc.h,vorbis} /usr/include/fribidi/* \
        /usr/include/{pugiconfig.hpp,pugixml.hpp,zip.h,zipconf.h} "$MACOS_HEADERS"
    "$root/packaging/debian-sources.sh" "$root/build/sources"
    cp -p "$root"/build/sources/{sdl,sdl_image,sdl_mixer}/include/*.h "$root/build/sources/sdl_ttf/SDL_ttf.h" \
        "$MACOS_HEADERS"
}

if [ -z "${ZIG:-}" ]; then
    ZIG=$work/zig/bin/zig
    [ -x "$ZIG" ] || install_zig
fi
export ZIG MACOS_HEADERS=$work/include ZIG_GLOBAL_CACHE_DIR=$work/zig-cache ZIG_LOCAL_CACHE_DIR=$work/zig-cache
copy_headers

# The ordinary build supplies the sources and their flags, and the launcher swaps its compiler for zig.
cmake -S "$root" -B "$work/build" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=None -DBREATH_PRECOMPILE=OFF \
    -DBREATH_BUILD_TESTS=ON -DBREATH_WARNINGS_AS_ERRORS=ON -DCMAKE_CXX_COMPILER_LAUNCHER="$here/check_compiler.sh"
objects=()
while read -r object; do
    objects+=("$object")
done < <(ninja -C "$work/build" -t targets all | sed -n 's/\(\.c[px]*\.o\): CXX_COMPILER.*/\1/p')
cmake --build "$work/build" --target "${objects[@]}" -- -k 0
echo "${#objects[@]} translation units compile for arm64 macOS 11."
