import type { MenuItemConstructorOptions as Item } from 'electron';
import { COMMANDS, type Command } from '../shared/commands.ts';

const LINE: Item = { type: 'separator' };

export interface MenuOptions {
  readonly platform: NodeJS.Platform;
  readonly withDevTools: boolean;
  readonly send: (command: Command) => void;
}

export function menuTemplate({ platform, withDevTools, send }: MenuOptions): Item[] {
  const isMac = platform === 'darwin';
  const onMac = (...items: Item[]): Item[] => (isMac ? items : []);
  const elsewhere = (...items: Item[]): Item[] => (isMac ? [] : items);
  /** Windows and Linux mark a menu's Alt key with an ampersand. */
  const title = (text: string): string => (isMac ? text : `&${text}`);

  function item(command: Command): Item {
    const { label, accelerator, key } = COMMANDS[command];
    // The table reads plain letters itself. macOS would take them from text fields if it knew them.
    const shortcut =
      key && !isMac ? { accelerator: key, registerAccelerator: false } : { accelerator };
    return { id: command, label, ...shortcut, click: () => send(command) };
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
        ...(['roll-two', 'roll-one', 'hint', 'odds'] as const).map(item),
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
        ...(['home', 'statistics', 'practice'] as const).map(item),
        LINE,
        ...(['zoom-in', 'zoom-out', 'zoom-reset'] as const).map(item),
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
      submenu: [item('help'), ...elsewhere(LINE, { role: 'about' })],
    },
  ];
}
