// What can be tried on Linux of the parts that only Windows uses.
import { spawnSync } from 'node:child_process';
import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { hashCommand } from '../../renderer/services/system.ts';
import { cached } from '../../scripts/setup/cache.mjs';
import { unpackFromConda } from '../../scripts/setup/conda.mjs';
import { ensurePrograms } from '../../scripts/setup/linux.mjs';
import { ROOT } from '../../scripts/setup/run.mjs';
import { ensureWine, withWinePrefix } from '../../scripts/setup/wine.mjs';
import { sealOf } from '../../shared/rules/box-code.ts';
import { AWKWARD_CODE } from '../shared/awkward-code.ts';
import { makeScratch, removeScratch, run } from './support/commands.ts';

test.skip(process.platform !== 'linux' || process.arch !== 'x64', 'It needs Linux on x64');

const POWERSHELL = {
  spec: 'powershell=7.6.6',
  platform: 'linux-64',
  build: 'hfc2019e_0',
  sha256: '16d4f1c76bfb085a4671962883d5e0758d6e7bc89dfe5aeac6ca3d7382d1c763',
};

/** Does what the builder's script does before our hook. That one is 32-bit, and needs real plug-ins. */
const INSTALLER = String.raw`
  Target amd64-unicode
  OutFile hooked.exe
  SilentInstall silent
  RequestExecutionLevel user
  InstallDir "$LOCALAPPDATA\Programs\shut-the-box"
  !define APP_INSTALLER_STORE_FILE "shut-the-box-updater\installer.exe"
  !include hooks.nsh
  Section
    CreateDirectory $INSTDIR
    CreateDirectory "$LOCALAPPDATA\shut-the-box-updater"
    CopyFiles /SILENT $EXEPATH "$LOCALAPPDATA\shut-the-box-updater\installer.exe"
    IfErrors 0 +2
      Abort
    !insertmacro customInstall
  SectionEnd`;

let scratch: string;
test.beforeEach(() => void (scratch = makeScratch()));
test.afterEach(() => removeScratch(scratch));

test('under Wine the hook asks for the sandbox’s access, and leaves no installer', async () => {
  ensureWine();
  ensurePrograms({ makensis: ['nsis'] });
  writeFileSync(join(scratch, 'hooked.nsi'), INSTALLER);
  copyFileSync(join(ROOT, 'packaging/windows/hooks.nsh'), join(scratch, 'hooks.nsh'));
  run('makensis', ['-WX', '-NOCD', 'hooked.nsi'], { cwd: scratch });
  const setup = join(scratch, 'hooked.exe');
  await withWinePrefix(async (env) => {
    // Wine's icacls does nothing, but its log shows how it was started.
    const { status, stderr } = spawnSync('wine', [setup], {
      env: { ...env, WINEDEBUG: '-all,+process' },
      encoding: 'utf8',
    });
    expect(status).toBe(0);
    expect(stderr).toMatch(
      /icacls\.exe\\" \\"C:[^"]+Programs\\\\shut-the-box\\" \/grant \*S-1-15-2-2:\(OI\)\(CI\)\(RX\)/,
    );
    const users = join(String(env.WINEPREFIX), 'drive_c/users');
    const [user] = readdirSync(users).filter((name) => name !== 'Public');
    const local = readdirSync(join(users, user, 'AppData/Local'));
    expect(local).toContain('Programs');
    expect(local).not.toContain('shut-the-box-updater');
  });
});

test('the command for checking the dice prints the seal in PowerShell', () => {
  const prefix = cached('powershell-7.6.6', (folder) => unpackFromConda(POWERSHELL, folder));
  const command = ['-NoProfile', '-Command', hashCommand('windows', AWKWARD_CODE)];
  const env = {
    HOME: scratch,
    LANG: 'C.UTF-8',
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    POWERSHELL_UPDATECHECK: 'Off',
  };
  expect(run(join(prefix, 'bin/pwsh'), command, { env })).toBe(`${sealOf(AWKWARD_CODE)}\n`);
});
