import type { Face } from '../../../shared/rules/dice.ts';
import type { Tiles } from '../../../shared/rules/tiles.ts';
import type { Throw } from '../../services/dice/throws.ts';

export interface ShownRoll {
  /** Settles how the dice lie, if they were not thrown here. */
  readonly key: string;
  readonly faces: readonly Face[];
  /** `loose` dice are still being entered, and `waiting` ones are no roll: neither has a total. */
  readonly state: 'flying' | 'live' | 'spent' | 'stuck' | 'loose' | 'waiting';
  readonly thrown?: Throw | undefined;
  /** How long they fly for, in milliseconds. */
  readonly flight?: number;
}

export interface BoxView {
  readonly count: number;
  readonly open: Tiles;
  readonly selected?: Tiles;
  /** Open tiles that fit no combination for this roll. */
  readonly idle?: Tiles;
  /** Tiles that the coach points at. */
  readonly marked?: Tiles;
  /** The tiles of the latest Shut, which fall one after another. */
  readonly fallen?: Tiles;
  readonly roll?: ShownRoll | undefined;
  /** Leaves the dice for the player to add up. */
  readonly hidesTotal?: boolean;
  /** Lays out a single die to pick up. */
  readonly offersOneDie?: boolean;
  /** The words on the brass plate. */
  readonly plate?: string;
  /** What a picture of it shows, where the tiles and dice need not be listed. */
  readonly description?: string;
  /** The colour of the baize, if it is not the owner's. */
  readonly cloth?: string;
  /** Whose turn it is, in large letters on their colour. It takes the place of the lid's own words. */
  readonly sign?: { readonly text: string; readonly cloth: string } | undefined;
  readonly isClosed?: boolean;
}
