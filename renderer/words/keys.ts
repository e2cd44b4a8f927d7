// What each key does, for the help page.
import type { BoxKeyName, KeyedCommand } from '../../shared/commands.ts';

export const KEYS = {
  heading: 'Keys',
  atTable: 'At the table',
  anywhere: 'Anywhere',
  digits: 'Pick a tile or put it back; enter the face of a real die',
  highTile: (tile: number): string => `Tile ${tile}`,
  atHome: 'On Home',
  move: 'Move about',
  paste: 'Paste a friend’s challenge or reply',
  back: 'Back',
  menus: 'Open the menus',
};

export const GAMEPAD = {
  heading: 'With a gamepad',
  uses: [
    [['D-pad', 'Left stick'], 'Move about'],
    [['A'], 'Press the button or tile that has the ring'],
    [['X'], 'The next thing: roll, shut, hurry Marge, next round'],
    [['Y'], 'Roll one die'],
    [['B'], 'Clear the selection, close a dialog, or go back'],
    [['LB', 'RB', 'Right stick'], 'Scroll'],
    [['Start'], 'Settings'],
  ],
} as const;

/** What is printed on the keys that are not named by their character. */
export const KEY_CAPS: Readonly<Record<string, string>> = {
  ' ': 'Space',
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
};

export const BOX_KEY_USES: Readonly<Record<BoxKeyName, string>> = {
  next: 'The next thing: roll, shut, hurry Marge, next round',
  clear: 'Clear the selection',
  undo: 'Rub out an entered face',
  describe: 'Read out the table and the score, to a screen reader',
  stuck: 'Say that you are stuck, when you do your own sums',
};

export const COMMAND_USES: Readonly<Record<KeyedCommand, string>> = {
  'new-solo': 'New Solo game',
  'new-match': 'New match against Marge',
  'roll-two': 'Roll two dice',
  'roll-one': 'Roll one die',
  'take-back': 'Take back the latest roll of your own dice',
  hint: 'Hint',
  odds: 'Live odds',
  mute: 'Mute',
  home: 'Home',
  statistics: 'Statistics',
  practice: 'Practice',
  settings: 'Settings',
  'zoom-in': 'Zoom in',
  'zoom-out': 'Zoom out',
  'zoom-reset': 'Actual size',
  help: 'How to play',
};
