import { findIdentity } from 'app-builder-lib/out/codeSign/macCodeSign.js';
import { describe, expect, test } from 'vitest';
import { planBuilds } from '../../scripts/package/plan.mjs';
import { signing } from '../../scripts/package/signing.mjs';

describe('what gets built', () => {
  const plan = (platform: NodeJS.Platform, ...args: string[]) =>
    planBuilds(args, platform).map(({ target, arch }) => `${target} ${arch}`);

  test("is all of this system's installers, for both architectures", () => {
    expect(plan('win32')).toEqual(['nsis x64', 'zip x64', 'nsis arm64', 'zip arm64']);
    expect(plan('darwin')).toEqual(['dmg x64', 'dmg arm64']);
  });

  test('or only what is named', () => {
    expect(plan('linux', 'deb', '--arch', 'arm64')).toEqual(['deb arm64']);
  });

  test('is never one that needs another system, or an unknown one', () => {
    expect(() => plan('linux', 'dmg')).toThrow(
      'builds nsis, zip, deb, rpm, AppImage, dir, not "dmg"',
    );
    expect(() => plan('win32', 'rpm')).toThrow('builds nsis, zip, dir, not "rpm"');
    expect(() => plan('win32', '--arch', 'ia32')).toThrow('builds x64, arm64, not "ia32"');
    expect(() => plan('linux', '--fast')).toThrow('Usage: npm run package');
    expect(() => plan('freebsd')).toThrow('no installers for freebsd');
  });
});

test('a certificate may be named as the keychain shows it, which the builder itself refuses', () => {
  const CSC_NAME = 'Developer ID Application: Marge (AB12CD34EF)';
  expect(() => findIdentity('Developer ID Application', CSC_NAME)).toThrow('remove prefix');
  for (const name of [CSC_NAME, 'Marge (AB12CD34EF)']) {
    const { args, env } = signing('darwin', { CSC_NAME: name });
    expect(args).toContain('-c.mac.identity=Marge (AB12CD34EF)');
    expect(env.CSC_NAME).toBe('Marge (AB12CD34EF)');
  }
});
