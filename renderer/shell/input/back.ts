// The ways back that work on every screen.
import { BACK_KEY } from '../../../shared/commands.ts';
import { isTyping } from '../../components/box/keys.ts';
import type { Services } from '../../services/index.ts';

const MOUSE_BACK_BUTTON = 3;

export function listenForBack({ dialogs, navigation }: Services): void {
  function goBack(event: Event): void {
    event.preventDefault();
    if (!dialogs.any) void navigation.back();
  }
  window.addEventListener('keydown', (event) => {
    const isAltAlone = event.altKey && !event.ctrlKey && !event.metaKey && !event.shiftKey;
    if (isAltAlone && event.key === BACK_KEY && !event.repeat && !isTyping(event)) goBack(event);
  });
  window.addEventListener('mouseup', (event) => {
    if (event.button === MOUSE_BACK_BUTTON) goBack(event);
  });
}
