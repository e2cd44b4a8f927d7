import type { MenuItemConstructorOptions as Item } from 'electron';
import { COMMANDS, TABLE_COMMANDS, type Command } from '../../shared/commands.ts';

const LINE: Item = { type: 'separator' };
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
  const title = (text: string): string => (isMac ? text : `&${text}`);

  function item(command: Command): Item {
    const { label, accelerator, chord, key = chord } = COMMANDS[command];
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
        { role: 'about' },
        LINE,
        item('settings'),
        LINE,
        { role: 'services' },
        LINE,
        { role: 'hide' },
        { role: 'hideOthers' },
        { role: 'unhide' },
        LINE,
        { role: 'quit' },
      ],
    }),
    {
      label: title('Game'),
      submenu: [
        ...(['new-solo', 'new-match', 'more-ways'] as const).map(item),
        LINE,
        ...TABLE_COMMANDS.map(item),
        LINE,
        ...(['export-workbook', 'export-rounds', 'back-up', 'import-backup'] as const).map(item),
        LINE,
        ...elsewhere(item('settings'), LINE, { role: 'quit' }),
        ...onMac({ role: 'close' }),
      ],
    },
    // Without these roles, copy and paste do not work in text fields on macOS.
    { role: 'editMenu', label: title('Edit') },
    {
      label: title('View'),
      submenu: [
        ...(['home', 'statistics', 'practice', 'puzzle', 'calendar'] as const).map(item),
        LINE,
        ...(['zoom-in', 'zoom-out', 'zoom-reset', 'big-and-plain'] as const).map(item),
        LINE,
        item('mute'),
        { role: 'togglefullscreen' },
        ...(withDevTools ? [LINE, { role: 'toggleDevTools' } as const] : []),
      ],
    },
    ...onMac({ role: 'windowMenu' }),
    {
      role: 'help',
      label: title('Help'),
      submenu: [
        item('help'),
        ...elsewhere(LINE, { id: 'about', label: 'About Shut the Box', click: showAbout }),
      ],
    },
  ];
}
