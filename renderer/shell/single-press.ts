// A double click or a held key is one press: its echo must not hit whatever took the button's place.
import { ECHO_MS } from '../services/play/pace.ts';

function buttonIn(event: Event): HTMLButtonElement | undefined {
  return event.composedPath().find((target) => target instanceof HTMLButtonElement);
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Buttons marked `data-repeats`, such as tiles and steppers, may be pressed as fast as one likes. */
export function ignoreRepeatedPresses(): void {
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => window.addEventListener(type, listener, { capture: true });
  /** When the mouse last went down on a button that acts once. */
  let pressedAt = -Infinity;
  let isEcho = false;

  listen('mousedown', (event) => {
    isEcho = event.detail > 1 && event.timeStamp - pressedAt < ECHO_MS;
    // Left alone, it would take the focus from the screen that the first click opened.
    if (isEcho) return swallow(event);
    pressedAt =
      buttonIn(event)?.hasAttribute('data-repeats') === false ? event.timeStamp : -Infinity;
  });
  listen('click', (event) => {
    if (isEcho && event.detail > 1) swallow(event);
  });
  listen('keydown', (event) => {
    const isPress = event.key === 'Enter' || (event.key === ' ' && buttonIn(event) !== undefined);
    if (event.repeat && isPress) swallow(event);
  });
}
