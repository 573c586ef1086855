# shellcheck shell=bash disable=SC2154
# Sourced by all.sh. The DEB and the RPM go into roots of their own, so the machine's packages are never touched.

app_id=io.github.breathoffantasy.BreathOfFantasy
linux_settings=.local/share/breath-of-fantasy/settings.json

needs_only_the_runtime() {
    local needed
    needed=$(readelf --dynamic "$@" | grep NEEDED) || return
    ! grep -Ev '\[(libc|libm|libdl|libpthread|librt|libgcc_s|libstdc\+\+|ld-linux.*)\.so' <<<"$needed"
}

can_load_desktop_libraries() {
    local library
    for library in libX11.so libwayland-client.so libasound.so libpulse.so libudev.so; do
        grep -qF "$library" "$1" || { echo "It never loads $library" && return 1; }
    done
}

# Newer validators ask for a home page, which the project does not have. No other complaint is allowed.
appstream_is_valid() {
    local report
    report=$(appstreamcli validate --no-net --no-color "$1") && return
    echo "$report"
    [ "$(grep '^[EW]:' <<<"$report" | sed 's/.* //')" = url-homepage-missing ]
}

# names_in_a_box GAME TEXT: once the game has said it, its own window is gone, so any that is left is the box.
names_in_a_box() {
    local shown=no
    SDL_VIDEODRIVER=x11 timeout --kill-after 1 60 "$1" 2>box.log &
    for _ in {1..100}; do
        if grep -qF "$2" box.log && [[ $(xwininfo -root -tree) == *'"Breath of Fantasy"'* ]]; then
            shown=yes
            break
        fi
        sleep 0.2
    done
    kill $!
    wait $! || true
    cat box.log
    [ "$shown" = yes ]
}

# play_from PREFIX
play_from() {
    local share=$1/share
    check "it has an icon, a desktop entry and manual pages" ls "$share/icons/hicolor/256x256/apps/$app_id.png" \
        "$share/applications/$app_id.desktop" "$share"/man/man6/breath-{of-fantasy,cli}.6.gz
    check "it has the licences" has_licenses "$share/doc/breath-of-fantasy"
    check "it knows X11, Wayland, ALSA, PulseAudio and udev" can_load_desktop_libraries "$1/bin/breath-of-fantasy"
    SDL_VIDEODRIVER=x11 play_everything "$1/bin/breath-of-fantasy" "$1/bin/breath-cli" "$HOME/$linux_settings"
}

# check_removed FOLDER
check_removed() {
    check "nothing is left of it" test ! -e "$1"
    # Graphics drivers keep caches of their own.
    rm -rf "$HOME"/.cache/mesa_shader_cache* "$HOME/.dbus"
    check "the home folder holds only the saves" \
        holds_only "$HOME" "$HOME/${linux_settings%/*}"/{settings,rosters,results/1}.json
    check "the saves are intact" saves_are_intact "$HOME/$linux_settings"
}

test_deb() {
    begin deb
    local package=("$dist"/*.deb) system=$work/deb
    local dpkg=(env PATH="$PATH:/usr/sbin:/sbin" dpkg --root "$system" --log /dev/null --force-not-root --force-depends)
    mkdir -p "$system/var/lib/dpkg"
    check "lintian finds no errors" lintian --fail-on error --tag-display-limit 0 "${package[0]}"
    check "apt can meet its dependencies" apt-get install --simulate --allow-downgrades "${package[0]}"
    check "it installs" "${dpkg[@]}" --install "${package[0]}"
    check "the desktop entry is valid" desktop-file-validate "$system/usr/share/applications/$app_id.desktop"
    check "the AppStream data is valid" appstream_is_valid "$system/usr/share/metainfo/$app_id.metainfo.xml"
    play_from "$system/usr"
    check "it installs over itself" "${dpkg[@]}" --install "${package[0]}"
    check "it uninstalls" "${dpkg[@]}" --purge breath-of-fantasy
    check_removed "$system/usr"
}

test_rpm() {
    begin rpm
    local package=("$dist"/*.rpm) system=$work/rpm
    local rpm=(rpm --root "$system" --dbpath /var/lib/rpm --nodeps)
    # rpm enters its root with chroot, which others may do in a user namespace.
    [ "$(id -u)" -eq 0 ] || rpm=(unshare --map-root-user "${rpm[@]}")
    check "it installs" "${rpm[@]}" --install "${package[0]}"
    play_from "$system/usr"
    check "it installs over itself" "${rpm[@]}" --upgrade --replacepkgs "${package[0]}"
    check "it uninstalls" "${rpm[@]}" --erase breath-of-fantasy
    check "no file is left" holds_only "$system/usr"
    check_removed "$system/usr/share/breath-of-fantasy"
}

test_tarball() {
    begin tar.gz
    local folder=$work/$awkward_name
    mkdir "$folder"
    check "it unpacks" tar --extract --file "$dist"/*.tar.gz --directory "$folder" --strip-components 1
    check "it needs only the C and C++ runtimes" needs_only_the_runtime "$folder"/bin/*
    play_from "$folder"
    play_portably "$folder/bin/breath-of-fantasy" "$HOME/$linux_settings"
    echo "not a picture" >"$folder/share/breath-of-fantasy/sprites/logo.png"
    check "a broken asset is named in a message box" names_in_a_box "$folder/bin/breath-of-fantasy" logo.png
    rm -rf "$folder/share"
    check "the game has no other assets to fall back on" refused launch "$folder/bin/breath-of-fantasy" --script save.txt
    rm -rf "$folder"
    check_removed "$folder"
}
