import { afterFirstPaint } from '../../components/element/first-paint.ts';
import { focusedElement, showFocus } from '../../components/controls/focus-towards.ts';
import type { Services } from '../../services/index.ts';
import { Gamepads, type PadAction } from '../../services/input/gamepads.ts';
import { listenFirst } from './events.ts';
import { PAD_ACTIONS } from './pad-actions.ts';

const ACTS_ONCE: readonly PadAction[] = ['press', 'next', 'one-die', 'back', 'settings'];
/**
 * While a page so much as listens for a pad, Chromium looks for one 250 times a second, at a cost of
 * 2% of a core. So until one has been seen, it listens only for this long after a sign of the player.
 */
const LISTEN_MS = 15_000;

/** It is read only while one is connected and the window is in front. */
export function listenToGamepads(services: Services): void {
  const { clock, presses } = services;
  /** Whether the pad was the last thing touched. With no pointer to follow, the focus must show. */
  let isInHand = false;
  let hasSeenPad = false;
  let cancelSleep: (() => void) | undefined;

  const pads = new Gamepads(clock, () => navigator.getGamepads(), {
    onPress(action) {
      const wasPlain = isInHand || focusedElement()?.matches(':focus-visible');
      isInHand = true;
      // Nothing is pressed that the player could not see was chosen.
      if (action === 'press' && !wasPlain) return;
      const repeats = action === 'press' && focusedElement()?.hasAttribute('data-repeats');
      if (repeats || !ACTS_ONCE.includes(action)) presses.forget();
      if (presses.press(action, performance.now())) PAD_ACTIONS[action](services);
    },
    onRelease: (action) => presses.release(action, performance.now()),
    onPoll() {
      hasSeenPad = true;
      stayAwake();
      if (isInHand) showFocus();
    },
  });

  function onConnect(): void {
    isInHand = true;
    pads.start();
  }

  function sleep(): void {
    cancelSleep?.();
    pads.stop();
    window.removeEventListener('gamepadconnected', onConnect);
  }

  function stayAwake(): void {
    cancelSleep?.();
    cancelSleep = hasSeenPad ? undefined : clock.after(LISTEN_MS, sleep);
    window.addEventListener('gamepadconnected', onConnect);
  }

  function wake(): void {
    if (document.hasFocus()) stayAwake();
  }

  for (const type of ['pointerdown', 'keydown'] as const)
    listenFirst(type, () => (isInHand = false));
  for (const type of ['pointermove', 'pointerdown', 'keydown'] as const) listenFirst(type, wake);
  afterFirstPaint(wake);
  window.addEventListener('blur', sleep);
  window.addEventListener('focus', () => {
    stayAwake();
    pads.start();
  });
}
