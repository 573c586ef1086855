#!/usr/bin/env bash
# The compiler launcher of check.sh: runs a command meant for the host's compiler with zig, for macOS.
set -euo pipefail

shift
arguments=()
while [ $# -gt 0 ]; do
    case $1 in
    -isystem) shift ;;
    -D_XOPEN_SOURCE=* | -D_DEFAULT_SOURCE | --param=*) ;;
    *) arguments+=("$1") ;;
    esac
    shift
done

# zig ships its own libc++, so it hides the marks on what Apple's lacks in macOS 11. The -U brings them back.
exec "$ZIG" c++ -target aarch64-macos.11.0 -U_LIBCPP_HAS_NO_VENDOR_AVAILABILITY_ANNOTATIONS \
    -O0 -g0 -fno-sanitize=undefined -isystem "$MACOS_HEADERS" "${arguments[@]}"
