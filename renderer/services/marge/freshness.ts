// Which of her lines she may use, given what the player has heard.
import type { HeardItem, Hearings } from '../../../shared/heard.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { Line, Pool } from '../../words/marge/remarks/pool.ts';

/** How many turns to speak must go by before a line comes back: about forty matches. */
export const REST = 500;

/** Noted for a turn that she lets go by. Lines rest through silences too, or she could never recover. */
export const SILENCE: HeardItem = 'remark:silence';

/** A game alone gives her half as many turns, so each is noted twice, and a rest is as many games. */
export const ECHO: HeardItem = 'remark:echo';

export function itemOf([id]: Line): HeardItem {
  return `remark:${id}`;
}

export function pick<Item>(items: readonly Item[], draw: number): Item {
  return itemAt(items, Math.floor(draw * items.length));
}

export class Freshness {
  readonly #hearings: Hearings;
  readonly #latest: number;

  constructor(hearings: Hearings) {
    this.#hearings = hearings;
    this.#latest = Math.max(0, ...Object.values(hearings).map((place = 0) => place));
  }

  /** Of the lines that she has never said, any; or else the one that has rested longest. */
  freshest(lines: readonly Line[], draw: number): Line {
    const longest = Math.max(...lines.map((line) => this.restOf(line)));
    return pick(
      lines.filter((line) => this.restOf(line) === longest),
      draw,
    );
  }

  /** Whether the topic may be raised, and has a line that would not be a repeat. */
  allows({ lines, gap = 0, rest = REST }: Pool): boolean {
    const rests = lines.map((line) => this.restOf(line));
    return Math.min(...rests) >= gap && Math.max(...rests) >= rest;
  }

  restOf(line: Line): number {
    const place = this.#hearings[itemOf(line)];
    return place === undefined ? Infinity : this.#latest - place;
  }
}
