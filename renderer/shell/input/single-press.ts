// A bounce or a held key is one press: it must not undo itself, or hit what took the button's place.
import { isTyping } from '../../components/box/keys.ts';
import type { Presses } from '../../services/input/presses.ts';
import { isOn, listenFirst, mayRepeat } from './events.ts';

const CONTROL = 'button, summary, select, label, input:not([type="text"])';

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

export function ignoreMouseBounces(presses: Presses): void {
  let isFinger = false;
  let isBounce = false;
  let wasOnControl = false;

  listenFirst('pointerdown', ({ pointerType }) => {
    isFinger = pointerType === 'touch';
    isBounce = false;
  });
  listenFirst('mousedown', (event) => {
    if (isFinger) return;
    // The system says whether this is the same spot, by the player's own setting for a double click.
    if (event.detail < 2) presses.forget();
    isBounce = !presses.press('mouse', event.timeStamp);
    if (!isBounce) {
      wasOnControl = isOn(event, CONTROL);
      if (mayRepeat(event)) presses.forget();
    }
    // It would take the focus from the screen that the first click opened. On text, it selects a word.
    else if (wasOnControl) swallow(event);
  });
  listenFirst('mouseup', ({ timeStamp }) => presses.release('mouse', timeStamp));
  listenFirst('click', (event) => {
    if (isBounce && event.detail > 1) swallow(event);
  });
}
