// The words of the box itself, wherever it stands.
import { t } from '../../shared/language/translate.ts';
import type { Face } from '../../shared/rules/dice.ts';
import { listTiles, NO_TILES, sum, type Tiles } from '../../shared/rules/tiles.ts';
import { allOf, sentences, tileList } from './formatting/format.ts';

/** Tiles for a message, whose grammar may depend on how many there are. */
export function listed(tiles: Tiles): { tiles: string; count: number } {
  return { tiles: tileList(tiles), count: listTiles(tiles).length };
}

/** A title or a list, as a sentence of its own. */
export function spoken(title: string): string {
  return t('spoken-title', { title });
}

/** Home has dice, and loading the list formatter would delay it. */
export function diceName([first, second]: readonly Face[]): string | undefined {
  if (first === undefined) return undefined;
  return second === undefined ? t('box-die', { face: first }) : t('box-dice', { first, second });
}

export function boxPicture(open: Tiles, selected: Tiles, faces: readonly Face[]): string {
  return sentences(
    open === NO_TILES ? t('box-picture-shut') : t('box-picture-open', listed(open)),
    faces.length > 0 && t('box-picture-dice', { faces: allOf(faces), count: faces.length }),
    selected !== NO_TILES && t('box-picture-selected', listed(selected)),
  );
}

/** How the selection stands against the roll. */
export function selectionText(selected: Tiles, roll: number): string {
  const amount = sum(selected);
  if (amount === roll) return t('box-selection-exact', { amount, roll });
  if (amount === 0) return t('box-selection-none', { roll });
  const gap = Math.abs(amount - roll);
  return t(amount > roll ? 'box-selection-over' : 'box-selection-under', { amount, roll, gap });
}

export function selectionNews(selected: Tiles, roll: number): string {
  return sentences(
    selected !== NO_TILES && spoken(tileList(selected)),
    selectionText(selected, roll),
  );
}
