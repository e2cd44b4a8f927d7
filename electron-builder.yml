# `npm run package` reads this, and names the target and the architecture itself.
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
  - dist/{main,preload,renderer}/**
  - '!dist/*/licenses.md'
  # Of SQLite's package, only one binary, since its scripts are bundled. ${platform} is the building
  # machine's, so each system builds its own installers.
  - '!node_modules/node-addon-api{,/**}'
  - '!node_modules/better-sqlite3/{deps,lib,src}{,/**}'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}).node'
extraResources:
  - { from: LICENSE, to: LICENSE.txt }
  - { from: dist/THIRD-PARTY-LICENSES.md, to: THIRD-PARTY-LICENSES.md }
# Every script stays in the archive, under its integrity check. Outside it is only SQLite's binary,
# which the system must open as a real file.
asar: { smartUnpack: false }
asarUnpack: ['**/*.node']
# Its N-API binaries come ready-made for every platform.
npmRebuild: false
electronLanguages: [en]
afterExtract: scripts/package/tidy-runtime.mjs

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # Flipping a fuse breaks Electron's own signature, and macOS would call the app damaged.
  resetAdHocDarwinSignature: true

win:
  target: nsis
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
  minimumSystemVersion: '13.0'
  category: public.app-category.dice-games
  # Ad hoc. scripts/package/signing.mjs changes these two when it is given a certificate.
  identity: '-'
  notarize: false
  hardenedRuntime: true
  entitlements: packaging/mac/entitlements.plist
  entitlementsInherit: packaging/mac/entitlements.plist
dmg:
  writeUpdateInfo: false

# The .deb is made from the unpacked app by scripts/package/deb.mjs, which downloads nothing.
linux:
  target: AppImage
  icon: assets/window-icon.png
  category: Game;BoardGame
  syncDesktopName: true
  extraFiles:
    # This replaces the builder's own AppRun, which turns the sandbox off without a word.
    - { from: packaging/linux/launch.sh, to: AppRun }
    - { from: packaging/linux, to: usr/share/metainfo, filter: '*.metainfo.xml' }
appImage:
  # The default is --no-sandbox.
  executableArgs: []
toolsets:
  # The static runtime, which needs no libfuse2.
  appimage: 1.0.3
