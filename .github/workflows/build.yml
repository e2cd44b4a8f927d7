# Tests on the pinned Electron, then builds, installs and plays each installer on its own kind of
# machine. A tag such as v1.2.3 also drafts a release.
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
  installers:
    name: ${{ matrix.system }} ${{ matrix.arch }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: Windows, arch: x64, runner: windows-2025 }
          - { system: Windows, arch: arm64, runner: windows-11-arm }
          - { system: macOS, arch: x64, runner: macos-15-intel }
          - { system: macOS, arch: arm64, runner: macos-15 }
          - { system: Linux, arch: x64, runner: ubuntu-24.04 }
          - { system: Linux, arch: arm64, runner: ubuntu-24.04-arm }
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm

      - name: Check that the tag is the app's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"

      - name: Install the packages and the pinned Electron
        run: |
          npm ci
          node node_modules/electron/install.js

      # Ubuntu 24.04 withholds user namespaces, so the sandbox needs its helper.
      - name: Prepare a display and the sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xauth libgtk-3-0t64 libnss3 libasound2t64 libgbm1
          sudo chown root node_modules/electron/dist/chrome-sandbox
          sudo chmod 4755 node_modules/electron/dist/chrome-sandbox

      - run: npm test

      - run: npm test -- sweeps

      - name: Open the game by both npm routes
        if: runner.os != 'Windows'
        run: npm test -- package npm.spec

      # Only a tag's macOS builds see the certificate. Without one they are signed ad hoc.
      - name: Build the installers
        run: npm run package -- --arch ${{ matrix.arch }}
        env:
          CSC_LINK: ${{ runner.os == 'macOS' && github.ref_type == 'tag' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && github.ref_type == 'tag' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && github.ref_type == 'tag' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ runner.os == 'macOS' && github.ref_type == 'tag' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && github.ref_type == 'tag' && secrets.APPLE_TEAM_ID || '' }}

      - name: Install on Windows and play a round
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item release/*.exe).FullName -ArgumentList '/S' -Wait -PassThru
          if ($setup.ExitCode -ne 0) { throw "The installer ended with code $($setup.ExitCode)." }
          Get-Item "$env:APPDATA\Microsoft\Windows\Start Menu\Programs\Shut the Box.lnk"
          $env:INSTALLED_APP = "$env:LOCALAPPDATA\Programs\shut-the-box\Shut the Box.exe"
          node scripts/test.mjs package installed.spec

      - name: Install on macOS and play a round
        if: runner.os == 'macOS'
        run: |
          app='/Applications/Shut the Box.app'
          hdiutil attach release/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/dmg"
          ditto "$RUNNER_TEMP/dmg/Shut the Box.app" "$app"
          hdiutil detach "$RUNNER_TEMP/dmg" -force
          codesign --verify --deep --strict "$app"
          INSTALLED_APP="$app/Contents/MacOS/Shut the Box" npm test -- package installed.spec

      - name: Install the .deb and play a round
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./release/*.deb
          INSTALLED_APP=/usr/bin/shut-the-box npm test -- package installed.spec

      # An AppImage cannot hold a setuid helper, so it gets the namespaces that most systems allow.
      - name: Play a round in the AppImage
        if: runner.os == 'Linux'
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          INSTALLED_APP=$(realpath release/*.AppImage) npm test -- package installed.spec

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}-${{ matrix.arch }}
          if-no-files-found: error
          compression-level: 0
          path: |
            release/*.exe
            release/*.dmg
            release/*.deb
            release/*.AppImage

  release:
    if: github.ref_type == 'tag'
    needs: installers
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Draft the release, with checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum shut-the-box* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes shut-the-box* SHA256SUMS
