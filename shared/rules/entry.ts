// What the player typed or pasted for a game's dice: a bare code, or a message with a challenge in it.
import { andThen, ok, type Result } from '../result.ts';
import { parseBoxCode } from './box-code.ts';
import { findChallenge, type Challenge, type ChallengeRefusal } from './challenge.ts';

export type Entry = Challenge | { readonly code: string };

export function challengeIn(entry: Entry | undefined): Challenge | undefined {
  return entry && 'total' in entry ? entry : undefined;
}

export function parseEntry(text: string): Result<Entry, ChallengeRefusal> {
  return findChallenge(text) ?? andThen(parseBoxCode(text), (code) => ok({ code }));
}
