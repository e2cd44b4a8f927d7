import { GUESTS } from './guests.ts';
import { MARGE } from './marge.ts';
import type { Opponent } from './opponent.ts';

/** To add an opponent, add an entry. The schemas, the store and the table follow from this list. */
export const OPPONENTS = [MARGE, ...GUESTS] as const satisfies readonly Opponent[];
