// Her talk over months, without a store or a table.
import { describe, expect, test } from 'vitest';
import { NO_GAME_NEWS } from '../../../renderer/services/marge/endings.ts';
import { REST } from '../../../renderer/services/marge/freshness.ts';
import { GROWN_UP } from '../../../renderer/words/audience.ts';
import { DAY_MS } from '../../../shared/calendar.ts';
import { range, sumOf } from '../../../shared/lists.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { NOON } from '../../shared/known-games.ts';
import { randomGameStates } from '../../shared/random-games.ts';
import { heardBy } from './pools.ts';
import { byRuleOfThumb, occasionsOf, Regular } from './sittings.ts';

/** One a day. */
function games(mode: 'match' | 'solo', count: number) {
  const options = {
    mode,
    rules: CLASSIC,
    mood: 'sharp',
    dice: 'random',
    policy: byRuleOfThumb,
    help: 0,
  } as const;
  const seed = mode === 'match' ? 'marge' : mode;
  return range(1, count).map((day) =>
    occasionsOf(randomGameStates(`${seed} ${day}`, options), NO_GAME_NEWS, {
      ...NOON,
      at: NOON.at + day * DAY_MS,
    }),
  );
}

const matches = games('match', 150);
const sizeOf = (talks: unknown[][]) => sumOf(talks, ({ length }) => length);

describe('over five months of a match a day', () => {
  const regular = new Regular();
  const talks = matches.map((match) => regular.hears(match));

  test('no line comes back before it has rested', () => {
    const rests = [...Map.groupBy(talks.flat(), ({ id }) => id).values()].flatMap((times) =>
      times.slice(1).map(({ place }, index) => place - times[index].place),
    );
    expect(rests.length).toBeGreaterThan(500);
    expect(Math.min(...rests)).toBeGreaterThan(REST);
  });

  test('she has four-fifths as much to say in the last month as in the first', () => {
    expect(sizeOf(talks.slice(-30)) / sizeOf(talks.slice(0, 30))).toBeGreaterThan(0.8);
  });

  test('she always has the first word and the last', () => {
    const ends = talks.map((talk) => `${talk[0].kind} ${talk.at(-1).kind}`);
    expect(new Set(ends)).toEqual(new Set(['greeting ending']));
  });

  test('she lets most rolls and Shuts pass in silence', () => {
    expect(sizeOf(talks) / sizeOf(matches)).toBeLessThan(0.25);
  });
});

test('each topic of play has as many lines as thirty matches call for', () => {
  // To someone who has heard nothing, she says all that she would like to.
  const wanted = matches.flatMap((match) => new Regular().hears(match));
  const shallow = [...Map.groupBy(wanted, ({ topic }) => topic)]
    .filter(([, [{ kind }]]) => kind !== 'greeting')
    .filter(
      ([topic, { length }]) =>
        heardBy(GROWN_UP, topic).length < Math.floor((30 * length) / matches.length),
    )
    .map(([topic, { length }]) => `${topic} needs ${(30 * length) / matches.length}`);
  expect(shallow).toEqual([]);
});

test('with every line just heard she keeps quiet, and in time finds her voice again', () => {
  const regular = new Regular();
  const [solo] = games('solo', 1);
  const talks = range(1, 200).map(() => regular.hears(solo));
  const firstMute = talks.findIndex(({ length }) => length === 0);
  expect(firstMute).toBeGreaterThan(0);
  expect(sizeOf(talks.slice(firstMute))).toBeGreaterThan(50);
});

test('she keeps a Solo player company for months', () => {
  const regular = new Regular();
  const talks = games('solo', 150).map((game) => regular.hears(game));
  expect(sizeOf(talks.slice(0, 30)) / 30).toBeGreaterThan(4);
  expect(sizeOf(talks.slice(-60)) / 60).toBeGreaterThan(3);
});

test('quiet, she keeps to the first word, the last and a shut box', () => {
  const regular = new Regular();
  const kinds = matches
    .slice(0, 20)
    .flatMap((match) => regular.hears(match, 'quiet').map(({ kind }) => kind));
  expect(new Set(kinds)).toEqual(new Set(['greeting', 'shut-box', 'ending']));
});
