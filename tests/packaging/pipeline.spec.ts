// The builder's real steps for the systems that cannot be run here, on stand-ins for all that it
// would download. What comes out cannot be played, but it can be taken apart.
import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import type { Server } from 'node:http';
import { basename, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { inflateRawSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { parsePlistFile } from 'app-builder-lib/out/util/plist.js';
import { buildUnpacked } from '../../scripts/package/builder.mjs';
import { desktopWords } from '../../scripts/package/languages.mjs';
import { packageVersion } from '../../scripts/package/linux-tree.mjs';
import { ROOT } from '../../scripts/setup/run.mjs';
import { CERTIFICATE, installAppleTools } from './stand-ins/apple.ts';
import { serveElectron } from './stand-ins/electron.ts';
import { installTools } from './stand-ins/tools.ts';
import { makeScratch, MANIFEST, removeScratch, run, VERSION } from './support/commands.ts';
import {
  archiveHash,
  expectFuses,
  expectGame,
  expectLanguagePacks,
  filesIn,
} from './support/packed-app.ts';

test.skip(process.platform !== 'linux' || process.arch !== 'x64', 'It needs Linux on x64');

let scratch: string;
let mirror: Server;
let env: NodeJS.ProcessEnv & { PATH: string };

test.beforeAll(async () => {
  scratch = makeScratch();
  const tools = installTools(join(scratch, 'tools'));
  const { server, address } = await serveElectron(MANIFEST.devDependencies.electron, scratch);
  mirror = server;
  env = { ...tools, ELECTRON_MIRROR: address, LC_ALL: 'C' };
});

test.afterAll(() => {
  mirror?.close();
  removeScratch(scratch);
});

/** `npm run package`, into a new folder. */
async function build(...args: string[]) {
  const out = join(scratch, args.join(' '));
  const command = [join(ROOT, 'scripts', 'package.mjs'), ...args, '--out', out];
  await promisify(execFile)(process.execPath, command, { env });
  return out;
}

function unpack(archive: string) {
  const folder = mkdtempSync(join(scratch, 'unpacked-'));
  run('7zz', ['x', `-o${folder}`, archive], { env: { ...env, LC_ALL: 'C.UTF-8' } });
  return folder;
}

for (const [arch, payload] of [
  ['x64', 'app-64.7z'],
  ['arm64', 'app-arm64.7z'],
]) {
  test.describe(`Windows on ${arch}`, () => {
    let installer: string;
    let app: string;
    let program: string;
    let resources: string;

    test.beforeAll(async () => {
      const out = await build('nsis', '--arch', arch);
      installer = join(out, `shut-the-box-${VERSION}-win-${arch}.exe`);
      app = unpack(join(unpack(installer), '$PLUGINSDIR', payload));
      program = join(app, 'Shut the Box.exe');
      resources = join(unpack(program), '.rsrc');
    });

    test('the installer holds the game, its own SQLite and the licences, and no more', async () => {
      await expectGame(join(app, 'resources'), `win32-${arch}`);
      expect(filesIn(app).filter((name) => !name.startsWith('locales/'))).toEqual([
        'LICENSE.electron.txt',
        'LICENSES.chromium.html',
        'Shut the Box.exe',
        'Shut the Box_wer.dll',
        'resources/LICENSE.txt',
        'resources/THIRD-PARTY-LICENSES.md',
        'resources/app.asar',
        `resources/app.asar.unpacked/node_modules/better-sqlite3/prebuilds/win32-${arch}.node`,
      ]);
      expectLanguagePacks(join(app, 'locales'));
    });

    test('the program has its fuses set, and the hash of its archive', async () => {
      await expectFuses(program);
      const record = readFileSync(join(resources, 'INTEGRITY', 'ELECTRONASAR'), 'utf8');
      const value = await archiveHash(join(app, 'resources'));
      expect(JSON.parse(record)).toEqual([{ file: 'resources\\app.asar', alg: 'SHA256', value }]);
    });

    test("the program has the game's name, version and icon in place of Electron's", () => {
      const text = readFileSync(join(resources, 'version.txt'), 'utf16le');
      const values = [...text.matchAll(/VALUE "(\w+)",\s+"(.*)"/g)].map((match) => match.slice(1));
      expect(Object.fromEntries(values)).toMatchObject({
        CompanyName: MANIFEST.author,
        FileDescription: 'Shut the Box',
        FileVersion: VERSION,
        ProductName: 'Shut the Box',
      });
      expect(filesIn(join(resources, 'ICON'))).toHaveLength(1);
    });

    test('the installer runs our hook, and asks for no administrator', () => {
      const bytes = readFileSync(installer);
      // After the signature come three lengths, and then the compressed script with its strings.
      const start = bytes.indexOf('NullsoftInst') + 'NullsoftInst'.length + 12;
      const script = inflateRawSync(bytes.subarray(start));
      for (const words of [
        '/grant *S-1-15-2-2:(OI)(CI)(RX)',
        'shut-the-box-updater\\installer.exe',
      ])
        expect(script.includes(words, 0, 'utf16le'), words).toBe(true);
      expect(bytes.includes('requestedExecutionLevel level="asInvoker"')).toBe(true);
    });

    if (arch !== 'x64') return;
    test('the portable zip holds the same app', async () => {
      const out = await build('zip', '--arch', arch);
      const portable = unpack(join(out, `shut-the-box-${VERSION}-win-${arch}.zip`));
      expect(filesIn(portable)).toEqual(filesIn(app));
      await expectFuses(join(portable, 'Shut the Box.exe'));
    });
  });
}

test.describe('macOS', () => {
  async function buildBundle(arch: string, secrets: NodeJS.ProcessEnv) {
    const apple = installAppleTools(join(scratch, `apple ${arch}`), env.PATH);
    const folder = await buildUnpacked(
      { platform: 'darwin', arch, out: scratch },
      { ...env, ...apple.env, ...secrets },
    );
    const app = join(folder, 'Shut the Box.app');
    const resources = join(app, 'Contents', 'Resources');
    await expectGame(resources, `darwin-${arch}`);
    await expectFuses(app);
    expectLanguagePacks(
      join(app, 'Contents/Frameworks/Electron Framework.framework/Versions/A/Resources'),
    );
    return { app, resources, calls: apple.calls };
  }

  test("a pull request's bundle, with empty secrets, is whole and signed ad hoc", async () => {
    const { app, resources, calls } = await buildBundle('arm64', {
      GITHUB_BASE_REF: 'main',
      CSC_LINK: '',
      CSC_KEY_PASSWORD: '',
      APPLE_ID: '',
      APPLE_APP_SPECIFIC_PASSWORD: '',
      APPLE_TEAM_ID: '',
    });
    const info = await parsePlistFile<Record<string, string>>(join(app, 'Contents', 'Info.plist'));
    expect(info).toMatchObject({
      CFBundleIdentifier: 'games.shutthebox.ShutTheBox',
      CFBundleName: 'Shut the Box',
      CFBundleShortVersionString: VERSION,
      ElectronAsarIntegrity: {
        'Resources/app.asar': { algorithm: 'SHA256', hash: await archiveHash(resources) },
      },
    });
    // Electron finds its helpers by the bundle's name.
    const helper = `${info.CFBundleName} Helper (Renderer)`;
    const programs = [
      `Contents/MacOS/${info.CFBundleExecutable}`,
      `Contents/Frameworks/${helper}.app/Contents/MacOS/${helper}`,
      'Contents/Frameworks/Electron Framework.framework/Versions/A/Electron Framework',
      'Contents/Resources/app.asar.unpacked/node_modules/better-sqlite3/prebuilds/darwin-arm64.node',
    ];
    expect(readdirSync(resources)).toEqual(
      expect.arrayContaining([
        info.CFBundleIconFile,
        'LICENSE.electron.txt',
        'LICENSES.chromium.html',
      ]),
    );

    const signings = calls('codesign', '--sign', '-');
    const signed = signings.map((args) => relative(app, String(args.at(-1))));
    expect(signed).toEqual(expect.arrayContaining(programs));
    expect(signed.at(-1), 'the bundle itself, last').toBe('');
    for (const args of signings) {
      expect(args).toContain('runtime');
      // Under the hardened runtime, an app of no team cannot start without these.
      const entitlements = join(ROOT, args[args.indexOf('--entitlements') + 1]);
      expect(await parsePlistFile(entitlements)).toMatchObject({
        'com.apple.security.cs.allow-jit': true,
        'com.apple.security.cs.disable-library-validation': true,
      });
    }
    expect(calls('xcrun')).toEqual([]);
  });

  test("a release's bundle is signed with the certificate, notarised and stapled", async () => {
    const { app, calls } = await buildBundle('x64', {
      CSC_LINK: Buffer.alloc(3000).toString('base64'),
      CSC_KEY_PASSWORD: 'corner table',
      APPLE_ID: 'marge@example.org',
      APPLE_APP_SPECIFIC_PASSWORD: 'since 1962',
      APPLE_TEAM_ID: 'AB12CD34EF',
    });
    const signings = calls('codesign', '--sign');
    expect(new Set(signings.map(([, identity]) => identity))).toEqual(new Set([CERTIFICATE]));
    expect(calls('xcrun', 'notarytool', 'submit')).toEqual([
      expect.arrayContaining(['AB12CD34EF']),
    ]);
    expect(calls('xcrun', 'stapler', 'staple')).toEqual([expect.arrayContaining([basename(app)])]);
  });
});

test.describe('Linux on arm64', () => {
  let out: string;
  test.beforeAll(async () => void (out = await build('--arch', 'arm64')));

  test('the .deb and the .rpm are for that processor, with its own SQLite', async () => {
    const deb = join(out, `shut-the-box_${packageVersion()}_arm64.deb`);
    expect(run('dpkg-deb', ['--field', deb, 'Architecture'])).toBe('arm64\n');
    run('dpkg-deb', ['--extract', deb, join(out, 'deb')]);
    await expectGame(join(out, 'deb/usr/lib/shut-the-box/resources'), 'linux-arm64');

    const rpm = join(out, `shut-the-box-${packageVersion()}-1.aarch64.rpm`);
    const query = ['--dbpath', join(out, 'rpmdb'), '--query', '--package', rpm];
    expect(run('rpm', [...query, '--queryformat=%{ARCH}'])).toBe('aarch64');
    expect(run('rpm', [...query, '--list'])).toContain('/linux-arm64.node\n');
  });

  test('the AppImage starts through our launcher, with the sandbox on', async () => {
    const image = join(out, 'image');
    run('unsquashfs', ['-d', image, join(out, `shut-the-box-${VERSION}-linux-arm64.AppImage`)]);
    await expectGame(join(image, 'resources'), 'linux-arm64');
    await expectFuses(join(image, 'shut-the-box'));
    expect(readFileSync(join(image, 'AppRun'), 'utf8')).toBe(
      readFileSync(join(ROOT, 'packaging/linux/launch.sh'), 'utf8'),
    );
    const entry = readFileSync(join(image, MANIFEST.desktopName), 'utf8').split('\n');
    expect(entry).toContain('Exec=AppRun %U');
    for (const pair of Object.entries(desktopWords())) expect(entry).toContain(pair.join('='));
    expect(filesIn(join(image, 'usr/share/metainfo'))).toHaveLength(1);
    expectLanguagePacks(join(image, 'locales'));
  });
});
