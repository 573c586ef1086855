# shellcheck shell=bash disable=SC2154
# Sourced by all.sh. Wine can exit with 0 having installed nothing, so these checks look at the files.

uninstall_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\BreathOfFantasy'

start_wine() {
    # The overrides keep Wine from offering downloads, from adding to the Linux desktop's menus, and from waiting in
    # its debugger after a crash.
    export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    # Wine 8's XInput leaves a thread running once SDL has unloaded it, which now and then crashes a game's exit.
    export SDL_XINPUT_ENABLED=0
    profile=$WINEPREFIX/drive_c/users/$(id -un)
    windows_settings=$profile/AppData/Roaming/breath-of-fantasy/settings.json
    if [ ! -d "$WINEPREFIX" ]; then
        check "Wine starts" run_to_end wineboot.exe --init
        # Wine links Desktop and its like to the Linux home, where a file left behind would be overlooked.
        find "$profile" -type l -exec rm {} \; -exec mkdir {} \;
    fi
}

# An uninstaller hands its work to a copy of itself and returns at once.
run_to_end() { launch "$@" && timeout "$longest_run" wineserver -w; }

# headers_show PROGRAM TEXT
headers_show() { prints "$2" x86_64-w64-mingw32-objdump --private-headers "$1"; }

imports_only_system_libraries() {
    local library libraries
    libraries=$(x86_64-w64-mingw32-objdump --private-headers "$@" | sed -n 's/.*DLL Name: //p') || return
    for library in ${libraries,,}; do
        ls "$WINEPREFIX/drive_c/windows/system32/$library" || return
    done
}

has_resources() {
    local resources
    resources=$(x86_64-w64-mingw32-windres -i "$1" -O rc) || return
    grep -F "\"ProductVersion\", \"$version\"" <<<"$resources" && grep -F ICON <<<"$resources" &&
        grep -c 'PerMonitorV2' "$1" && grep -c 'UTF-8</activeCodePage>' "$1"
}

# in_console PROGRAM ARG...
# Wine makes a Windows console of the terminal that "script" provides.
in_console() {
    script --quiet --return --command "$(printf '%q ' timeout "$longest_run" wine cmd /c "$@")" /dev/null
}

# play_in FOLDER
play_in() {
    local game=$1/breath-of-fantasy.exe cli=$1/breath-cli.exe
    check "it has the licences" has_licenses "$1" MinGW-w64
    check "it needs only Windows' own libraries" imports_only_system_libraries "$game" "$cli"
    check "the game opens no console" headers_show "$game" "(Windows GUI)"
    check "breath-cli is a console program" headers_show "$cli" "(Windows CUI)"
    check "the game has its icon, version and manifest" has_resources "$game"
    check "breath-cli has them too" has_resources "$cli"
    play_everything "$game" "$cli" "$windows_settings"
}

holds_only_the_saves() { holds_only "$profile" "${windows_settings%/*}"/{{settings,rosters,results/1}.json,saves.lock}; }

check_uninstalls() {
    check "it uninstalls" run_to_end "$1/uninstall.exe" /S
    check "it leaves the list of programs" refused launch reg.exe query "$uninstall_key"
    rm -rf "$profile"/Temp/~nsu*.tmp "$profile"/AppData/Local/Temp/~nsu*.tmp
    check "the profile holds only the saves" holds_only_the_saves
    check "the saves are intact" saves_are_intact "$windows_settings"
}

test_installer() {
    begin installer
    start_wine
    local installer=("$dist"/*-setup.exe)
    local folder="$profile/AppData/Local/Programs/Breath of Fantasy"
    local in_menu="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Breath of Fantasy.lnk"
    local on_desktop="$profile/Desktop/Breath of Fantasy.lnk"
    check "it asks for no administrator" grep -c 'level="asInvoker"' "${installer[0]}"
    check "it installs silently" run_to_end "${installer[0]}" /S
    check "it is in the Start menu" test -s "$in_menu"
    check "it is not on the desktop unasked" test ! -e "$on_desktop"
    check "it is in the list of programs" prints "$version" launch reg.exe query "$uninstall_key" /v DisplayVersion
    play_in "$folder"
    check "it installs over itself" run_to_end "${installer[0]}" /S /DESKTOP
    check "it is on the desktop when asked" test -s "$on_desktop"
    check "the upgraded game plays" plays "$folder/breath-of-fantasy.exe" tally "energy: 23" --level 10 --items 3,5
    check_uninstalls "$folder"
    check "its folder is gone" test ! -e "$folder"

    folder=$WINEPREFIX/drive_c/$awkward_name
    mkdir "$folder"
    touch "$folder/not ours.txt"
    # /D takes the rest of the line, and Wine would put quotes round one argument with spaces.
    local words
    read -ra words <<<"/D=C:\\$awkward_name"
    check "it installs in a folder with spaces and accents" run_to_end "${installer[0]}" /S "${words[@]}"
    check "it plays there" plays "$folder/breath-of-fantasy.exe" tally "energy: 23" --level 10 --items 3,5
    check_uninstalls "$folder"
    check "the player's own file is all that is left" holds_only "$folder" "$folder/not ours.txt"
}

test_zip() {
    begin zip
    start_wine
    rm -rf "${windows_settings%/*}"
    local folder="$WINEPREFIX/drive_c/$awkward_name 2"
    check "it unpacks" unzip "$dist"/*.zip -d "$work/zip"
    mv "$work"/zip/* "$folder"
    play_in "$folder"
    play_portably "$folder/breath-of-fantasy.exe" "$windows_settings"
    cd "$folder" || exit
    check "breath-cli prints accents in a console" prints "opções" in_console breath-cli.exe --help --lang pt
    check "the game's help reaches that console" prints "opções" in_console breath-of-fantasy.exe --help --lang pt
    cd "$results/zip" || exit
    rm -rf "$folder"
    check "the profile holds only the saves" holds_only_the_saves
}
