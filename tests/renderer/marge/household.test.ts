// Marge with the people of a household, at the real table and on a real store.
import { describe, expect, test } from 'vitest';
import { plainSummaryOf, summaryOf } from '../../../renderer/screens/review/summary.ts';
import { audienceOf } from '../../../renderer/services/audience.ts';
import { hearingOf, taleOf } from '../../../renderer/services/heard/tales-told.ts';
import { everyKeepsake } from '../../../renderer/services/keepsakes.ts';
import { arrivalAt } from '../../../renderer/services/marge/greetings.ts';
import { recall } from '../../../renderer/services/marge/recall.ts';
import { TALES } from '../../../renderer/words/marge/tales/index.ts';
import { DAY_MS } from '../../../shared/calendar.ts';
import { range } from '../../../shared/lists.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';
import { unwrap } from '../../../shared/result.ts';
import { newGame, recordOf } from '../../../shared/rules/game.ts';
import { CLASSIC, LITTLE_BOX } from '../../../shared/rules/rules.ts';
import { halfAsleep } from '../../../shared/strategy/rules-of-thumb.ts';
import { friends, MATCH } from '../../shared/known-games.ts';
import { randomGame } from '../../shared/random-games.ts';
import { numbered, Pub } from './visits.ts';

const ADA = { id: 'ada0ada0ada0', name: 'Ada', colour: 1, isChild: true };
const matchOf = (person: string, number: number) =>
  numbered({ ...MATCH, seats: MATCH.seats.with(0, { kind: 'owner', person }) }, number);

async function withAda(pub = new Pub(), when = 0) {
  const page = await pub.open(when);
  unwrap(await page.household.save(ADA));
  unwrap(await page.household.choose(ADA.id));
  return page;
}

describe('her memory', () => {
  async function claims(page, person: string) {
    const header = matchOf(person, 99);
    const memory = await recall(page, header);
    return arrivalAt(newGame(header), memory, page.clock.now(), audienceOf(page, header))
      .subjects.map(({ topic }) => topic)
      .filter((topic) => /^first-|straight-on|same-day|days-away|absence|record$/.test(topic));
  }

  test('somebody new is a new face, whatever the others and their friends have played', async () => {
    const pub = new Pub();
    await (await pub.visit(matchOf(FIRST_PERSON, 1))).playOut();
    await (await pub.visit(numbered(friends('Bo', 'Cy'), 2))).rollAndQuit();
    const page = await withAda(pub);
    expect(await claims(page, ADA.id)).toEqual(['first-hello', 'first-meeting', 'first-match']);
    expect((await pub.sit(page, matchOf(ADA.id, 3))).remarks[0].text).toContain('Ada');
  });

  test('an absence is never counted from a game that friends played', async () => {
    const pub = new Pub();
    await (await pub.sit(await withAda(pub), matchOf(ADA.id, 1))).rollAndQuit();
    expect(await claims(await withAda(pub, 20 * DAY_MS), ADA.id)).toEqual(['long-absence']);
    await (await pub.visit(numbered(friends('Bo', 'Cy'), 2), 15 * DAY_MS)).rollAndQuit();
    expect(await claims(await withAda(pub, 20 * DAY_MS), ADA.id)).toEqual([]);
  });
});

describe('a child', () => {
  test('meets Sleepy Marge, on the little box', async () => {
    const { launcher, navigation } = await withAda();
    await launcher.quickStart('match');
    expect(navigation.lastAtTable).toMatchObject({
      rules: LITTLE_BOX,
      seats: [{ person: ADA.id }, { mood: 'sleepy' }],
    });
  });

  test('hears the gentle tales in order, and the rest in order once grown up', async () => {
    const page = await withAda();
    async function hearAll(from: number) {
      const told = [];
      for (const number of range(from, from + TALES.length)) {
        const header = matchOf(ADA.id, number);
        const tale = await taleOf(page as never, newGame(header));
        if (tale) page.heard.add(...hearingOf(header.id, tale));
        if (tale) told.push(tale);
      }
      return told;
    }
    const gentle = await hearAll(0);
    expect(gentle).toEqual(TALES.filter(({ suits }) => suits));
    expect(gentle).toHaveLength(14);
    await page.household.save({ ...ADA, isChild: false });
    expect(await hearAll(100)).toEqual(TALES.filter(({ suits }) => !suits));
  });

  test('is not graded by Your corner or a Review’s summary, as a grown-up is', async () => {
    const page = await withAda();
    const options = { mode: 'solo', dice: 'random', rules: CLASSIC, help: 0 } as const;
    const games = range(1, 4).map((seed) =>
      randomGame(seed, { ...options, policy: halfAsleep, person: ADA.id }),
    );
    for (const game of games) unwrap(await page.bridge.saveGame(recordOf(game)));
    const corner = async () => (await everyKeepsake(page as never)).map(({ line }) => line).join();
    const GRADED = [/, so far/, /your own tricky moves/];
    for (const grade of GRADED) expect(await corner()).not.toMatch(grade);
    expect((await plainSummaryOf(page as never, games[0])).join()).not.toContain('It turned');

    await page.household.save({ ...ADA, isChild: false });
    for (const grade of GRADED) expect(await corner()).toMatch(grade);
    expect((await summaryOf(page as never, games[0])).join()).toContain('It turned');
  });

  test('finds Statistics ungraded at each visit, wherever it was left', async () => {
    const { statisticsView } = await withAda();
    statisticsView.change({ tab: 'coach', isGradingAskedFor: true });
    statisticsView.startAfresh({}, LITTLE_BOX, ADA);
    expect(statisticsView.view).toMatchObject({ tab: 'overview', isGradingAskedFor: false });
  });
});
