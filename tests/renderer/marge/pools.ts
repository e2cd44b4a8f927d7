// The catalogue's pools, for tests of what is in them.
import type { Audience } from '../../../renderer/words/audience.ts';
import { poolFor } from '../../../renderer/words/marge/remarks/for-audience.ts';
import { MANNERS, type Topic } from '../../../renderer/words/marge/remarks/index.ts';
import { LOCALES } from '../../../scripts/catalogues/index.mjs';
import { Needs, readCatalogue, SOURCE } from '../../../scripts/catalogues/read.mjs';
import { LANGUAGES, type Language } from '../../../shared/language/languages.ts';
import { linesOf, type PoolId } from '../../../shared/language/translate.ts';
import { speak } from '../../catalogues.ts';

export const EVERY_LANGUAGE = Object.keys(LANGUAGES) as Language[];
export const TOPICS = Object.keys(MANNERS) as Topic[];

const VARIABLES = new Map(
  readCatalogue(LOCALES, SOURCE).flatMap(({ part, entry }) =>
    part === 'talk' && entry.type === 'Message' && !entry.value
      ? [[entry.id.name as PoolId, [...new Needs(entry).variables.keys()]] as const]
      : [],
  ),
);

export const POOL_IDS = [...VARIABLES.keys()];

/** The variables that a pool's lines may quote, in any language. */
export const promisedTo = (pool: PoolId) => VARIABLES.get(pool);

export function inLanguage<Result>(language: Language, act: () => Result): Result {
  speak(language);
  try {
    return act();
  } finally {
    speak('en');
  }
}

export function idsIn(pool: PoolId, mark = '') {
  return linesOf(pool).flatMap((line) => (line.startsWith(mark) ? line.slice(-6) : []));
}

/** The longest that a line must have room for. */
export const WIDEST = {
  score: 123456789,
  target: 123456789,
  name: 'Marge (friend)',
  total: 99,
  par: 99,
  count: 99,
  round: 99,
  roll: 12,
  best: 'tiles',
  tiles: '1 + 2 + 3',
} as const;

export function heardBy(audience: Audience, topic: string) {
  return poolFor({ ...WIDEST, topic: topic as Topic }, audience).lines;
}
