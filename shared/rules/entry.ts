// What the player typed or pasted for a game's dice: a bare code, or a message with a challenge in it.
import { andThen, ok, refuse, type Result } from '../result.ts';
import { parseBoxCode } from './box-code.ts';
import type { Challenge } from './challenge.ts';
import { readMessage, type MessageRefusal } from './message.ts';

/** A reply has dice in it, but is never a way to start a game. */
export type EntryRefusal = MessageRefusal | 'reply';

export type Entry = Challenge | { readonly code: string };

export function challengeIn(entry: Entry | undefined): Challenge | undefined {
  return entry && 'total' in entry ? entry : undefined;
}

export function parseEntry(text: string): Result<Entry, EntryRefusal> {
  const message = readMessage(text);
  if (!message) return andThen(parseBoxCode(text), (code) => ok({ code }));
  if (!message.ok) return message;
  return 'replies' in message.value ? refuse('reply') : ok(message.value);
}
