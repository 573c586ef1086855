# shellcheck shell=bash
# Sourced. Installs the packages of prerequisites.txt that the machine lacks. Bash 3.2 must run it.

prerequisites_table=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)/prerequisites.txt
venv=${prerequisites_table%/*/*}/build/venv

has() { command -v "$1" >/dev/null 2>&1; }

fail() {
    echo "$*" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif has sudo; then
        sudo "$@"
    else
        fail "There is no sudo here. Run this as root, then try again: $*"
    fi
}

# The Python that the package manager's modules belong to, which pyenv and its like would hide.
system_python() {
    if [ "$(package_manager)" = brew ]; then
        echo "$venv/bin/python3"
    elif [ "$(uname -s)" = Linux ] && [ -x /usr/bin/python3 ]; then
        echo /usr/bin/python3
    else
        echo python3
    fi
}

package_manager() {
    case $(uname -s) in
    Darwin) if has brew; then echo brew; fi ;;
    MINGW* | MSYS*) if has pacman; then echo pacman; fi ;;
    *) if has apt-get; then echo apt; elif has dnf; then echo dnf; fi ;;
    esac
}

# packages_of MANAGER GROUP...
packages_of() {
    awk -v manager="$1" -v groups=" ${*:2} " -v prefix="${MINGW_PACKAGE_PREFIX:-}-" '
        BEGIN { column["apt"] = 2; column["dnf"] = 3; column["brew"] = 4; column["pacman"] = 5 }
        NF && index(groups, " " $1 " ") {
            name = $column[manager]
            sub(/^@/, prefix, name)
            if (name != "-" && !seen[name]++) print name
        }' "$prerequisites_table"
}

# is_installed MANAGER PACKAGE
is_installed() {
    case $1 in
    apt) dpkg-query --show --showformat '${db:Status-Status}\n' "$2" | grep -x installed ;;
    dnf) rpm --query --whatprovides "$2" ;;
    brew) [ -e "$(brew --prefix)/opt/$2" ] ;;
    pacman) pacman --deptest "$2" ;;
    pip) "$venv/bin/python3" -m pip show "$2" ;;
    esac >/dev/null 2>&1
}

# install_packages MANAGER PACKAGE...
install_packages() {
    case $1 in
    apt)
        # One dead third-party repository fails the update, though the lists that matter have arrived.
        as_root apt-get update -qq || true
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "${@:2}"
        ;;
    dnf) as_root dnf install --assumeyes "${@:2}" ;;
    brew) brew install "${@:2}" ;;
    pacman) pacman --sync --needed --noconfirm "${@:2}" ;;
    pip)
        # A venv stops working when Homebrew removes the Python that made it.
        is_installed pip pip || "$(brew --prefix)/bin/python3" -m venv --clear "$venv"
        "$venv/bin/python3" -m pip install --quiet "${@:2}"
        ;;
    esac
}

# install_missing MANAGER [PACKAGE...]
install_missing() {
    local package missing=()
    for package in "${@:2}"; do
        is_installed "$1" "$package" || missing+=("$package")
    done
    if [ ${#missing[@]} -gt 0 ]; then
        echo "Installing with $1: ${missing[*]}" >&2
        install_packages "$1" "${missing[@]}" >&2
    fi
}

# require GROUP...
require() {
    local manager
    manager=$(package_manager)
    if [ -z "$manager" ]; then
        echo "Found no apt, dnf, Homebrew or MSYS2, so nothing will be installed. In Debian's names, this needs:" \
            "$(packages_of apt "$@" | xargs)" >&2
        return
    fi
    if [ "$manager" = pacman ] && [ -z "${MINGW_PACKAGE_PREFIX:-}" ]; then
        fail "Run this from the MSYS2 UCRT64 shell: the plain MSYS shell cannot build Windows programs."
    fi
    # shellcheck disable=SC2046 # One package a word.
    install_missing "$manager" $(packages_of "$manager" "$@" | sed '/^pip:/d')
    # shellcheck disable=SC2046
    install_missing pip $(packages_of "$manager" "$@" | sed -n 's/^pip://p')
}
