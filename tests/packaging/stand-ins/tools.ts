// The tools that the builder would download: Debian's where it has them, and otherwise empty shells.
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { ensurePrograms } from '../../../scripts/setup/linux.mjs';
import { run } from '../support/commands.ts';

/** NSIS's plug-ins, with the functions that the builder's templates call. */
const PLUG_INS = {
  StdUtils: [
    'ExecShellAsUser',
    'GetAllParameters',
    'GetParameter',
    'GetParentPath',
    'TestParameter',
  ],
  Nsis7z: ['Extract'],
  SpiderBanner: ['Show'],
  WinShell: ['SetLnkAUMI', 'UninstAppUserModelId', 'UninstShortcut'],
  nsProcess: ['_FindProcess', '_Unload'],
  UAC: ['_'],
};

/** Wraps the PNG, as both formats allow, without resizing it. */
const ICON_TOOL = `
  const { readFileSync, writeFileSync } = require('node:fs');
  const { input, format, out } = require('node:util').parseArgs({ strict: false }).values;
  const png = readFileSync(input);
  const header = Buffer.from('00000100010000000000010020000000000016000000', 'hex');
  header.writeUInt32LE(png.length, 14);
  writeFileSync(out + '/icon.' + format, format === 'ico' ? Buffer.concat([header, png]) : png);`;

function writeFile(path: string, content: string, mode = 0o644) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

export function writeScript(path: string, script: string) {
  writeFile(path, `#!/bin/sh\n${script}\n`, 0o755);
}

function makePlugIns(cwd: string) {
  for (const [name, functions] of Object.entries(PLUG_INS)) {
    writeFile(join(cwd, 'dll.s'), functions.map((f) => `.globl _${f}\n_${f}: ret\n`).join(''));
    run('i686-w64-mingw32-as', ['-o', 'dll.o', 'dll.s'], { cwd });
    run('i686-w64-mingw32-ld', ['--shared', '-e', '0', '-o', `${name}.dll`, 'dll.o'], { cwd });
  }
}

/** @returns the environment that points the builder at them */
export function installTools(folder: string) {
  ensurePrograms({
    makensis: ['nsis'],
    '7zz': ['7zip'],
    mksquashfs: ['squashfs-tools'],
    'x86_64-w64-mingw32-ld': ['binutils-mingw-w64-x86-64'],
    'i686-w64-mingw32-ld': ['binutils-mingw-w64-i686'],
  });
  const at = (path: string) => join(folder, path);

  writeScript(at('7za'), 'exec 7zz "$@"');
  writeFile(at('icons/icon-tool.js'), ICON_TOOL);

  writeScript(at('nsis/makensis'), 'exec makensis "$@"');
  makePlugIns(at('nsis/plugins/x86-unicode'));
  // The builder runs a first, 32-bit installer only to have it write the uninstaller.
  writeScript(at('bin/wine'), 'cp "$1" "${1%exe}__uninstaller.exe"');

  writeScript(at('appimage/mksquashfs'), 'exec mksquashfs "$@"');
  for (const name of ['desktop-file-validate', 'runtimes/runtime-arm64', 'lib/arm64/empty'])
    writeFile(at(`appimage/${name}`), '');

  return {
    PATH: [at('bin'), process.env.PATH].join(delimiter),
    ELECTRON_BUILDER_7ZIP_PATH: at('7za'),
    ELECTRON_BUILDER_ICONS_TOOLSET_DIR: at('icons'),
    ELECTRON_BUILDER_NSIS_DIR: at('nsis'),
    ELECTRON_BUILDER_NSIS_RESOURCES_DIR: at('nsis'),
    APPIMAGE_TOOLS_PATH: at('appimage'),
    // Nothing that is made from stand-ins may reach a real build's caches.
    HOME: at('home'),
    XDG_CACHE_HOME: at('home/.cache'),
    ELECTRON_BUILDER_CACHE: at('home/builder'),
  };
}
