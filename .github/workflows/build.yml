# Tests and builds side by side, on each kind of machine, so that a failing test withholds no
# installer. A tag such as v1.2.3 also drafts a release, once every job has passed.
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
  test:
    name: Test on ${{ matrix.system }} ${{ matrix.arch }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy: &machines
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
      - &checkout
        uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/set-up
      - run: npm test
      - run: npm test -- desktop
      - run: npm test -- sweeps
      - run: npm test -- languages
      - name: Open the game by both npm routes
        run: npm test -- package npm.spec

  build:
    name: Build for ${{ matrix.system }} ${{ matrix.arch }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy: *machines
    steps:
      - *checkout
      - uses: ./.github/actions/set-up

      - name: Check that the tag is the app's version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"

      # Only a tag's macOS builds see the certificate. Without one they are signed ad hoc.
      # On these machines hdiutil now and then finds its disk image busy, hence a second try.
      - name: Build the installers
        run: npm run package -- --arch "$ARCH" || npm run package -- --arch "$ARCH"
        env:
          ARCH: ${{ matrix.arch }}
          CSC_LINK: ${{ runner.os == 'macOS' && github.ref_type == 'tag' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && github.ref_type == 'tag' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ runner.os == 'macOS' && github.ref_type == 'tag' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ runner.os == 'macOS' && github.ref_type == 'tag' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ runner.os == 'macOS' && github.ref_type == 'tag' && secrets.APPLE_TEAM_ID || '' }}

      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}-${{ matrix.arch }}
          if-no-files-found: error
          compression-level: 0
          overwrite: true
          path: |
            release/*.exe
            release/*.zip
            release/*.dmg
            release/*.deb
            release/*.rpm
            release/*.AppImage

  play:
    name: Install and play on ${{ matrix.system }} ${{ matrix.arch }}
    needs: build
    # One machine's failed build does not keep the others' installers from being tried.
    if: ${{ !cancelled() }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy: *machines
    steps:
      - *checkout
      - uses: ./.github/actions/set-up
      - uses: actions/download-artifact@v8
        with:
          name: ${{ matrix.system }}-${{ matrix.arch }}
          path: release

      - name: The Windows installer
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $setup = Start-Process (Get-Item release/*.exe).FullName -ArgumentList '/S' -Wait -PassThru
          if ($setup.ExitCode -ne 0) { throw "The installer ended with code $($setup.ExitCode)." }
          Get-Item "$env:APPDATA\Microsoft\Windows\Start Menu\Programs\Shut the Box.lnk"
          $env:INSTALLED_APP = "$env:LOCALAPPDATA\Programs\shut-the-box\Shut the Box.exe"
          node scripts/test.mjs package installed.spec

      - name: The portable zip
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Expand-Archive (Get-Item release/*.zip).FullName "$env:USERPROFILE\Portable game"
          $env:INSTALLED_APP = "$env:USERPROFILE\Portable game\Shut the Box.exe"
          node scripts/test.mjs package installed.spec

      - name: The disk image
        if: runner.os == 'macOS'
        run: |
          app='/Applications/Shut the Box.app'
          hdiutil attach release/*.dmg -nobrowse -mountpoint "$RUNNER_TEMP/dmg"
          ditto "$RUNNER_TEMP/dmg/Shut the Box.app" "$app"
          codesign --verify --deep --strict "$app"
          INSTALLED_APP="$app/Contents/MacOS/Shut the Box" npm test -- package installed.spec

      - name: The .deb
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install -y ./release/*.deb
          INSTALLED_APP=/usr/bin/shut-the-box npm test -- package installed.spec

      - name: The .rpm, in a root folder of its own
        if: runner.os == 'Linux'
        run: |
          sudo rpm --root /opt/rpm --dbpath /rpmdb --install --nodeps release/*.rpm
          INSTALLED_APP=/opt/rpm/usr/bin/shut-the-box npm test -- package installed.spec

      # An AppImage cannot hold a setuid helper, so it gets the namespaces that most systems allow.
      # An artifact keeps no permissions.
      - name: The AppImage
        if: runner.os == 'Linux'
        run: |
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          chmod +x release/*.AppImage
          INSTALLED_APP=$(realpath release/*.AppImage) npm test -- package installed.spec

  release:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: [test, build, play]
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Upload the installers, with checksums
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum shut-the-box* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes shut-the-box* SHA256SUMS
