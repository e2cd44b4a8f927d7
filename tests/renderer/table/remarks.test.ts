import { expect, test } from 'vitest';
import {
  HAND_ENDS,
  ROLLS,
  ROUND_ENDS,
  TURNS,
} from '../../../renderer/words/marge/remarks/in-play.ts';
import type { Topic } from '../../../renderer/words/marge/remarks/index.ts';
import { range } from '../../../shared/lists.ts';
import { listTiles, sum } from '../../../shared/rules/tiles.ts';
import { HAND_OF, MATCH, onOwnDice, SOLO } from '../../shared/known-games.ts';
import { MINUTE } from '../marge/sittings.ts';
import { numbered, Pub } from '../marge/visits.ts';
import { answered } from '../support/clock.ts';
import { sitDown, type Player } from '../support/table.ts';

const AFTER_A_HAND = [
  ...Object.keys({ ...HAND_ENDS, ...ROUND_ENDS }),
  'your-hand',
  'solo-good-run',
  'your-first-box',
];
const IN_A_HAND = [...Object.keys({ ...TURNS, ...ROLLS }), 'solo-last-round'];

/** Whether a topic is true of what is on the table, read without Marge's own logic. */
function isTrue(topic: Topic, { table, box }: Player) {
  const { hand, position, seat, shown } = table;
  if (AFTER_A_HAND.includes(topic)) return hand.phase === 'over';
  // Greetings go with the first Shut, and a last word has nothing after it.
  if (!IN_A_HAND.includes(topic))
    return shown.game.actions.length <= 1 || shown.game.status === 'finished';
  const [, whose, rest = topic] = /^(my|your)-(?!match-point)(.*)/.exec(topic) ?? [];
  if (hand.phase === 'over' || (whose && (whose === 'my') !== (seat.kind === 'opponent')))
    return false;
  const lying = box.roll?.state === 'flying' ? undefined : box.roll?.faces;
  const truths = {
    'last-tile': listTiles(hand.open).length === 1,
    chase: sum(hand.open) > position.goal['target'],
    safety: sum(hand.open) < position.goal['target'],
    'good-luck': lying !== undefined,
    'one-die': lying?.length === 1,
    'double-six': lying?.join() === '6,6',
    'double-one': lying?.join() === '1,1',
    'solo-last-round': hand.round === 5,
  };
  return truths[rest] ?? true;
}

test('a remark ends when it stops being true, and outlasts a move where it can', async () => {
  const untrue = [];
  const topics = new Set();
  let lingered = 0;
  for (const seed of range(1, 40)) {
    const player = await sitDown(numbered(seed % 4 === 0 ? SOLO : MATCH, seed));
    // The store has no part in this, and saving each move would only slow it.
    player.page.bridge.saveGame = async () => ({ ok: true, value: null });
    const firstSeen = new Map();
    player.model.watch(() => {
      const { remark } = player.model.marge;
      if (!remark) return;
      topics.add(remark.topic);
      if (!isTrue(remark.topic, player)) untrue.push(`${seed}: ${remark.id}`);
      const { game } = player.table.shown;
      if (!firstSeen.has(remark.id)) firstSeen.set(remark.id, game);
      lingered += Number(firstSeen.get(remark.id) !== game);
    });
    player.playUntil();
    await answered();
    expect(player.model.marge.remark).toBeDefined();
    player.leave();
  }
  expect(untrue).toEqual([]);
  expect([...topics]).toEqual(
    expect.arrayContaining([
      'my-last-tile',
      'your-last-tile',
      'my-chase',
      'double-six',
      'your-hand',
      'solo-last-round',
    ]),
  );
  expect(lingered).toBeGreaterThan(40);
});

test('a hand that she remarks on stays long enough for her line to be read', async () => {
  const stageAfter = async (talk, milliseconds) => {
    const player = await sitDown(onOwnDice(MATCH), { talk }, HAND_OF[0].slice(0, -1));
    for (const tile of [1, 2, 6]) player.table.toggle(tile);
    player.table.next();
    while (player.table.isGuarded) player.page.clock.step();
    player.page.clock.advance(milliseconds);
    return [player.table.stage, player.model.marge.remark !== undefined];
  };
  expect(await stageAfter('silent', 2000)).toEqual(['to-enter', false]);
  expect(await stageAfter('talkative', 3000)).toEqual(['handover', true]);
  expect(await stageAfter('talkative', 3500)).toEqual(['to-enter', false]);
});

test('a greeting does not outlast its hour of the day', async () => {
  const { model, page } = await sitDown(MATCH);
  page.clock.advance(59 * MINUTE);
  expect(model.marge.remark).toBeDefined();
  page.clock.advance(MINUTE);
  expect(model.marge.remark).toBeUndefined();
});

test('her word for a return goes once play has moved on', async () => {
  const pub = new Pub();
  await (await pub.visit(MATCH)).rollAndQuit();
  const visit = await pub.visit(undefined, 20 * MINUTE);
  expect(visit.model.marge.remark.topic).toBe('resumed');
  visit.playUntil(() => visit.table.shown.flying !== undefined);
  expect(visit.model.marge.remark?.topic).not.toBe('resumed');
});

test('a remark goes as soon as she is made silent', async () => {
  const { model, page } = await sitDown(MATCH);
  expect(model.marge.demeanour.remark).toBeDefined();
  page.preferences.set({ talk: 'silent' });
  expect(model.marge.demeanour.remark).toBeUndefined();
});

test('a last word that is still on its way is dropped when the player leaves', async () => {
  const visit = await new Pub().visit(MATCH);
  visit.playUntil();
  const said = visit.page.said.length;
  visit.leave();
  await answered();
  expect(visit.page.said.slice(said)).toEqual([]);
});

test('a whole match is announced in order, each thing once', async () => {
  const player = await sitDown({ ...MATCH, dice: { kind: 'given', code: 'pub66' } });
  player.playUntil();
  await answered();
  const { hands, actions } = player.game;
  const { said } = player.page;
  const remarks = said.filter((line) => line.startsWith('Marge says: '));
  const lines = said.filter((line) => !remarks.includes(line));
  const count = (pattern: RegExp) => lines.filter((line) => pattern.test(line)).length;

  expect(
    lines.flatMap(
      (line) => /^(You roll|Marge rolls) (one die: \d|\d and \d)/.exec(line)?.[0] ?? [],
    ),
  ).toEqual(
    hands.flatMap(({ seat, turns }) =>
      turns.map(
        ({ dice }) =>
          `${seat === 1 ? 'You roll' : 'Marge rolls'} ${dice.length === 1 ? 'one die: ' : ''}${dice.join(' and ')}`,
      ),
    ),
  );
  expect(count(/^(You shut|Marge shuts) \d/)).toBe(
    actions.filter(({ kind }) => kind === 'shut').length,
  );
  expect(count(/No open tiles make \d+\. (You score|Marge scores) \d+\.|shuts? the box/)).toBe(12);
  expect(count(/Round 1 is tied at 21/)).toBe(1);
  expect(count(/You take round 2, 0 to 20\. You 1, Marge 0\./)).toBe(1);
  expect(count(/You win the match\. You 3, Marge 2\./)).toBe(1);
  expect(remarks.length).toBeGreaterThan(1);
  expect(new Set(remarks).size).toBe(remarks.length);
  // She has the last word, and never has it before the news.
  const news = said.findIndex((line) => line.includes('You win the match'));
  expect(said.slice(news)).toContain(`Marge says: ${player.model.marge.remark.text}`);
});
