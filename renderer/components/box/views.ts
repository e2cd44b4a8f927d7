// What the box shows for things that are not a live hand.
import type { Dice, Face } from '../../../shared/rules/dice.ts';
import type { Choice } from '../../../shared/rules/record.ts';
import { diceChoices } from '../../../shared/rules/rules.ts';
import { moves, NO_TILES, union, without, type Tiles } from '../../../shared/rules/tiles.ts';
import type { Position } from '../../../shared/strategy/options.ts';
import { positionKey } from '../../../shared/strategy/position-keys.ts';
import type { BoxView } from './view.ts';

export function tilesOf(choice: Choice | undefined): Tiles {
  return choice?.kind === 'tiles' ? choice.tiles : NO_TILES;
}

export function outOfPlay(open: Tiles, roll: number): Tiles {
  return without(open, union(moves(open, roll)));
}

/** A position knows only a roll's total; any faces that its rules allow will do. */
function diceMaking({ rules, open }: Position, total: number): Dice {
  if (total === 1 || !diceChoices(rules, open).includes(2)) return [total as Face];
  return [Math.ceil(total / 2) as Face, Math.floor(total / 2) as Face];
}

export function positionView(position: Position): BoxView {
  const { rules, open, roll } = position;
  return {
    count: rules.tiles,
    open,
    roll:
      roll === null
        ? undefined
        : { key: positionKey(position), faces: diceMaking(position, roll), state: 'live' },
  };
}
