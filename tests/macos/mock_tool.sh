#!/usr/bin/env bash
# Stands in for the Apple tool that it is named after, and logs the call in MOCK_LOG with paths cut to their last part.
set -euo pipefail

tool=${0##*/}
last=${!#}
echo "$tool" "${@##*/}" >>"$MOCK_LOG"

case "$tool $1 ${2:-}" in
lipo*) [ "${MOCK_FAULT:-}" != one-architecture ] ;;
otool*)
    printf '%s (architecture arm64):\n' "$last"
    printf '\t%s (compatibility version 1.0.0)\n' /usr/lib/libc++.1.dylib \
        /System/Library/Frameworks/Cocoa.framework/Versions/A/Cocoa
    if [ "${MOCK_FAULT:-}" = homebrew-library ]; then
        printf '\t%s (compatibility version 1.0.0)\n' /opt/homebrew/lib/libSDL2.dylib
    fi
    ;;
codesign*)
    [ -e "$last" ]
    if [ "${MOCK_FAULT:-}" = unknown-identity ]; then
        echo "no identity found" >&2
        exit 1
    fi
    ;;
ditto*) : >"$last" ;;
hdiutil*)
    if [ "$(grep -c ^hdiutil "$MOCK_LOG")" -le "${MOCK_BUSY_TIMES:-0}" ]; then
        echo "hdiutil: create failed - Resource busy" >&2
        exit 1
    fi
    # The "image" lists what the volume would show.
    while [ "$1" != -srcfolder ]; do shift; done
    (cd "$2" && printf '%s\n' ./* "$(readlink Applications)") >"$last"
    ;;
"xcrun notarytool submit")
    [ -f "$3" ]
    status=Accepted
    [ "${MOCK_FAULT:-}" != refused ] || status=Invalid
    echo "{\"message\":\"Processing complete\",\"id\":\"submission-7\",\"status\":\"$status\"}"
    ;;
"xcrun notarytool log") echo "The reasons for refusing $3" ;;
esac
