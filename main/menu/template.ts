import type { MenuItemConstructorOptions as Item } from 'electron';
import { COMMANDS, TABLE_COMMANDS, type Command } from '../../shared/commands.ts';
import { t } from '../../shared/language/translate.ts';
import { editItems, LINE, role } from './roles.ts';

const SWITCHES: readonly Command[] = ['mute', 'odds', 'big-and-plain'];

export interface MenuOptions {
  readonly platform: NodeJS.Platform;
  readonly withDevTools: boolean;
  readonly send: (command: Command) => void;
  readonly showAbout: () => void;
}

export function menuTemplate({ platform, withDevTools, send, showAbout }: MenuOptions): Item[] {
  const isMac = platform === 'darwin';
  const onMac = (...items: Item[]): Item[] => (isMac ? items : []);
  const elsewhere = (...items: Item[]): Item[] => (isMac ? [] : items);
  /** Windows and Linux mark a menu's Alt key with an ampersand. */
  const title = (menu: 'game' | 'edit' | 'view' | 'help'): string =>
    t(`menu-title-${menu}`).replace('&', isMac ? '' : '&');
  const system = isMac ? 'mac' : platform === 'win32' ? 'windows' : 'linux';
  const quit: Item = { role: 'quit', label: t(`menu-quit-${system}`) };

  function item(command: Command): Item {
    const label = t(`menu-command-${command}`);
    const { accelerator, chord, key = chord } = COMMANDS[command];
    // The table reads its own keys. macOS would take them from text fields if it knew them.
    const shortcut =
      key && !accelerator && !isMac
        ? { accelerator: key, registerAccelerator: false }
        : { accelerator };
    const type = SWITCHES.includes(command) ? 'checkbox' : 'normal';
    return { id: command, label, type, ...shortcut, click: () => send(command) };
  }

  return [
    ...onMac({
      role: 'appMenu',
      submenu: [
        { role: 'about', label: t('menu-about') },
        LINE,
        item('settings'),
        LINE,
        role('services'),
        LINE,
        role('hide'),
        role('hideOthers'),
        role('unhide'),
        LINE,
        quit,
      ],
    }),
    {
      label: title('game'),
      submenu: [
        ...(['new-solo', 'new-match', 'more-ways', 'cup'] as const).map(item),
        LINE,
        ...TABLE_COMMANDS.map((command) => ({ ...item(command), enabled: false })),
        LINE,
        ...(['export-workbook', 'export-rounds', 'back-up', 'import-backup'] as const).map(item),
        LINE,
        ...elsewhere(item('settings'), LINE, quit),
        ...onMac(role('close')),
      ],
    },
    { role: 'editMenu', label: title('edit'), submenu: editItems(isMac) },
    {
      label: title('view'),
      submenu: [
        ...(['home', 'statistics', 'practice', 'puzzle', 'calendar'] as const).map(item),
        LINE,
        ...(['zoom-in', 'zoom-out', 'zoom-reset', 'big-and-plain'] as const).map(item),
        LINE,
        item('mute'),
        role('togglefullscreen'),
        ...(withDevTools ? [LINE, role('toggleDevTools')] : []),
      ],
    },
    ...onMac({
      ...role('windowMenu'),
      submenu: [role('minimize'), role('zoom'), LINE, role('front')],
    }),
    {
      role: 'help',
      label: title('help'),
      submenu: [
        item('help'),
        ...elsewhere(LINE, { id: 'about', label: t('menu-about'), click: showAbout }),
      ],
    },
  ];
}
