#!/usr/bin/env bash
# package_test.sh BUILD_DIR VERSION SCRATCH_DIR
# Runs packaging/macos/package.sh against mocks. It shows what Apple's tools are asked, not that they would agree.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
build=$1
image=breath-of-fantasy-$2-macos-universal.dmg
scratch=$3
export MOCK_LOG=$scratch/calls.txt
unset MACOS_SIGN_IDENTITY MACOS_NOTARY_KEY MACOS_NOTARY_KEY_ID MACOS_NOTARY_ISSUER

identity=MACOS_SIGN_IDENTITY="Developer ID Application: Example"
notary=(MACOS_NOTARY_KEY=key.p8 MACOS_NOTARY_KEY_ID=KEY MACOS_NOTARY_ISSUER=ISSUER)
make_image="hdiutil create -volname Breath of Fantasy -srcfolder volume -fs HFS+ -format UDZO -ov $image"
verify="codesign --verify --deep --strict Breath of Fantasy.app"
sign="codesign --force --sign ${identity#*=} --timestamp"
submit_flags="--wait --output-format json --key key.p8 --key-id KEY --issuer ISSUER"

fail() {
    echo "$1" >&2
    cat "$scratch/output.txt" >&2
    exit 1
}

# package [VARIABLE=VALUE...]
package() {
    rm -rf "$scratch/dist"
    : >"$MOCK_LOG"
    env PATH="$scratch/tools:$PATH" "$@" "$BASH" "$here/../../packaging/macos/package.sh" "$build" "$scratch/dist" \
        >"$scratch/output.txt" 2>&1
}

# expect_calls [VARIABLE=VALUE...] <CALLS
expect_calls() {
    package "$@" </dev/null || fail "Packaging failed with: $*"
    grep -Ev '^(lipo|otool|sleep) ' "$MOCK_LOG" >"$scratch/actual.txt"
    diff - "$scratch/actual.txt" || fail "Unexpected calls with: $*"
    printf '%s\n' ./Applications "./Breath of Fantasy.app" /Applications | diff - "$scratch/dist/$image" ||
        fail "The image holds the wrong things with: $*"
}

# expect_refusal MESSAGE [VARIABLE=VALUE...]
expect_refusal() {
    if package "${@:2}"; then fail "Packaging went through with: ${*:2}"; fi
    grep -qF "$1" "$scratch/output.txt" || fail "Expected to read: $1"
    [ ! -e "$scratch/dist/$image" ] || fail "A failed run left an image with: ${*:2}"
}

rm -rf "$scratch"
mkdir -p "$scratch/tools"
for tool in codesign ditto hdiutil lipo otool sleep xcrun; do
    ln -s "$here/mock_tool.sh" "$scratch/tools/$tool"
done

# GitHub gives a secret that is not set as an empty value.
expect_calls MACOS_SIGN_IDENTITY= MACOS_NOTARY_KEY_ID= MOCK_BUSY_TIMES=1 <<END
codesign --force --sign - breath-cli
codesign --force --sign - Breath of Fantasy.app
$verify
$make_image
$make_image
END

expect_calls "$identity" <<END
$sign --options runtime breath-cli
$sign --options runtime Breath of Fantasy.app
$verify
$make_image
$sign $image
END

expect_calls "$identity" "${notary[@]}" <<END
$sign --options runtime breath-cli
$sign --options runtime Breath of Fantasy.app
$verify
ditto -c -k --keepParent Breath of Fantasy.app app.zip
xcrun notarytool submit app.zip $submit_flags
xcrun stapler staple Breath of Fantasy.app
$make_image
$sign $image
xcrun notarytool submit $image $submit_flags
xcrun stapler staple $image
END

expect_refusal "notarising takes all of" "${notary[@]}"
expect_refusal "notarising takes all of" "$identity" MACOS_NOTARY_KEY=key.p8
expect_refusal "The reasons for refusing submission-7" "$identity" "${notary[@]}" MOCK_FAULT=refused
expect_refusal "no identity found" "$identity" MOCK_FAULT=unknown-identity
expect_refusal "not built for both arm64 and x86_64" MOCK_FAULT=one-architecture
expect_refusal "macOS lacks: /opt/homebrew/lib/libSDL2.dylib" MOCK_FAULT=homebrew-library
expect_refusal "hdiutil failed 5 times" MOCK_BUSY_TIMES=5

rm -rf "$scratch"
