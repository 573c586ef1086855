name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  # Debian 12 sets the oldest glibc that the packages need. The Windows packages are cross-built here too.
  linux:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init
    # Debian's clang-tidy is five times as slow as the one that .ci/run fetches.
    timeout-minutes: 180
    env:
      BREATH_WARNINGS_AS_ERRORS: 'ON'
    steps:
      - name: Install git
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v6
      - run: ./run test
      - run: ./run lint
      - run: ./run test-packages
      - uses: actions/upload-artifact@v7
        with:
          name: packages-linux-windows
          path: build/dist/breath*
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: results
          path: build/package-tests

  windows:
    runs-on: windows-2025
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
      - run: ./run test
        shell: msys2 {0}

  macos:
    runs-on: macos-15
    timeout-minutes: 90
    env:
      SIGN: ${{ github.ref_type == 'tag' && secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v6
      - run: ./run test
      - name: Load the signing credentials
        if: env.SIGN == 'true'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          NOTARY_KEY: ${{ secrets.MACOS_NOTARY_KEY }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          password=$(uuidgen)
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
          if [ -n "$NOTARY_KEY" ]; then
            echo "$NOTARY_KEY" >"$RUNNER_TEMP/notary.p8"
            echo "MACOS_NOTARY_KEY=$RUNNER_TEMP/notary.p8" >>"$GITHUB_ENV"
          fi
      - run: ./run package
        env:
          MACOS_SIGN_IDENTITY: ${{ env.SIGN == 'true' && 'Developer ID Application' || '' }}
          MACOS_NOTARY_KEY_ID: ${{ env.SIGN == 'true' && secrets.MACOS_NOTARY_KEY_ID || '' }}
          MACOS_NOTARY_ISSUER: ${{ env.SIGN == 'true' && secrets.MACOS_NOTARY_ISSUER || '' }}
      - uses: actions/upload-artifact@v7
        with:
          name: packages-macos
          path: build/dist/breath*
          if-no-files-found: error

  play-on-windows:
    needs: linux
    runs-on: windows-2025
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: downloads
          merge-multiple: true
      - name: Install and unpack
        shell: pwsh
        run: |
          Remove-Item -Recurse assets
          Start-Process -Wait (Get-Item downloads/*-setup.exe).FullName -ArgumentList /S
          Expand-Archive (Get-Item downloads/*.zip).FullName portable
      - name: Play both
        run: |
          settings=$(cygpath "$APPDATA")/breath-of-fantasy/settings.json
          for folder in "$(cygpath "$LOCALAPPDATA")/Programs/Breath of Fantasy" "$PWD"/portable/*; do
            rm -f "$settings"
            .github/play-installed.sh "$folder" "$settings" downloads/deb/transcript.log
          done
      - name: Uninstall
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA/Programs/Breath of Fantasy"
          Start-Process -Wait "$folder/uninstall.exe" -ArgumentList /S
          if (Test-Path $folder) { throw 'The uninstaller left the folder behind.' }
          if (!(Test-Path "$env:APPDATA/breath-of-fantasy/settings.json")) { throw 'The settings are gone.' }

  # Fresh machines, so that no library from the build can help, and one for each half of the universal app.
  play-on-macos:
    needs: [linux, macos]
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: downloads
          merge-multiple: true
      - name: Install and play
        run: |
          rm -r assets
          app="/Applications/Breath of Fantasy.app"
          hdiutil attach downloads/*.dmg -readonly -nobrowse -mountpoint "$RUNNER_TEMP/image"
          ditto "$RUNNER_TEMP/image/Breath of Fantasy.app" "$app"
          hdiutil detach "$RUNNER_TEMP/image" -force
          plutil -lint "$app/Contents/Info.plist"
          codesign --verify --deep --strict "$app"
          .github/play-installed.sh "$app/Contents/MacOS" \
            "$HOME/Library/Application Support/breath-of-fantasy/settings.json" downloads/deb/transcript.log

  release:
    if: github.ref_type == 'tag'
    needs: [windows, play-on-windows, play-on-macos]
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: packages-*
          merge-multiple: true
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if [ ! -f "breath-of-fantasy-${GITHUB_REF_NAME#v}-macos-universal.dmg" ]; then
            echo "The tag $GITHUB_REF_NAME is not the version in CMakeLists.txt." >&2
            exit 1
          fi
          sha256sum breath* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes breath* SHA256SUMS
