// The words of the box itself, wherever it stands.
import type { Face } from '../../shared/rules/dice.ts';
import { NO_TILES, sum, type Tiles } from '../../shared/rules/tiles.ts';
import { allOf, sentences, tileList } from './format.ts';

export const BOX = {
  name: 'The box',
  tile: (tile: number): string => `Tile ${tile}`,
  isShut: 'shut',
  isIdle: 'fits no combination',
  isBest: 'best move',
  /** Home has dice, and loading the list formatter would delay it. */
  dice: (faces: readonly Face[]): string => `Dice: ${faces.join(' and ')}`,
  oneDie: 'One die',
  diceInTheAir: 'Dice in the air',
};

export function boxPicture(open: Tiles, selected: Tiles, faces: readonly Face[]): string {
  return sentences(
    open === NO_TILES ? 'A box with every tile shut.' : `A box with ${tileList(open)} open.`,
    faces.length > 0 && `The dice show ${allOf(faces)}.`,
    selected !== NO_TILES && `Selected: ${tileList(selected)}.`,
  );
}

/** How the selection stands against the roll. */
export function selectionText(selected: Tiles, roll: number): string {
  const amount = sum(selected);
  if (amount === roll) return `Selected ${amount} of ${roll}: ready to shut.`;
  if (amount === 0) return `Selected 0 of ${roll}.`;
  return amount > roll
    ? `Selected ${amount} of ${roll}: ${amount - roll} over.`
    : `Selected ${amount} of ${roll}: ${roll - amount} under.`;
}

export function selectionNews(selected: Tiles, roll: number): string {
  const text = selectionText(selected, roll);
  return selected === NO_TILES ? text : `${tileList(selected)}. ${text}`;
}
