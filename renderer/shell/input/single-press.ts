// A bounce or a held key is one press: it must not undo itself, or hit what took the button's place.
import { isTyping } from '../../components/box/keys.ts';
import type { Presses } from '../../services/input/presses.ts';
import { closestTo, isOn, listenFirst, mayRepeat } from './events.ts';

const CONTROL = 'button, summary, select, label, input:not([type="text"])';

/** Systems see a double click only within two pixels. A hand that shakes goes further. */
const SHAKE = { over: 2, upTo: 10 };

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Typing, and the keys that move about, may be as quick as they like. */
function actsOnce(event: KeyboardEvent): boolean {
  if (event.key === 'Enter' || event.key === 'Escape') return true;
  const isCharacter = event.key.length === 1 || /^(?:Numpad|Equal)/.test(event.code);
  return isCharacter && !isTyping(event);
}

export function ignoreKeyBounces(presses: Presses): void {
  listenFirst('keydown', (event) => {
    const { key, code, timeStamp } = event;
    const isPress = key === 'Enter' || (key === ' ' && isOn(event, CONTROL));
    if (event.repeat) {
      if (isPress || key === 'Escape') swallow(event);
    } else if (!actsOnce(event) || (isPress && mayRepeat(event))) presses.forget();
    else if (!presses.press(code || key, timeStamp)) swallow(event);
  });
  listenFirst('keyup', ({ code, timeStamp }) => presses.release(code, timeStamp));
}

interface Click {
  readonly x: number;
  readonly y: number;
  readonly control: Element | undefined;
  /** Where the control then stood. */
  readonly middle: string | undefined;
}

function clickOf(event: MouseEvent): Click {
  const control = closestTo(event, CONTROL);
  const box = control?.getBoundingClientRect();
  const middle = box && [box.left + box.right, box.top + box.bottom].map(Math.round).join();
  return { x: event.clientX, y: event.clientY, control, middle };
}

/** It crossed to another control, or followed one that moved. What replaced one has not yet been seen. */
function wasAimed(last: Click, { control, middle }: Click): boolean {
  return (
    last.control?.isConnected !== false && (last.control !== control || last.middle !== middle)
  );
}

function hasOnlyShaken(last: Click | undefined, click: Click): boolean {
  if (!last || wasAimed(last, click)) return false;
  const distance = Math.max(Math.abs(click.x - last.x), Math.abs(click.y - last.y));
  return distance > SHAKE.over && distance <= SHAKE.upTo;
}

export function ignoreMouseBounces(presses: Presses): void {
  let isFinger = false;
  let isBounce = false;
  let last: Click | undefined;

  listenFirst('pointerdown', ({ pointerType }) => {
    isFinger = pointerType === 'touch';
    isBounce = false;
  });
  listenFirst('mousedown', (event) => {
    if (isFinger) return;
    const click = clickOf(event);
    // The system says whether this is the same spot, by the player's own setting for a double click.
    if (event.detail < 2 && !hasOnlyShaken(last, click)) presses.forget();
    isBounce = !presses.press('mouse', event.timeStamp);
    if (!isBounce) {
      last = click;
      if (mayRepeat(event)) presses.forget();
    }
    // It would take the focus from the screen that the first click opened. On text, it selects a word.
    else if (last?.control) swallow(event);
  });
  listenFirst('mouseup', ({ timeStamp }) => presses.release('mouse', timeStamp));
  listenFirst('click', (event) => {
    // A click made by a key has no count.
    if (isBounce && event.detail > 0) swallow(event);
  });
}
