#!/usr/bin/env bash
# lint.sh [FILE...]
# Runs every linter, even after one has failed, on those files or on all. Start it with ./run lint.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=packaging/prerequisites.sh
source "$root/packaging/prerequisites.sh"

chosen=()
for file in "$@"; do
    [ -e "$file" ] || fail "lint: there is no file '$file'"
    chosen+=("$(cd "$(dirname "$file")" && pwd)/$(basename "$file")")
done
[ $# -gt 0 ] || chosen=(.)
cd "$root"

# Homebrew keeps LLVM's tools off the path.
if [ "$(package_manager)" = brew ]; then PATH=$(brew --prefix llvm)/bin:$PATH; fi

# files PATTERN
# The chosen files whose path matches, committed or not, each ending in a NUL.
files() {
    git ls-files -z --cached --others --exclude-standard -- "${chosen[@]}" | while IFS= read -r -d '' file; do
        if [[ -f $file && $file =~ $1 ]]; then printf '%s\0' "$file"; fi
    done
}

python_tool() {
    if "$(system_python)" -c "import $1" 2>/dev/null; then "$(system_python)" -m "$@"; else "$@"; fi
}

# configure_for CLANG_TIDY PRESET
# Prepares the preset's folder. Clang-tidy reads only headers that the Clang of its own release has precompiled.
configure_for() {
    local folder clang
    folder=$(dirname "$(realpath "$(command -v "$1")")")
    clang=$(find "$folder" -name 'clang++*' | sort | sed -n 1p)
    [ -n "$clang" ] || { echo "There is no clang++ beside clang-tidy, in $folder." >&2 && return 1; }
    # CMake would forget the preset when the compiler changes.
    grep -qsF "=$clang" "build/$2/CMakeCache.txt" || rm -rf "build/$2"
    cmake --preset "$2" --log-level=WARNING -DCMAKE_CXX_COMPILER="$clang" >/dev/null &&
        cmake --build "build/$2" --target precompiled-headers
}

# tidy_each CLANG_TIDY PRESET [ARG...]
# Checks the files named on standard input, one a line.
tidy_each() {
    tr '\n' '\0' | xargs -0 -n 1 -P "$(getconf _NPROCESSORS_ONLN)" "$1" --quiet -p "build/$2" "${@:3}" 2>&1 |
        sed '/^[0-9]* warnings\{0,1\} generated\.$/d'
}

# tidy_by_folder CLANG_TIDY
# Checks the same files in two thirds of the time, since most checks read a folder's headers once and not for each file.
tidy_by_folder() {
    local sources folders in_folders status=0
    # These report only on the file that is being compiled, or need it to be alone.
    local alone='clang-diagnostic-*,misc-unused-using-decls,misc-unused-alias-decls,modernize-deprecated-headers'
    alone=$alone,readability-redundant-preprocessor,bugprone-suspicious-include
    sources=$(sort)
    configure_for "$1" lint-unity || return
    folders=$(sed -n 's/^ *"file": "\(.*\/Unity\/.*\)".*/\1/p' build/lint-unity/compile_commands.json)
    in_folders=$(echo "$folders" | tr '\n' '\0' | xargs -0 cat | cut -s -d '"' -f 2)
    in_folders=$(echo "${in_folders//"$root/"/}" | sort)
    echo "$folders" | tidy_each "$1" lint-unity --checks=-bugprone-suspicious-include \
        --header-filter='/(src|tests)/.*\.[ch]pp$' || status=$?
    comm -12 <(echo "$sources") <(echo "$in_folders") | tidy_each "$1" lint --checks="-*,$alone" || status=$?
    comm -23 <(echo "$sources") <(echo "$in_folders") | tidy_each "$1" lint || status=$?
    return "$status"
}

check_clang-format() { files "$1" | xargs -0 clang-format --dry-run --Werror; }
check_flake8() { python_tool flake8 .; }
check_mypy() { python_tool mypy --config-file .mypy.ini; }
check_shellcheck() { files "$1" | xargs -0 shellcheck --external-sources; }
check_clang-tidy() {
    local tidy=clang-tidy
    if [ -x build/tools/bin/clang-tidy ]; then tidy=build/tools/bin/clang-tidy; fi
    tidy=${CLANG_TIDY:-$tidy}
    configure_for "$tidy" lint || return
    if [ "${chosen[0]}" = . ]; then
        files "$1" | tr '\0' '\n' | tidy_by_folder "$tidy"
    else
        files "$1" | tr '\0' '\n' | tidy_each "$tidy" lint
    fi
}

failed=

# lint LINTER PATTERN
lint() {
    [ "$(files "$2" | wc -c)" -gt 0 ] || return 0
    echo "== $1"
    "check_$1" "$2" || failed="$failed $1"
}

lint clang-format '\.[ch]pp$'
lint flake8 '\.py$'
lint mypy '\.py$'
lint shellcheck '\.sh$|^(\.ci/)?run$'
lint clang-tidy '\.cpp$'
[ -z "$failed" ] || fail "Failed:$failed"
