# `npm run package` reads this, and names the target and the architecture itself.
# Chromium's language packs, and Linux's descriptions of the game, follow from locales/.
extends: file:scripts/package/languages.mjs
appId: games.shutthebox.ShutTheBox
copyright: Copyright © 2026 The Shut the Box authors
icon: assets/icon.png
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: packaging
# The app never goes online, so it has no update feed.
publish: null

files:
  - assets/window-icon.png
  - dist/{main,preload,renderer,words}/**
  - '!dist/*/licenses.md'
  # SQLite's scripts are bundled. Each system picks its binary below, as ${platform} would be the
  # building machine's. A list of exclusions alone would pack the whole project, hence package.json.
  - '!node_modules/node-addon-api{,/**}'
  - '!node_modules/better-sqlite3/{deps,lib,src}{,/**}'
extraResources:
  - { from: LICENSE, to: LICENSE.txt }
  - { from: dist/THIRD-PARTY-LICENSES.md, to: THIRD-PARTY-LICENSES.md }
# Every script stays in the archive, under its integrity check. Outside it is only SQLite's binary,
# which the system must open as a real file.
asar: { smartUnpack: false }
asarUnpack: ['**/*.node']
# Its N-API binaries come ready-made for every platform.
npmRebuild: false
afterExtract: scripts/package/tidy-runtime.mjs

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false

win:
  target: [nsis, zip]
  files: [package.json, '!node_modules/better-sqlite3/prebuilds/!(win32-${arch}).node']
nsis:
  include: packaging/windows/hooks.nsh
  oneClick: true
  perMachine: false
  packElevateHelper: false
  createStartMenuShortcut: true
  createDesktopShortcut: false
  deleteAppDataOnUninstall: false
  differentialPackage: false
  uninstallDisplayName: ${productName}

mac:
  target: dmg
  files: [package.json, '!node_modules/better-sqlite3/prebuilds/!(darwin-${arch}).node']
  minimumSystemVersion: '13.0'
  category: public.app-category.dice-games
  # Ad hoc, since flipping a fuse breaks Electron's own signature, and macOS would call the app
  # damaged. scripts/package/signing.mjs changes these two when it is given a certificate.
  identity: '-'
  notarize: false
  hardenedRuntime: true
  entitlements: packaging/mac/entitlements.plist
  entitlementsInherit: packaging/mac/entitlements.plist
dmg:
  writeUpdateInfo: false

# scripts/package/ makes the .deb and the .rpm from the unpacked app, and downloads nothing.
linux:
  target: AppImage
  files: [package.json, '!node_modules/better-sqlite3/prebuilds/!(linux-${arch}).node']
  icon: assets/window-icon.png
  category: Game;BoardGame
  syncDesktopName: true
  extraFiles:
    # This replaces the builder's own AppRun, which turns the sandbox off without a word.
    - { from: packaging/linux/launch.sh, to: AppRun }
toolsets:
  # The static runtime, which needs no libfuse2. With the other, the menu entry says --no-sandbox.
  appimage: 1.0.3
