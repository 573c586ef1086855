#!/usr/bin/env bash
# Runs packaging/prerequisites.sh against mocks of Homebrew and MSYS2. Bash 3.2 must run it.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# A copy, so that its venv is made here.
mkdir -p "$work/a checkout/packaging" "$work"/brew/{bin,opt}
cp "$(dirname "$0")"/../../packaging/prerequisites.{sh,txt} "$work/a checkout/packaging"
# shellcheck source=packaging/prerequisites.sh
source "$work/a checkout/packaging/prerequisites.sh"

# It makes a venv by copying itself, and keeps an empty file for each module.
cat >"$work/brew/bin/python3" <<'END'
#!/bin/sh
here=$(dirname "$0")
case "$2 $3" in
"venv --clear") rm -rf "$4" && mkdir -p "$4/bin" && cp "$0" "$4/bin" && touch "$4/bin/pip" ;;
"pip install") shift 4 && cd "$here" && touch "$@" ;;
"pip show") [ -e "$here/$4" ] ;;
*) exit 1 ;;
esac
END
chmod +x "$work/brew/bin/python3"

uname() { echo "$system"; }
brew() { if [ "$1" = --prefix ]; then echo "$work/brew"; else (cd "$work/brew/opt" && touch "${@:2}"); fi; }
pacman() { [ "$1" = --sync ]; }

# expect TEXT GROUP...
expect() {
    local said
    said=$(require "${@:2}" 2>&1)
    [ "$said" = "$1" ] || fail "For ${*:2}, expected \"$1\" and got \"$said\""
}

system=Darwin
modules="Installing with pip: numpy scipy pillow fonttools"
expect "Installing with brew: cmake ninja" compiler
[ ! -e "$venv" ] || fail "A player was given a venv."
expect "Installing with brew: python3"$'\n'"$modules" python
expect "" compiler python
"$(system_python)" -m pip show fonttools || fail "The asset tools run in a Python that lacks fonttools."
rm "$(system_python)"
expect "$modules" python

system=MINGW64_NT-10.0
MINGW_PACKAGE_PREFIX=ucrt
expect "Installing with pacman: ucrt-sox" bake pictures
