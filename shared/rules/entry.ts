// What the player typed or pasted for a game's dice: a bare code, or a message with a challenge in it.
import { andThen, ok, refuse, type Result } from '../result.ts';
import { parseBoxCode } from './box-code.ts';
import { findChallenge, type Challenge, type ChallengeRefusal } from './challenge.ts';

/** In code units, and far more than any chat message with a challenge in it needs. */
export const LONGEST_ENTRY = 100_000;
export type EntryRefusal = ChallengeRefusal | 'long-entry';

export type Entry = Challenge | { readonly code: string };

export function challengeIn(entry: Entry | undefined): Challenge | undefined {
  return entry && 'total' in entry ? entry : undefined;
}

export function parseEntry(text: string): Result<Entry, EntryRefusal> {
  if (text.length > LONGEST_ENTRY) return refuse('long-entry');
  return findChallenge(text) ?? andThen(parseBoxCode(text), (code) => ok({ code }));
}
