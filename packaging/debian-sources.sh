#!/usr/bin/env bash
# debian-sources.sh FOLDER
# Fills FOLDER for cmake/static with source packages, which apt checks against a signed index. SDL, its companions,
# zlib and libzip come from Debian 13, and the rest from the machine's own distribution.
# It needs no root: apt works on private lists of sources.
set -euo pipefail

mkdir -p "$1"
folder=$(cd "$1" && pwd)
newer_suite=trixie
debian_keys=/usr/share/keyrings/debian-archive-keyring.gpg

# The recipe's name for each library, and its package. toml++ is all headers, so its -dev package is its source.
wanted=()
for library in sdl:libsdl2/$newer_suite sdl_image:libsdl2-image/$newer_suite \
    sdl_mixer:libsdl2-mixer/$newer_suite sdl_ttf:libsdl2-ttf/$newer_suite \
    freetype:freetype harfbuzz:harfbuzz fribidi:fribidi ogg:libogg vorbis:libvorbis \
    cli11:cli11 fmt:fmtlib json:nlohmann-json3 toml:libtomlplusplus-dev utf8proc:utf8proc \
    zlib:zlib/$newer_suite libzip:libzip/$newer_suite pugixml:pugixml; do
    grep -qsxF "${library#*:}" "$folder/${library%:*}/.origin" || wanted+=("$library")
done
[ ${#wanted[@]} -gt 0 ] || exit 0

state=$(mktemp -d)
trap 'rm -rf "$state"' EXIT
mkdir -p "$state"/{own,"$newer_suite"}/{lists/partial,parts}

# private_apt own|SUITE ARG...
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$state/$1/parts" \
        -o Dir::State::Lists="$state/$1/lists" -o Dir::Cache="$state/$1" -o APT::Sandbox::User="$(id -un)" \
        -o Acquire::AllowInsecureRepositories=false -o APT::Get::AllowUnauthenticated=false "${@:2}"
}

index_own_sources() {
    local list
    for list in /etc/apt/sources.list /etc/apt/sources.list.d/{debian,ubuntu}.sources; do
        if [ -f "$list" ]; then
            sed -E '/^deb-src /d; /^deb /{p; s/^deb/deb-src/}; s/^Types:.*/Types: deb deb-src/' "$list" \
                >"$state/own/parts/${list##*/}"
        fi
    done
    private_apt own update
}

# Sets mirror to the machine's mirror of Debian. Ubuntu has none.
index_newer_suite() {
    # shellcheck disable=SC2016 # The field is apt's.
    mirror=$(private_apt own indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    if [ -n "$mirror" ]; then
        echo "deb-src [signed-by=$debian_keys] $mirror $newer_suite main" >"$state/$newer_suite/parts/newer.list"
        private_apt "$newer_suite" update --error-on=any
    fi
}

# unpack_source own|SUITE PACKAGE DESTINATION
unpack_source() {
    private_apt "$1" source --only-source --download-only "$2"
    dpkg-source -q --no-check --no-copy --extract ./*.dsc "$3"
}

# unpack_headers PACKAGE DESTINATION
unpack_headers() {
    private_apt own download "$1"
    dpkg-deb --extract ./*.deb .
    mkdir "$2"
    cp -R usr/include "$2/include"
    cp "usr/share/doc/$1/copyright" "$2/LICENSE"
}

index_own_sources
index_newer_suite
for library in "${wanted[@]}"; do
    name=${library%:*} package=${library#*:}
    part=$folder/$name.part
    rm -rf "${folder:?}/$name" "$part"
    if [[ $package == */* && -z $mirror ]]; then
        echo "Found no mirror of Debian, so $name will be cloned from upstream"
        continue
    fi
    echo "Fetching $package"
    mkdir "$state/$name"
    cd "$state/$name"
    # Unpacked under another name first, so that an interrupted run leaves nothing that looks complete.
    case $package in
    */*) unpack_source "${package#*/}" "${package%/*}" "$part" ;;
    *-dev) unpack_headers "$package" "$part" ;;
    *) unpack_source own "$package" "$part" ;;
    esac >/dev/null
    # With their own dates they would look older than what was built from the release that they replace.
    find "$part" -type f -exec touch {} +
    echo "$package" >"$part/.origin"
    mv "$part" "$folder/$name"
done
