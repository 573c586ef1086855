#!/usr/bin/env bash
# Makes the Linux and Windows packages, then installs, plays and uninstalls each, all inside a temporary folder.
# Screenshots and logs are left in build/package-tests.
set -euo pipefail

cd "$(dirname "${BASH_SOURCE[0]}")/../.."
root=$PWD
source packaging/prerequisites.sh
source tests/packages/play.sh
source tests/packages/linux.sh
source tests/packages/windows.sh
source tests/packages/windows_files.sh

dist=$root/build/dist
results=$root/build/package-tests
asset_folders=("$root/assets" "$root"/build/{release,static,windows}/bin/assets)

hide_assets() {
    for folder in "${asset_folders[@]}"; do
        if [ -d "$folder" ]; then mv -T "$folder" "$folder.hidden"; fi
    done
}

restore_assets() {
    for folder in "${asset_folders[@]}"; do
        if [ -d "$folder.hidden" ]; then
            # A build may have made its copy anew after a run that was killed.
            if [[ $folder == "$root"/build/* ]]; then rm -rf "$folder"; fi
            mv -T "$folder.hidden" "$folder"
        fi
    done
}

start_display() {
    mkfifo "$work/display"
    # Like many desktops, it has none of the old bitmap fonts that SDL's message box needs.
    Xvfb -displayfd 3 -screen 0 1280x800x24 -fp built-ins -nolisten tcp -noreset \
        3>"$work/display" 2>"$results/xvfb.log" &
    display_server=$!
    local number
    read -r number <"$work/display"
    export DISPLAY=:$number
}

clean_up() {
    restore_assets
    if [ -d "$work/wine" ]; then WINEPREFIX=$work/wine wineserver -k 2>/dev/null || true; fi
    if [ -n "${display_server:-}" ]; then kill "$display_server" || true; fi
    rm -rf "$work"
}

[ "$(package_manager)" = apt ] || fail "Testing the packages takes Debian or one of its kin."
# Only a run that was killed outright leaves them hidden.
restore_assets
require try wine
packaging/package.sh
packaging/package.sh windows
cmake --build build/windows --target windows-files
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' build/static/CMakeCache.txt)

rm -rf "$results"
mkdir -p "$results"
work=$(mktemp -d)
trap clean_up EXIT
trap 'exit 1' HUP INT TERM
hide_assets
start_display
unset WAYLAND_DISPLAY XDG_DATA_HOME XDG_CONFIG_HOME SDL_VIDEODRIVER
export LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy

cd "$dist"
check "SHA256SUMS is right" sha256sum --check --strict SHA256SUMS
check "SHA256SUMS lists the five packages" test "$(wc -l <SHA256SUMS)" -eq 5
test_deb
test_rpm
test_tarball
test_installer
test_zip
test_windows_files

echo "packages: $passed passed, $failed failed"
[ "$failed" -eq 0 ]
