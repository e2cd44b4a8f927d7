// The keys of the box. The character typed decides where it is a digit or a letter, and otherwise
// the key's place does, so that AZERTY needs no Shift.
import {
  BOX_KEYS,
  commandForKey,
  COMMANDS,
  HIGH_TILE_KEYS,
  type BoxKeyName,
  type Command,
} from '../../../shared/commands.ts';
import { systemOf } from '../../services/system.ts';

export type BoxKey =
  | { readonly kind: 'number'; readonly number: number }
  | { readonly kind: 'command'; readonly command: Command }
  | { readonly kind: BoxKeyName };

/** For `mousedown`: a click leaves the focus where it is, so that Space still does the next thing. */
export function keepFocus(event: Event): void {
  event.preventDefault();
}

export function isTyping(event: Event): boolean {
  const [target] = event.composedPath();
  return target instanceof HTMLInputElement && target.type === 'text';
}

function numberOf({ key, code }: KeyboardEvent): number | undefined {
  const place = /^\d$/.test(key) ? `Digit${key}` : code;
  const digit = /^(?:Digit|Numpad)([1-9])$/.exec(place)?.[1];
  if (digit) return Number(digit);
  return HIGH_TILE_KEYS.find(({ codes }) => codes.some((each) => each === place))?.tile;
}

function letterOf({ key, code }: KeyboardEvent): string {
  // Layouts with no Latin letters fall back on the key's place.
  return /^\p{ASCII}+$/u.test(key) ? key.toUpperCase() : code.replace('Key', '');
}

/** Space and Enter belong to a focused button, except that Enter on a tile may finish the move. */
function isNext(event: KeyboardEvent, isMoveComplete: boolean): boolean {
  const [target] = event.composedPath();
  if (!(target instanceof HTMLElement) || !target.matches('button, summary, input, select'))
    return true;
  if (target.hasAttribute('data-next')) return true;
  if (!target.classList.contains('tile')) return false;
  return target.ariaDisabled === 'true' || (event.key === 'Enter' && isMoveComplete);
}

function meaningOf(event: KeyboardEvent, isMoveComplete: boolean): BoxKey | undefined {
  const number = numberOf(event);
  if (number) return { kind: 'number', number };
  const kind = (Object.keys(BOX_KEYS) as BoxKeyName[]).find((name) =>
    BOX_KEYS[name].some((key) => key === event.key || key === letterOf(event)),
  );
  if (kind) return kind !== 'next' || isNext(event, isMoveComplete) ? { kind } : undefined;
  const command = commandForKey(letterOf(event));
  return command && { kind: 'command', command };
}

/** Claiming it keeps it from the Edit menu, which is offered only what the page leaves. */
function chordOf(event: KeyboardEvent): BoxKey | undefined {
  const isMac = systemOf(navigator.userAgent) === 'macos';
  if (event.shiftKey || event.metaKey !== isMac || event.ctrlKey === isMac) return undefined;
  const command = (Object.keys(COMMANDS) as Command[]).find(
    (each) => COMMANDS[each].chord === `CmdOrCtrl+${letterOf(event)}`,
  );
  return command && { kind: 'command', command };
}

/** Claims a key press that means something at the box. A held key counts once. */
export function readBoxKey(event: KeyboardEvent, isMoveComplete: boolean): BoxKey | undefined {
  if (event.altKey || isTyping(event)) return undefined;
  const key = event.ctrlKey || event.metaKey ? chordOf(event) : meaningOf(event, isMoveComplete);
  if (key) event.preventDefault();
  return event.repeat ? undefined : key;
}
