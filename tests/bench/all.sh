#!/usr/bin/env bash
# The figures of docs/performance.md. Run it on a machine that is otherwise idle.
# Usage: tests/bench/all.sh FOLDER/OF/THE/PROGRAMS [PART...]
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
programs=$1
parts=("${@:2}")
[ ${#parts[@]} -gt 0 ] || parts=(launch frames memory campfire energy)
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

bench_launch() {
    local flags
    read -ra flags < <(pkg-config --cflags --libs sdl2 SDL2_image SDL2_ttf SDL2_mixer)
    gcc -O2 -o "$scratch/floor" "$here/empty_window.c" "${flags[@]}"
    python3 "$here/launch.py" "$scratch/floor" "$programs/breath-of-fantasy"
}

trial_on_a_display() {
    BREATH_TEST_VIDEO=x11 xvfb-run --auto-servernum --server-args "-screen 0 1920x1080x24 -noreset" \
        "$programs/trials" "$1"
}

bench_frames() { trial_on_a_display "[frames]"; }

bench_memory() {
    export BREATH_HEAVY_FOLDER=$scratch/heavy
    "$programs/trials" "[heavy-folder]"
    trial_on_a_display "[memory]"
}

bench_campfire() { "$here/campfire.sh" "$programs/breath-cli"; }
bench_energy() { "$here/energy.sh" "$programs/breath-cli"; }

for part in "${parts[@]}"; do
    echo "== $part"
    "bench_$part"
done
