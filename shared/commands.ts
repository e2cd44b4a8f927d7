// The one list of commands. It feeds the menu, the table's keys and the help page.
// Their names in the menu are in locales/en/desktop/menu.ftl.

interface CommandSpec {
  /** The menu's shortcut, which works on every screen. */
  readonly accelerator?: string;
  /** Other shortcuts that people try, which the menu does not show. */
  readonly aliases?: readonly string[];
  /** A plain letter that works at the table. */
  readonly key?: string;
  /** A shortcut that only the table reads, since a text field has its own use for it. */
  readonly chord?: `CmdOrCtrl+${string}`;
}

const SPECS = {
  'new-solo': { accelerator: 'CmdOrCtrl+N' },
  'new-match': { accelerator: 'CmdOrCtrl+Shift+N' },
  cup: {},
  'more-ways': {},
  'export-workbook': {},
  'export-rounds': {},
  'back-up': {},
  'import-backup': {},
  'roll-two': { key: 'R' },
  'roll-one': { key: 'D' },
  'take-back': { chord: 'CmdOrCtrl+Z' },
  hint: { key: 'H' },
  odds: { key: 'O' },
  seal: {},
  mute: { accelerator: 'CmdOrCtrl+Shift+M', key: 'M' },
  home: { accelerator: 'CmdOrCtrl+1' },
  statistics: { accelerator: 'CmdOrCtrl+2' },
  practice: { accelerator: 'CmdOrCtrl+3' },
  puzzle: {},
  calendar: {},
  settings: { accelerator: 'CmdOrCtrl+,' },
  'zoom-in': { accelerator: 'CmdOrCtrl+=', aliases: ['CmdOrCtrl+Plus'] },
  'zoom-out': { accelerator: 'CmdOrCtrl+-' },
  'zoom-reset': { accelerator: 'CmdOrCtrl+0' },
  'big-and-plain': {},
  help: { accelerator: 'F1' },
} as const;

export type Command = keyof typeof SPECS;
export const COMMANDS: Readonly<Record<Command, CommandSpec>> = SPECS;

/** Those that have a shortcut, and so a line on the help page. */
export type KeyedCommand = {
  [Name in Command]: keyof (typeof SPECS)[Name] extends never ? never : Name;
}[Command];

/** These mean something only at a box. The menu greys those that the screen on show has no use for. */
export const TABLE_COMMANDS = [
  'roll-two',
  'roll-one',
  'take-back',
  'hint',
  'odds',
  'seal',
] as const;

export type TableCommand = (typeof TABLE_COMMANDS)[number];

export function commandForKey(letter: string): Command | undefined {
  return (Object.keys(COMMANDS) as Command[]).find((command) => COMMANDS[command].key === letter);
}

/** The box's other keys, by `KeyboardEvent.key`. They are in no menu. */
export const BOX_KEYS = {
  next: [' ', 'Enter'],
  clear: ['Escape'],
  undo: ['Backspace'],
  describe: ['S'],
  stuck: ['X'],
} as const satisfies Record<string, readonly string[]>;
export type BoxKeyName = keyof typeof BOX_KEYS;

/** The keys that follow 9, by their place in the top row and on the number pad. */
export const HIGH_TILE_KEYS = [
  { tile: 10, codes: ['Digit0', 'Numpad0'] },
  { tile: 11, codes: ['Minus', 'NumpadSubtract'] },
  { tile: 12, codes: ['Equal', 'NumpadAdd'] },
] as const;

/** With Alt. The page reads it itself, since in a text field on macOS it moves by a word. */
export const BACK_KEY = 'ArrowLeft';

/** Opens the menus on Windows and Linux, where a tap on Alt does not. */
export const MENU_KEY = 'F10';
