#!/usr/bin/env bash
# package.sh [windows|both]
# Makes this system's packages, or cross-builds Windows', or both at once, in build/dist. Bash 3.2 must run it.
# BREATH_LIBRARY_SOURCES may name a folder of library sources; see cmake/static/CMakeLists.txt.
set -euo pipefail
umask 022

sources=${BREATH_LIBRARY_SOURCES:+$(cd "$BREATH_LIBRARY_SOURCES" && pwd)}
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source packaging/prerequisites.sh

dist=$PWD/build/dist
most_bytes=60000000
# Outside the checkout, because rpmbuild cannot work under a path with spaces.
staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT

# With it, a file that ccache lacks is not preprocessed an extra time.
export CCACHE_DEPEND=1

# prepare [GROUP...]
prepare() {
    require compiler sources "$@"
    if [ -z "$sources" ] && [ "$(package_manager)" = apt ]; then
        sources=$PWD/build/sources
        packaging/debian-sources.sh "$sources"
    fi
}

# build PRESET [CMAKE_ARG...]
build() {
    cmake --preset "$1" --log-level=WARNING -Wno-dev -Wno-deprecated -DBREATH_LIBRARY_SOURCES="$sources" \
        -DBREATH_WARNINGS_AS_ERRORS="${BREATH_WARNINGS_AS_ERRORS:-OFF}" "${@:2}" >/dev/null
    cmake --build "build/$1"
}

# pack PRESET [CMAKE_ARG...]
pack() {
    build "$@"
    cpack --config "build/$1/CPackConfig.cmake" -B "$staging/$1"
    find "$staging/$1" -maxdepth 1 -type f ! -name '*.json' -exec mv {} "$dist" \;
}

package_linux() {
    prepare linux
    rm -f "$dist"/*.{deb,rpm,tar.gz}
    pack static -DBREATH_DEBIAN_PACKAGE=OFF
    if has dpkg-shlibdeps; then
        pack static -DBREATH_DEBIAN_PACKAGE=ON
    else
        echo "Left out the DEB: only Debian and its kin can work out what it depends on."
    fi
}

# package_windows PRESET
package_windows() {
    prepare windows
    rm -f "$dist"/*.{exe,zip}
    pack "$1"
}

package_macos() {
    prepare
    rm -f "$dist"/*.dmg
    build static
    packaging/macos/package.sh "$PWD/build/static" "$dist"
}

# Configuring and packing use one core each, so the two builds fill each other's gaps.
package_both() {
    local status=0 linux
    prepare linux windows
    package_linux &
    linux=$!
    package_windows windows &
    # Jobs in the background would outlive Ctrl-C.
    trap 'kill "$linux" $!; exit 1' INT TERM
    wait $! || status=$?
    wait "$linux"
    return "$status"
}

mkdir -p "$dist"
case $(uname -s):$* in
Linux:) package_linux ;;
Linux:windows) package_windows windows ;;
Linux:both) package_both ;;
MINGW*: | MINGW*:windows | MSYS*: | MSYS*:windows) package_windows static ;;
Darwin:) package_macos ;;
*) fail "Usage: ./run package [windows|both]. Windows' packages are made on Linux or in MSYS2." ;;
esac

cd "$dist"
if has sha256sum; then sha256sum breath*; else shasum -a 256 breath*; fi >SHA256SUMS
echo "In $dist:"
for package in breath*; do
    bytes=$(($(wc -c <"$package")))
    printf '%10d bytes  %s\n' "$bytes" "$package"
    [ "$bytes" -lt "$most_bytes" ] || fail "$package is over the limit of $most_bytes bytes."
done
