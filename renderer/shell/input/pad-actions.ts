// What a gamepad's buttons do. They work the same controls as the keys, so no screen knows of the pad.
import { BOX_KEYS, COMMANDS } from '../../../shared/commands.ts';
import {
  focusedElement,
  focusFirst,
  focusTowards,
  type Direction,
} from '../../components/controls/focus-towards.ts';
import type { Services } from '../../services/index.ts';
import type { PadAction } from '../../services/input/gamepads.ts';
import { scrollAround } from './elements.ts';
import { closeList, fillIn, operate, slide } from './operate.ts';

/** Of the height of what is scrolled. */
const SCROLL_STEP = 0.3;

/** Gives whether the page had a use for it. */
function sendKey(key = ''): boolean {
  const init = { key, bubbles: true, composed: true, cancelable: true };
  return !focusedElement()?.dispatchEvent(new KeyboardEvent('keydown', init));
}

function scroll(sign: 1 | -1): void {
  scrollAround(focusedElement() ?? null, ({ clientHeight }) => sign * SCROLL_STEP * clientHeight);
}

function openList(): HTMLSelectElement | null | undefined {
  return focusedElement()?.closest<HTMLSelectElement>('select:open');
}

function move(direction: Direction): void {
  const focused = focusedElement();
  const sign = direction === 'up' || direction === 'left' ? -1 : 1;
  const isAcross = direction === 'left' || direction === 'right';
  const list = openList();
  if (list) {
    const index = focused instanceof HTMLOptionElement ? focused.index : list.selectedIndex;
    list.options[index + sign]?.focus({ focusVisible: true });
  } else if (isAcross && focused instanceof HTMLInputElement && focused.type === 'range')
    slide(focused, sign);
  else if (!focusTowards(direction) && !isAcross) scroll(sign);
}

function pressFocused(): void {
  const focused = focusedElement();
  if (focused instanceof HTMLInputElement) fillIn(focused);
  if (focused) operate(focused);
}

export const PAD_ACTIONS: Readonly<Record<PadAction, (services: Services) => void>> = {
  up: () => move('up'),
  down: () => move('down'),
  left: () => move('left'),
  right: () => move('right'),
  'scroll-up': () => scroll(-1),
  'scroll-down': () => scroll(1),
  press: pressFocused,
  next() {
    if (focusFirst('[data-next]')) pressFocused();
  },
  'one-die': () => void sendKey(COMMANDS['roll-one'].key),
  back({ dialogs, navigation }) {
    const list = openList();
    if (list) closeList(list);
    else if (!sendKey(BOX_KEYS.clear[0]) && !dialogs.any) void navigation.back();
  },
  settings({ dialogs, navigation }) {
    if (navigation.areSettingsOpen || !dialogs.any)
      navigation.showSettings(!navigation.areSettingsOpen);
  },
};
