import { GUESTS } from './guests.ts';
import { MARGE } from './marge.ts';
import type { Opponent } from './opponent.ts';

/** To add an opponent, add an entry, and their names to the catalogue. All else follows. */
export const OPPONENTS = [MARGE, ...GUESTS] as const satisfies readonly Opponent[];
