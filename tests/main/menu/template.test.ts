import { afterEach, describe, expect, test } from 'vitest';
import { menuTemplate } from '../../../main/menu/template.ts';
import { COMMANDS } from '../../../shared/commands.ts';
import { LANGUAGES, type Language } from '../../../shared/language/languages.ts';
import { t } from '../../../shared/language/translate.ts';
import { speak } from '../../catalogues.ts';

afterEach(() => speak('en'));

const menuFor = (platform, send = (_command) => {}) =>
  menuTemplate({ platform, withDevTools: false, send, showAbout() {} });
const itemsOf = (menus) => menus.flatMap((menu) => [menu, ...itemsOf(menu.submenu ?? [])]);
const rolesOf = (menus) => itemsOf(menus).flatMap(({ role }) => role ?? []);

test.each(['darwin', 'win32', 'linux'])(
  'on %s every command is in the menu once, and sends itself',
  (platform) => {
    const sent = [];
    const menus = menuFor(platform, (command) => sent.push(command));
    for (const item of itemsOf(menus)) item.click?.();
    expect(sent).toHaveLength(Object.keys(COMMANDS).length);
    expect(new Set(sent)).toEqual(new Set(Object.keys(COMMANDS)));
    expect(rolesOf(menus)).toEqual(
      expect.arrayContaining(['editMenu', 'quit', 'togglefullscreen']),
    );
    expect(itemsOf(menus).filter(({ id, role }) => (id ?? role) === 'about')).toHaveLength(1);
    expect(rolesOf(menus)).not.toContain('toggleDevTools');
  },
);

test('macOS has About, Settings and Quit in the app’s own menu, and a Window menu', () => {
  const menus = menuFor('darwin');
  expect(rolesOf([menus[0]])).toEqual(expect.arrayContaining(['appMenu', 'about', 'quit']));
  expect(itemsOf([menus[0]]).map(({ id }) => id)).toContain('settings');
  expect(rolesOf(menus)).toContain('windowMenu');
});

test.each(['darwin', 'win32', 'linux'])(
  'on %s no plain letter is taken from text fields',
  (platform) => {
    const letters = itemsOf(menuFor(platform)).filter(
      ({ accelerator }) => accelerator?.length === 1,
    );
    // macOS ignores registerAccelerator, so it must not be given the letters at all.
    expect(letters.map(({ registerAccelerator }) => registerAccelerator)).toEqual(
      platform === 'darwin' ? [] : Array(4).fill(false),
    );
  },
);

test.each(['darwin', 'win32', 'linux'])('on %s no label is left to Electron', (platform) => {
  const items = itemsOf(menuFor(platform));
  // The app's own menu bears its name.
  const unnamed = items.filter(({ label, type }) => !label && type !== 'separator');
  expect(unnamed.map(({ role }) => role)).toEqual(platform === 'darwin' ? ['appMenu'] : []);
  expect(items.filter(({ role, submenu }) => role?.endsWith('Menu') && !submenu)).toEqual([]);
});

describe.each(Object.keys(LANGUAGES) as Language[])('in %s', (language) => {
  test('each menu has an Alt key of its own, except on macOS', () => {
    speak(language);
    const keys = menuFor('linux').map(({ label }) => /&([a-z])/i.exec(label)?.[1].toLowerCase());
    expect(new Set(keys.filter(Boolean)).size).toBe(4);
    expect(itemsOf(menuFor('darwin')).filter(({ label }) => label?.includes('&'))).toEqual([]);
  });

  test('the names that the menu’s dialogs suggest suit every file system', () => {
    speak(language);
    for (const holds of ['rounds', 'backup', 'picture'] as const)
      expect(t(`file-name-${holds}`, { date: '2026' })).toMatch(/^[\p{L}-]*2026[\p{L}-]*$/u);
  });
});
