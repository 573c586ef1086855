#!/usr/bin/env bash
# package.sh BUILD_DIR DIST_DIR
# Turns a finished universal, static build into a signed .app in a drag-to-install disk image. Bash 3.2 must run it.
# The signature is ad hoc unless the environment gives:
#   MACOS_SIGN_IDENTITY  a "Developer ID Application" identity in the keychain
#   MACOS_NOTARY_KEY, MACOS_NOTARY_KEY_ID, MACOS_NOTARY_ISSUER  an App Store Connect key (its .p8 file), to notarise too
set -euo pipefail

name="Breath of Fantasy"
identity=${MACOS_SIGN_IDENTITY:-}
notary_key=${MACOS_NOTARY_KEY:-}
notary_key_id=${MACOS_NOTARY_KEY_ID:-}
notary_issuer=${MACOS_NOTARY_ISSUER:-}
image_attempts=5

fail() {
    echo "package.sh: $*" >&2
    exit 1
}

check_credentials() {
    [ -n "$notary_key$notary_key_id$notary_issuer" ] || return 0
    if [ -z "$identity" ] || [ -z "$notary_key" ] || [ -z "$notary_key_id" ] || [ -z "$notary_issuer" ]; then
        fail "notarising takes all of MACOS_SIGN_IDENTITY, MACOS_NOTARY_KEY, MACOS_NOTARY_KEY_ID" \
            "and MACOS_NOTARY_ISSUER."
    fi
}

# Such a program would run where it was built, and fail on a player's Mac.
check_runs_anywhere() {
    local foreign
    lipo "$1" -verify_arch arm64 x86_64 || fail "${1##*/} is not built for both arm64 and x86_64."
    foreign=$(otool -L "$1" | awk '/^\t/ && $1 !~ "^/(usr/lib|System/Library)/" { print $1 }')
    [ -z "$foreign" ] || fail "${1##*/} needs libraries that macOS lacks: $foreign"
}

sign_code() {
    if [ -n "$identity" ]; then
        codesign --force --sign "$identity" --timestamp --options runtime "$1"
    else
        codesign --force --sign - "$1"
    fi
}

notary() {
    xcrun notarytool "$@" --key "$notary_key" --key-id "$notary_key_id" --issuer "$notary_issuer"
}

# notarise UPLOAD STAPLE_TO
notarise() {
    local verdict
    # notarytool can exit with 0 after a refusal, so the verdict is read.
    verdict=$(notary submit "$1" --wait --output-format json) || fail "could not submit ${1##*/}: $verdict"
    if ! grep -Eq '"status" *: *"Accepted"' <<<"$verdict"; then
        notary log "$(sed -n 's/.*"id" *: *"\([^"]*\)".*/\1/p' <<<"$verdict")" >&2 || true
        fail "Apple did not accept ${1##*/}: $verdict"
    fi
    xcrun stapler staple "$2"
}

# make_image FOLDER IMAGE
make_image() {
    local attempt=1
    # hdiutil fails with "Resource busy" while the system is scanning the new files.
    until hdiutil create -volname "$name" -srcfolder "$1" -fs HFS+ -format UDZO -ov "$2"; do
        [ "$attempt" -lt "$image_attempts" ] || fail "hdiutil failed $image_attempts times."
        sleep $((attempt * 5))
        attempt=$((attempt + 1))
    done
}

[ $# -eq 2 ] || fail "usage: package.sh BUILD_DIR DIST_DIR"
build=$1
dist=$2
check_credentials
[ -f "$build/CMakeCache.txt" ] || fail "$build is not a CMake build folder."
version=$(sed -n 's/^CMAKE_PROJECT_VERSION:STATIC=//p' "$build/CMakeCache.txt")

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
volume=$work/volume
app=$volume/$name.app
image=$work/breath-of-fantasy-$version-macos-universal.dmg

cmake --install "$build" --component macos_bundle --prefix "$volume" --strip >/dev/null
[ -d "$app" ] || fail "$build was configured without cmake/PackageMacos.cmake."
for program in "$app"/Contents/MacOS/*; do
    check_runs_anywhere "$program"
done

# Inside out: signing the bundle covers its main program, and seals the other's signature.
sign_code "$app/Contents/MacOS/breath-cli"
sign_code "$app"
codesign --verify --deep --strict "$app"
if [ -n "$notary_key" ]; then
    # The app gets a ticket of its own, so that a copy of it opens on a Mac with no network.
    ditto -c -k --keepParent "$app" "$work/app.zip"
    notarise "$work/app.zip" "$app"
fi

ln -s /Applications "$volume/Applications"
make_image "$volume" "$image"
if [ -n "$identity" ]; then
    codesign --force --sign "$identity" --timestamp "$image"
fi
if [ -n "$notary_key" ]; then
    notarise "$image" "$image"
fi

mkdir -p "$dist"
mv "$image" "$dist/"
echo "Made $dist/${image##*/}"
