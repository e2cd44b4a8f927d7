// The lines that she has for one listener.
import { mayHear, type Audience } from '../../audience.ts';
import { isolated } from '../../names.ts';
import { BY_NAME } from './by-name.ts';
import { POOLS, type LinesByTopic, type Topic } from './index.ts';
import type { Line, Pool } from './pool.ts';
import { SIMPLE_ENDINGS } from './simple/endings.ts';
import { SIMPLE_GREETINGS } from './simple/greetings.ts';
import { SIMPLE_PLAY } from './simple/play.ts';

/** Only a child hears these. */
export const SIMPLE: LinesByTopic = { ...SIMPLE_GREETINGS, ...SIMPLE_PLAY, ...SIMPLE_ENDINGS };

/** A child has fewer lines, and likes to meet one again: after about eight matches. */
const CHILDS_REST = 100;

const LONGEST_LINE = 70;
const YOU = '{you}';
/** Chinese, Japanese, Korean and emoji take the room of two letters. */
const WIDE = /[\u2e80-\u{10ffff}]/gu;

/** A line that calls them by name is left out if they have none, or it would overfill her bubble. */
function canAddress({ name }: Audience, [, words]: Line): boolean {
  if (!words.includes(YOU)) return true;
  if (name === null) return false;
  return words.length - YOU.length + name.replace(WIDE, 'mm').length <= LONGEST_LINE;
}

/** It may have no lines at all, and she then passes over the topic. */
export function poolFor(topic: Topic, audience: Audience): Pool {
  const pool = POOLS[topic];
  const lines = [...pool.lines, ...(BY_NAME[topic] ?? [])].filter(
    (line) => mayHear(audience, line[2]) && canAddress(audience, line),
  );
  if (!audience.isChild) return { ...pool, lines };
  return { ...pool, rest: CHILDS_REST, lines: [...lines, ...(SIMPLE[topic] ?? [])] };
}

/** What fills a line's `{you}`. */
export function addressOf({ name }: Audience): { readonly you?: string } {
  return name === null ? {} : { you: isolated(name) };
}
