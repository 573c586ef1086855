#!/usr/bin/env bash
# play-installed.sh PROGRAM_FOLDER SETTINGS_FILE LINUX_TRANSCRIPT
# Puts a game installed on real Windows or macOS through the checks of tests/packages. Bash 3.2 must run it.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tests/packages/play.sh
source "$root/tests/packages/play.sh"

# Here the programs need no Wine, and the job has a time limit of its own.
launch() { "$@"; }

version=$(sed -n 's/^ *VERSION \([0-9.]*\)$/\1/p' "$root/CMakeLists.txt")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp "$3" "$work/transcript"
export SDL_AUDIODRIVER=dummy

cp -R "$root/tests/packages/scripts" "$work/scripts"
cd "$work/scripts"
play_everything "$1/breath-of-fantasy" "$1/breath-cli" "$2"
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
