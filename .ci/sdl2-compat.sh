#!/usr/bin/env bash
# sdl2-compat.sh [ARG...]
# Runs the game-tests of build/release on sdl2-compat, which is what Homebrew and Fedora install as SDL 2. ARGs go to
# ctest. It takes Linux and micromamba; start it with ./run test-sdl2-compat.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
source packaging/prerequisites.sh

version=2.32.56
prefix=$PWD/build/sdl2-compat-$version

if [ ! -e "$prefix/lib/libSDL2-2.0.so.0" ]; then
    has micromamba || fail "Install micromamba, which fetches sdl2-compat."
    micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "sdl2=$version"
fi

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# LD_PRELOAD cannot take a path with spaces, which the checkout's may have.
ln -s "$prefix/lib" "$scratch/lib"

# Preloading swaps SDL alone, where a library path would swap the C++ runtime and the codecs too.
LD_PRELOAD=$scratch/lib/libSDL2-2.0.so.0 LD_DEBUG=libs LD_DEBUG_OUTPUT=$scratch/loader \
    ctest --preset release --parallel "$(nproc)" --label-regex game-tests "$@"

# The loader only warns of a library that it cannot preload, and the tests would then pass on the system's SDL.
loaded=$(sed -nE 's/.*calling init: (.*libSDL[23][-.].*)/\1/p' "$scratch"/loader.* | sort -u | xargs)
[ "$loaded" = "$scratch/lib/libSDL2-2.0.so.0 $scratch/lib/libSDL3.so.0" ] ||
    fail "The tests ran not on sdl2-compat and its SDL 3, but on: $loaded"
echo "The tests ran on sdl2-compat $version, over SDL 3."
