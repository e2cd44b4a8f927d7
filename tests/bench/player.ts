// Plays at the table of a running app, by keyboard.
import { setTimeout as pause } from 'node:timers/promises';
import { t } from '../../shared/language/translate.ts';
import { listTiles, moves, tiles } from '../../shared/rules/tiles.ts';
import type { Running } from './running.ts';

const GLANCE_MS = 25;

let mainPresses = 0;

/** Space and Enter by turns, since one key twice running at this speed would be a bounce. */
function mainKey(): [code: string, key: string] {
  return mainPresses++ % 2 === 0 ? ['Space', ' '] : ['Enter', 'Enter'];
}

function look(app: Running) {
  return app.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const table = document
      .querySelector('app-shell')
      .shadowRoot.querySelector('table-screen')?.shadowRoot;
    const box = table?.querySelector('pub-box')?.shadowRoot;
    const next = table?.querySelector<HTMLElement>('.next');
    return {
      next: next?.innerText,
      isReady: next?.ariaDisabled === 'false',
      roll: Number(box?.querySelector('.total')?.textContent),
      open: [...(box?.querySelectorAll('.tile:not(.shut)') ?? [])].map((tile) =>
        Number(tile.textContent),
      ),
    };
  });
}

/** From Home, starts a match against Marge, giving up any that is unfinished. */
export async function sitDown(app: Running) {
  await app.evaluate(() =>
    document
      .querySelector('app-shell')
      .shadowRoot.querySelector('home-screen')
      .shadowRoot.querySelector<HTMLElement>('.leads button')
      .click(),
  );
  while ((await look(app)).next === undefined) {
    await app.evaluate(() =>
      document
        .querySelector('app-shell')
        .shadowRoot.querySelector<HTMLElement>('dialog .danger')
        ?.click(),
    );
  }
}

/** Plays this many rounds, or to the end of the match, pausing `thinkMs` before each press. With no pause, it hurries Marge too. */
export async function play(app: Running, rounds: number | 'match', thinkMs = 0) {
  const press = async (code: string, key: string) => {
    await pause(thinkMs);
    await app.press(code, key);
  };
  for (let played = 0; ;) {
    const { next, isReady, roll, open } = await look(app);
    if (next === t('control-shut')) {
      for (const tile of listTiles(moves(tiles(...open), roll)[0]))
        await press(`Digit${tile}`, String(tile));
    } else if (
      !isReady ||
      next === t('table-next-throwing') ||
      (thinkMs > 0 &&
        (next === t('table-next-hurry', { name: 'Marge' }) || next === t('table-next-handover')))
    ) {
      await pause(GLANCE_MS);
      continue;
    }
    if (next === t('table-next-result') && rounds === 'match') return;
    await press(...mainKey());
    if (
      (next === t('table-next-round-over') || next === t('table-next-result')) &&
      ++played === rounds
    )
      return;
  }
}

/** From a result, starts the next match. */
export async function playAgain(app: Running) {
  while ((await look(app)).next === t('table-next-result')) {
    await app.press(...mainKey());
    await pause(GLANCE_MS);
  }
}
