// Electron's release for each system, with only the files that the builder reads or changes.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { strToU8, zipSync, type Zippable } from 'fflate';
import { LANGUAGES } from '../../../shared/language/languages.ts';
import { run } from '../support/commands.ts';

/** The marker, the version and number of the fuses, and how Electron sets them. */
const FUSES = String.raw`dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\001\011101100011`;
const BINARY = `\0\0\0\0${FUSES.replace(String.raw`\001\011`, '\x01\x09')}`;
/** Ours, and one that must be left out. */
const OTHERS = [...Object.keys(LANGUAGES).filter((language) => language !== 'en'), 'am'];

const VERSION_RESOURCE = `
1 VERSIONINFO FILEVERSION 45,0,0,0 PRODUCTVERSION 45,0,0,0 {
  BLOCK "StringFileInfo" { BLOCK "040904b0" {
    VALUE "CompanyName", "GitHub, Inc."
    VALUE "FileDescription", "Electron"
    VALUE "ProductName", "Electron"
  } }
  BLOCK "VarFileInfo" { VALUE "Translation", 0x409, 1200 }
}`;

function entry(content: string | Uint8Array, mode = 0o100644): Zippable[string] {
  const bytes = typeof content === 'string' ? strToU8(content) : content;
  return [bytes, { os: 3, attrs: mode << 16 }];
}
const program = (content: string) => entry(content, 0o100755);
const link = (target: string) => entry(target, 0o120755);
const each = <Item>(items: Item[], files: (item: Item) => Zippable): Zippable =>
  Object.assign({}, ...items.map(files));

const EVERYWHERE = {
  LICENSE: entry("Electron's licence"),
  'LICENSES.chromium.html': entry("Chromium's licences"),
  version: entry('45'),
};
const BESIDE_THE_PROGRAM = {
  ...EVERYWHERE,
  'resources/default_app.asar': entry('demo'),
  ...each(['en-GB', 'en-US', ...OTHERS], (language) => ({
    [`locales/${language}.pak`]: entry(language),
  })),
};

function forWindows(cwd: string): Zippable {
  writeFileSync(join(cwd, 'main.s'), `.text\nret\n.data\n.ascii "${FUSES}"\n`);
  writeFileSync(join(cwd, 'version.rc'), VERSION_RESOURCE);
  const mingw = (tool: string, ...args: string[]) =>
    run(`x86_64-w64-mingw32-${tool}`, args, { cwd });
  mingw('as', '-o', 'main.o', 'main.s');
  mingw('windres', '--preprocessor=cat', 'version.rc', 'version.o');
  mingw('ld', '-s', '-e', '0', '-o', 'electron.exe', 'main.o', 'version.o');
  return {
    ...BESIDE_THE_PROGRAM,
    'electron.exe': entry(readFileSync(join(cwd, 'electron.exe'))),
    'electron_wer.dll': entry('crash reports'),
  };
}

function forMacOs(): Zippable {
  const bundle = (name: string) => ({
    'Info.plist': entry(
      `<plist version="1.0"><dict><key>CFBundleName</key><string>${name}</string></dict></plist>`,
    ),
    [`MacOS/${name}`]: program('\0\0\0\0'),
  });
  const framework = {
    'Electron Framework': link('Versions/A/Electron Framework'),
    'Versions/A/Electron Framework': program(BINARY),
    ...each(['en', 'en_GB', ...OTHERS], (language) => ({
      [`Versions/A/Resources/${language}.lproj/locale.pak`]: entry(language),
    })),
  };
  return {
    ...EVERYWHERE,
    'Electron.app/Contents': {
      ...bundle('Electron'),
      'Resources/default_app.asar': entry('demo'),
      'Frameworks/Electron Framework.framework': framework,
      ...each(['Electron Helper', 'Electron Helper (Renderer)'], (helper) => ({
        [`Frameworks/${helper}.app/Contents`]: bundle(helper),
      })),
    },
  };
}

function forLinux(): Zippable {
  return { ...BESIDE_THE_PROGRAM, electron: program(BINARY), 'chrome-sandbox': program('\0') };
}

/** Serves them as a mirror of Electron's releases does, so the builder takes its usual road. */
export async function serveElectron(version: string, scratch: string) {
  const releases = { win32: forWindows(scratch), darwin: forMacOs(), linux: forLinux() };
  const files = new Map<string, Uint8Array | string>();
  for (const [platform, release] of Object.entries(releases))
    for (const arch of ['x64', 'arm64'])
      files.set(`electron-v${version}-${platform}-${arch}.zip`, zipSync(release));
  const sums = [...files].map(
    ([name, zip]) => `${createHash('sha256').update(zip).digest('hex')} *${name}\n`,
  );
  files.set('SHASUMS256.txt', sums.join(''));

  const server = createServer(({ url = '' }, response) => {
    const file = files.get(url.replace(`/v${version}/`, ''));
    response.writeHead(file ? 200 : 404).end(file);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}
