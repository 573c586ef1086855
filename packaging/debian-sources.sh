#!/usr/bin/env bash
# debian-sources.sh FOLDER
# Fills FOLDER for cmake/static with the distribution's source packages, which apt checks against its signed index.
# It needs no root: apt works on a private copy of the machine's sources, with deb-src added.
set -euo pipefail

mkdir -p "$1"
folder=$(cd "$1" && pwd)

# The recipe's name for each library, and its package. toml++ is all headers, so its -dev package is its source.
wanted=()
for library in sdl:libsdl2 sdl_image:libsdl2-image sdl_mixer:libsdl2-mixer sdl_ttf:libsdl2-ttf freetype:freetype \
    cli11:cli11 fmt:fmtlib json:nlohmann-json3 toml:libtomlplusplus-dev utf8proc:utf8proc; do
    [ -d "$folder/${library%:*}" ] || wanted+=("$library")
done
[ ${#wanted[@]} -gt 0 ] || exit 0

state=$(mktemp -d)
trap 'rm -rf "$state"' EXIT
mkdir -p "$state/lists/partial" "$state/parts"
for list in /etc/apt/sources.list /etc/apt/sources.list.d/{debian,ubuntu}.sources; do
    if [ -f "$list" ]; then
        sed -E '/^deb-src /d; /^deb /{p; s/^deb/deb-src/}; s/^Types:.*/Types: deb deb-src/' "$list" \
            >"$state/parts/${list##*/}"
    fi
done

private_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$state/parts" \
        -o Dir::State::Lists="$state/lists" -o Dir::Cache="$state" -o APT::Sandbox::User="$(id -un)" "$@"
}

# unpack_source PACKAGE DESTINATION
unpack_source() {
    private_apt source --only-source --download-only "$1"
    dpkg-source -q --no-check --no-copy --extract ./*.dsc "$2"
}

# unpack_headers PACKAGE DESTINATION
unpack_headers() {
    private_apt download "$1"
    dpkg-deb --extract ./*.deb .
    mkdir "$2"
    cp -R usr/include "$2/include"
    cp "usr/share/doc/$1/copyright" "$2/LICENSE"
}

private_apt update
for library in "${wanted[@]}"; do
    name=${library%:*} package=${library#*:}
    echo "Fetching $package"
    mkdir "$state/$name"
    cd "$state/$name"
    # Unpacked under another name first, so that an interrupted run leaves nothing that looks complete.
    rm -rf "$folder/$name.part"
    case $package in
    *-dev) unpack_headers "$package" "$folder/$name.part" ;;
    *) unpack_source "$package" "$folder/$name.part" ;;
    esac >/dev/null
    mv "$folder/$name.part" "$folder/$name"
done
