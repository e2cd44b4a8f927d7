// The lines that there are for one listener, in the language in use.
import type { Figure } from '../../../../shared/language/customs.ts';
import { lineOf, linesOf, type PoolId } from '../../../../shared/language/translate.ts';
import type { Audience } from '../../audience.ts';
import { slateScore } from '../../formatting/slate-score.ts';
import { isolated } from '../../names.ts';
import { MANNERS, type Subject } from './index.ts';
import type { Line, LineFacts, Pool } from './pool.ts';

/** A child has fewer lines, and likes to meet one again: after about eight matches. */
const CHILDS_REST = 100;

export const LONGEST_LINE = 70;
/** Chinese, Japanese, Korean and emoji take the room of two letters. */
const WIDE = /[\u2e80-\u{10ffff}]/gu;

const ifScored = (score: number | undefined): Figure | undefined =>
  score === undefined ? undefined : slateScore(score);

/** A line that calls them by name is left out if they have none, or it would overfill the bubble. */
function wordsOf(
  pool: PoolId,
  line: string,
  facts: LineFacts,
  { name }: Audience,
): string | undefined {
  const values = { ...facts, score: ifScored(facts.score), target: ifScored(facts.target) };
  const words = lineOf(pool, line, values);
  if (words !== undefined || name === null) return words;
  const measured = lineOf(pool, line, { ...values, you: name.replace(WIDE, 'mm') });
  if (measured === undefined || measured.length > LONGEST_LINE) return undefined;
  return lineOf(pool, line, { ...values, you: isolated(name) });
}

/** A line is named for who may hear it, and then its id: `line-b4d4e0`, `anyone-…` or `child-…`. */
export function linesFor(pool: PoolId, audience: Audience, facts: LineFacts = {}): Line[] {
  const marks = ['anyone', audience.isChild ? 'child' : 'line'];
  return linesOf(pool).flatMap((line): Line[] => {
    const [mark = '', id = ''] = line.split('-');
    const words = marks.includes(mark) ? wordsOf(pool, line, facts, audience) : undefined;
    return words === undefined ? [] : [[id, words]];
  });
}

/** It may have no lines at all, and she then passes over the topic. */
export function poolFor({ topic, ...facts }: Subject, audience: Audience): Pool {
  const lines = linesFor(`remark-${topic}`, audience, facts);
  return { ...MANNERS[topic], ...(audience.isChild && { rest: CHILDS_REST }), lines };
}
