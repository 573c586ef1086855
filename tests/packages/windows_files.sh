# shellcheck shell=bash disable=SC2154
# Sourced by all.sh. What only Windows does to files: it locks them, hides them and keeps them on network shares.

folders_key='HKCU\Software\Microsoft\Windows\CurrentVersion\Explorer\User Shell Folders'

# try_files held|hidden|share FOLDER
try_files() { prints "All is as expected" launch "$root/build/windows/bin/windows-files.exe" "$@"; }

test_windows_files() {
    begin files
    start_wine
    # Wine takes this folder for the share, so no network is used.
    local share='\\school\pupils' folder=$WINEPREFIX/dosdevices/unc/school/pupils
    mkdir -p "$folder"
    check "a save waits for a file that an antivirus holds" try_files held 'C:\held'
    check "a file with the hidden attribute is hidden" try_files hidden 'C:\hidden'
    check "a path on a share stays on it" try_files share "$share"

    # Schools move AppData there. The program stays on a drive: Wine misreports the path of one on a share.
    local data=$folder/Zé/breath-of-fantasy data_on_share=$share'\Zé\breath-of-fantasy'
    mkdir -p "$data/rosters"
    cp roster.txt "$data/rosters/class.txt"
    echo "no roster" >"$data/rosters/a hidden file.txt"
    unzip -q "$dist"/*.zip -d "$work/school"
    check "AppData moves to the share" launch reg.exe add "$folders_key" /v AppData /t REG_EXPAND_SZ /d "$share\\Zé" /f
    check "a file there is hidden" launch attrib.exe +h "$data_on_share"'\rosters\a hidden file.txt'
    check "the game picks a file from the share, and exports to it" \
        plays "$work"/school/*/breath-of-fantasy.exe share "export: $data_on_share\\exports" --scene campfire
    check "the export and the saves are on the share" ls "$data"/{exports/*.html,rosters.json}
}
