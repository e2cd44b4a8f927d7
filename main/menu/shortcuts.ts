// Electron matches a shortcut by the key's name on a US keyboard, so Ctrl and + is Ctrl+1 on a
// Czech one. Here the character typed decides, and the key's place only where that means nothing.
import type { Input } from 'electron';
import { COMMANDS, type Command } from '../../shared/commands.ts';

export type Chord = Pick<Input, 'key' | 'code' | 'control' | 'meta' | 'shift' | 'alt'>;

const SIGNS_BY_PLACE: Readonly<Record<string, string>> = {
  Minus: '-',
  Equal: '=',
  Comma: ',',
  Numpad0: '0',
};

function commandWith(keys: string): Command | undefined {
  return (Object.keys(COMMANDS) as Command[]).find((command) => {
    const { accelerator, aliases = [] } = COMMANDS[command];
    return [accelerator, ...aliases].includes(`CmdOrCtrl+${keys}`);
  });
}

export function commandForChord(chord: Chord, platform: NodeJS.Platform): Command | undefined {
  const { key, code, control, meta, shift, alt } = chord;
  const isHeld = platform === 'darwin' ? meta && !control : control && !meta;
  // Windows reports AltGr as Ctrl and Alt.
  if (!isHeld || alt) return undefined;

  const shifted = (keys: string): string => (shift ? `Shift+${keys}` : keys);
  // A Latin letter is never taken for another: on Dvorak, Ctrl+B lies where Ctrl+N does.
  if (/^[a-z]$/i.test(key)) return commandWith(shifted(key.toUpperCase()));
  const place = SIGNS_BY_PLACE[code] ?? code.replace(/^(Key|Digit)/, '');
  // Shift may be what it takes to type a digit or a sign.
  return commandWith(key === '+' ? 'Plus' : key) ?? commandWith(shifted(place));
}

/** Whether holding a shortcut down counts as one press. Zoom and the keys that edit text repeat. */
export function actsOnce({ key, control, meta }: Chord, command: Command | undefined): boolean {
  if (command) return command !== 'zoom-in' && command !== 'zoom-out';
  // The menu's own: F1, F10 and F11, and on macOS Ctrl+Cmd+F.
  return /^F\d+$/.test(key) || (control && meta);
}
