// What she says to a child, and to someone whom she knows by name.
import { describe, expect, test } from 'vitest';
import { audienceOf } from '../../../renderer/services/audience.ts';
import { NO_GAME_NEWS } from '../../../renderer/services/marge/endings.ts';
import { GROWN_UP, type Audience } from '../../../renderer/words/audience.ts';
import { TALES } from '../../../renderer/words/marge/tales/index.ts';
import { paragraphsOf } from '../../../renderer/words/marge/tales/tale.ts';
import { matName, matNews } from '../../../renderer/words/mats/mat-names.ts';
import { DAY_MS } from '../../../shared/calendar.ts';
import { t } from '../../../shared/language/translate.ts';
import { range } from '../../../shared/lists.ts';
import { MAT_IDS } from '../../../shared/mats/mats.ts';
import { CLASSIC, LITTLE_BOX } from '../../../shared/rules/rules.ts';
import { bestChoice } from '../../../shared/strategy/options.ts';
import { friends, NOON, SOLO } from '../../shared/known-games.ts';
import { randomGameStates } from '../../shared/random-games.ts';
import { heardBy, idsIn, TOPICS } from './pools.ts';
import { ADA, occasionsOf, Regular } from './sittings.ts';

const CHILD: Audience = { ...ADA, isChild: true };
const linesFor = (audience: Audience) => TOPICS.flatMap((topic) => heardBy(audience, topic));
const wordsFor = (audience: Audience) => linesFor(audience).map(([, words]) => words);

const DRINK =
  'sherr(y|ies)|beer|ale|rum|brewery|drinks?|drinking|drank|sip|bottle|tankard|nightcap';
const BETTING = 'bets?|betting|stake|wager|raffle|debts?|odds';
const PARTINGS = 'died|dead|death|funeral|buried|widow|husbands?|divorced?';
const GROWN_UP_THINGS = new RegExp(`\\b(${DRINK}|${BETTING}|${PARTINGS})\\b`, 'i');

/** What she says in a game a day. */
function talksWith(audience: Audience, mode: 'match' | 'solo', rules = LITTLE_BOX) {
  const listener = new Regular(audience);
  return range(1, 60).map((day) => {
    const options = { mode, rules, mood: 'sleepy', policy: bestChoice, help: 0 } as const;
    const now = { ...NOON, at: NOON.at + day * DAY_MS };
    const states = randomGameStates(`audience ${day}`, { ...options, dice: 'random' });
    return listener.hears(occasionsOf(states, NO_GAME_NEWS, now, audience));
  });
}

describe('with a child', () => {
  test('a line is kept back unless it is marked', () => {
    const unmarked = TOPICS.flatMap((topic) => idsIn(`remark-${topic}`, 'line'));
    const heard = new Set(linesFor(CHILD).map(([id]) => id));
    expect(unmarked.length).toBeGreaterThan(500);
    expect(unmarked.filter((id) => heard.has(id))).toEqual([]);
  });

  test('no line, tale or mat speaks of drink, betting, death or divorce', () => {
    const remarks = [...wordsFor(CHILD), t('marge-offer-to-child')];
    const tales = TALES.filter(({ suits }) => suits).flatMap(paragraphsOf);
    const mats = MAT_IDS.flatMap((id) => [matName(id, true), matNews([id], true)]);
    const all = [...remarks, ...tales, ...mats, matNews(MAT_IDS, true)];
    expect(all.filter((words) => GROWN_UP_THINGS.test(words))).toEqual([]);
    expect(remarks.filter((words) => /\b(my|a|the|your) glass\b|\bbar\b/.test(words))).toEqual([]);
    expect(wordsFor(GROWN_UP).some((words) => GROWN_UP_THINGS.test(words))).toBe(true);
  });

  test('a seat among friends is enough, whoever opened the game', () => {
    const [parent, child] = [
      { id: 'first', isChild: false },
      { id: 'ada', isChild: true },
    ];
    const household = { people: [parent, child], playing: parent };
    const without = friends('Bo', 'Ada');
    const seats = [without.seats[0], { ...without.seats[1], person: child.id }];
    expect(
      [without, { ...without, seats }].map(
        (header) => audienceOf({ household } as never, header).isChild,
      ),
    ).toEqual([false, true]);
  });

  test('her words are short', () => {
    const words = wordsFor(CHILD).flatMap((line) => line.match(/\p{L}+/gu) ?? []);
    expect(words.filter(({ length }) => length > 10)).toEqual([]);
  });

  test('she has nothing to say of their habits, or of having done better herself', () => {
    const grading = TOPICS.filter((topic) => /^broke-|over-par|^my-record/.test(topic));
    expect(grading).toHaveLength(7);
    expect(grading.flatMap((topic) => heardBy(CHILD, topic))).toEqual([]);
  });

  test('she can answer any tap, and write on any Review', () => {
    const topics = TOPICS.filter((topic) => /-aside$|^review-/.test(topic));
    const child = { ...GROWN_UP, isChild: true };
    expect(topics).toHaveLength(13);
    expect(topics.filter((topic) => heardBy(child, topic).length === 0)).toEqual([]);
  });

  test.each(['match', 'solo'] as const)('in %s she is still good company in two months', (mode) => {
    const talks = talksWith(CHILD, mode);
    const ends = talks.map((talk) => `${talk[0].kind} ${talk.at(-1).kind}`);
    expect(new Set(ends)).toEqual(new Set(['greeting ending']));
    expect(talks.slice(-20).flat().length / 20).toBeGreaterThan(mode === 'match' ? 8 : 4);
  });
});

describe('names', () => {
  test('she greets by name about one game in three, and uses it now and then in play', () => {
    const remarks = talksWith(ADA, 'match', CLASSIC).flat();
    const named = remarks.filter(({ text }) => text.includes('Ada'));
    const greetings = named.filter(({ kind }) => kind === 'greeting');
    expect(greetings.length).toBeGreaterThan(12);
    expect(greetings.length).toBeLessThan(30);
    expect(named.length - greetings.length).toBeGreaterThan(5);
  });

  test('nobody is named who is alone, has no name, or may not be the friend in the seat', () => {
    const [first, ada] = [{ name: null }, { name: 'Ada' }];
    const nameIn = (people, playing, header = SOLO) =>
      audienceOf({ household: { people, playing } } as never, header).name;
    expect(nameIn([first, ada], ada)).toBe('Ada');
    expect(nameIn([ada], ada)).toBeNull();
    expect(nameIn([first, ada], first)).toBeNull();
    expect(nameIn([first, ada], ada, friends('Bo', 'Cy'))).toBeNull();
    expect(heardBy(GROWN_UP, 'hello')).toEqual([]);
  });

  test.each([
    ['W'.repeat(24), 24],
    ['千'.repeat(24), 48],
    ['$& { $you } <b>', 15],
    ['ليلى', 4],
  ])('%s stays text, in lines that still fit', (name, width) => {
    const toAda = new Map(linesFor(ADA).filter(([, words]) => words.includes('Ada')));
    const lines = linesFor({ ...ADA, name }).filter(([id]) => toAda.has(id));
    expect(lines.length).toBeGreaterThan(0);
    for (const [id, words] of lines) {
      const text = words.replace(/[\u2068\u2069]/g, '');
      expect(text.split(name)).toEqual(toAda.get(id).split('Ada'));
      expect(text.length - name.length + width).toBeLessThanOrEqual(70);
    }
  });
});
