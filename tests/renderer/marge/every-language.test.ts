// What holds of the pools in each language, whose lines are its own.
import { describe, expect, test } from 'vitest';
import { NO_GAME_NEWS } from '../../../renderer/services/marge/endings.ts';
import { ECHO, itemOf, SILENCE } from '../../../renderer/services/marge/freshness.ts';
import { GROWN_UP } from '../../../renderer/words/audience.ts';
import { linesFor, LONGEST_LINE } from '../../../renderer/words/marge/remarks/for-audience.ts';
import { MANNERS } from '../../../renderer/words/marge/remarks/index.ts';
import { A_LONG_WHILE } from '../../../renderer/words/marge/remarks/pool.ts';
import { Figure } from '../../../shared/language/customs.ts';
import { learn, lineOf, linesOf, t } from '../../../shared/language/translate.ts';
import { range } from '../../../shared/lists.ts';
import { NOON } from '../../shared/known-games.ts';
import { randomGameStates } from '../../shared/random-games.ts';
import { EVERY_LANGUAGE, idsIn, inLanguage, POOL_IDS, TOPICS, WIDEST } from './pools.ts';
import { ADA, occasionsOf, Regular } from './sittings.ts';

const LISTENERS = [GROWN_UP, ADA].flatMap((each) => [each, { ...each, isChild: true }]);
const SAID_ONCE = TOPICS.filter((topic) => MANNERS[topic].gap >= A_LONG_WHILE);

const score = new Figure(WIDEST.score, 'bare');
const WIDE = { ...WIDEST, score, target: score, you: WIDEST.name };
/** Between them, they take every variant of a line. */
const CASES = [
  WIDE,
  { ...WIDE, best: 'one-die', tiles: undefined, score: 1, target: 1, total: 1, par: 1, count: 1 },
  { ...WIDE, best: 'two-dice', tiles: undefined, score: 0, target: 0, total: 0, par: 0, count: 2 },
];

const read = () => ({
  lines: POOL_IDS.flatMap((pool) =>
    linesOf(pool).map((name) => ({
      pool,
      name,
      id: name.slice(-6),
      wordings: CASES.map((values) => lineOf(pool, name, values)),
    })),
  ),
  heard: POOL_IDS.flatMap((pool) =>
    LISTENERS.map((listener) => ({ pool, listener, lines: linesFor(pool, listener, WIDEST) })),
  ),
  saidOnce: SAID_ONCE.map((topic) => [topic, new Set(idsIn(`remark-${topic}`))]),
  offers: [t('marge-offer-sleepy'), t('marge-offer-sharp'), t('marge-offer-to-child')],
});
const BOOKS = new Map(EVERY_LANGUAGE.map((language) => [language, inLanguage(language, read)]));
const english = BOOKS.get('en');

const repeated = (items: string[]) =>
  [...Map.groupBy(items, String)].flatMap(([item, { length }]) => (length > 1 ? item : []));

describe.each(EVERY_LANGUAGE)('in %s', (language) => {
  const { lines, heard, saidOnce, offers } = BOOKS.get(language);

  // With a hyphen, an id would be taken for the words that format 3 stored.
  test('a line is named for who may hear it, with an id of six small letters or digits', () => {
    expect(lines.filter(({ name }) => !/^(line|anyone|child)-[a-z0-9]{6}$/.test(name))).toEqual([]);
  });

  test('no two lines have the same id or the same words', () => {
    expect(repeated([...lines.map(({ id }) => itemOf([id, ''])), SILENCE, ECHO])).toEqual([]);
    expect(repeated(lines.map(({ wordings }) => wordings[0]))).toEqual([]);
  });

  test('each quotes only what it is given, fits the bubble, and uses curly quotes', () => {
    const isUnfit = (words?: string) =>
      !words || words.length > LONGEST_LINE || /['"\n]/.test(words);
    const unfit = lines.flatMap(({ name, wordings }) =>
      [...new Set<string>(wordings)]
        .filter(isUnfit)
        .map((words) => `${name} (${words?.length}): ${words}`),
    );
    expect([...unfit, ...offers.filter(isUnfit)]).toEqual([]);
  });

  test('a child or a grown-up, named or not, has a line wherever English has one', () => {
    const mute = heard.filter(
      (each, index) => each.lines.length === 0 && english.heard[index].lines.length > 0,
    );
    expect(mute).toEqual([]);
  });

  test('each pool is three quarters as long as the English, or she would fall silent', () => {
    const [own, source] = [lines, english.lines].map((all) => Map.groupBy(all, ({ pool }) => pool));
    expect(
      POOL_IDS.filter((pool) => own.get(pool).length < Math.floor(0.75 * source.get(pool).length)),
    ).toEqual([]);
  });

  test('an id that English has not is marked as this language’s own', () => {
    const homes = new Map(english.lines.map(({ id, pool }) => [id, pool]));
    const strays = lines.filter(
      ({ id, pool }) => homes.get(id) !== pool && !id.startsWith(`${language}z`),
    );
    expect(strays).toEqual([]);
  });

  test('what she says only once has the same lines as in English', () => {
    expect(saidOnce).toEqual(english.saidOnce);
  });
});

describe('what has been heard', () => {
  const options = { mode: 'match', dice: 'random', help: 0 } as const;
  const match = occasionsOf(randomGameStates('abroad', options), NO_GAME_NEWS, NOON);

  test('is not heard anew when the same match is played again in each language', () => {
    const regular = new Regular();
    const talks = [...EVERY_LANGUAGE, ...EVERY_LANGUAGE].map((language) =>
      inLanguage(language, () => regular.hears(match)),
    );
    expect(talks.filter(({ length }) => length === 0)).toEqual([]);
    expect(repeated(talks.flat().map(({ id }) => id))).toEqual([]);
  });

  test('holds in a pool that is worded afresh, reordered, cut and added to', () => {
    const regular = new Regular();
    const subjects = [{ topic: 'crowd-welcome' }] as const;
    const occasion = { kind: 'greeting', subjects, seed: 'abroad' } as const;
    const greeting = { ...match[0], occasion };
    const say = (times: number) =>
      range(1, times).flatMap(() => regular.hears([greeting]).map(({ text }) => text));
    expect(say(8)).toHaveLength(8);
    const text = [
      'remark-crowd-welcome =',
      '  .line-1ba6ba = So viele Zeugen.',
      '  .line-dez001 = Rückt zusammen.',
      '  .anyone-1b0a08 = Ist hier noch frei?',
    ].join('\n');
    inLanguage('en', () => {
      learn({ language: 'en', text });
      expect(say(3)).toEqual(['Rückt zusammen.']);
    });
  });
});
