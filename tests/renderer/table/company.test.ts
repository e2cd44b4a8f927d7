// Whole games among friends at the real table. What is said is checked against a plain count of the scores.
import { expect, test } from 'vitest';
import { summaryOf } from '../../../renderer/screens/review/summary.ts';
import { nameKey } from '../../../shared/rules/names.ts';
import { EVERY_FORMAT, formatKey, KNOCKOUT } from '../../../shared/formats/index.ts';
import { range } from '../../../shared/lists.ts';
import type { Game } from '../../../shared/rules/game.ts';
import { highestScore } from '../../../shared/rules/rules.ts';
import { resultOf, roundEnding } from '../../../renderer/words/table/narration.ts';
import { seatName } from '../../../renderer/words/names.ts';
import { friends, gameAfter, HAND_OF, onOwnDice } from '../../shared/known-games.ts';
import { randomGameStates } from '../../shared/random-games.ts';
import { batchingBridge } from '../support/bridge.ts';
import { answered } from '../support/clock.ts';
import { sitDown } from '../support/table.ts';

const MALFORMED =
  /undefined|NaN|null|\[object|You[’']s|\bYou \w+s\b|\.\.| {2}|\b1 (players|rounds)/;

const lowest = (seats, of) => seats.filter((seat) => seats.every((other) => of(seat) <= of(other)));

/** What each round must be told as, and then the verdict, worked out without the referee. */
function plainTelling({ header: { format, rules, seats }, hands }: Game) {
  const name = (seat) => seatName(seats[seat - 1]);
  const who = (some) => (some.length > 2 ? `${some.length} players` : some.map(name).join(' and '));
  const totals = new Map(range(1, seats.length).map((seat) => [seat, 0]));
  let [left, best] = [[...totals.keys()], []];
  const rounds = range(1, hands.at(-1).round).map((round) => {
    const scores = new Map(
      hands.filter((hand) => hand.round === round).map((hand) => [hand.seat, hand['score']]),
    );
    if (format.kind === 'rounds') {
      best = lowest([...scores.keys()], (seat) => scores.get(seat));
      const score = scores.get(best[0]);
      if (best.length === seats.length) return `Round ${round} is tied at ${score},`;
      if (best.length > 1) return `${who(best)} tie at ${score}, so nobody takes round ${round}.`;
      if (scores.size < seats.length) return `${who(best)} takes round ${round} outright.`;
      return `${who(best)} takes round ${round}${seats.length > 2 ? ' with' : ','} ${score}`;
    }
    for (const [seat, score] of scores) totals.set(seat, totals.get(seat) + score);
    const limit = format.kind === 'knockout' ? highestScore(rules) : Infinity;
    const out = left.filter((seat) => totals.get(seat) >= limit);
    best = lowest(left, (seat) => totals.get(seat));
    left = left.filter((seat) => !out.includes(seat));
    if (left.length === 0) return 'Everyone still in goes out together.';
    if (out.length === 1) return `${who(out)} goes out, on ${totals.get(out[0])}.`;
    if (out.length > 1) return `${who(out)} go out.`;
    if (round === format['rounds']) return undefined;
    if (best.length === seats.length) return 'You all share the lead.';
    return `${who(best)} ${best.length > 1 ? 'share the lead' : 'leads'}.`;
  });
  const sharers = best.length === seats.length ? 'You all' : who(best);
  return { rounds, verdict: best.length > 1 ? `${sharers} share the win` : `${who(best)} wins` };
}

test.each(EVERY_FORMAT.map((format, index) => [formatKey(format), format, index] as const))(
  'at the table, %s is told truly and the sign follows the players',
  async (key, format, index) => {
    // The longest games have the fewest seats, and between them the formats have two to eight.
    const seats = [7, 5, 3, 2, 8, 7, 6, 5, 4, 3, 2, 2, 8][index];
    const options = { mode: 'friends', dice: 'given', format, seats } as const;
    const player = await sitDown(
      randomGameStates(key, options)[0].header,
      {},
      [],
      batchingBridge(),
    );
    const { table, page } = player;
    const [prompts, signs, cloths] = [new Set<string>(), [], new Map()];
    player.playUntil(() => {
      const { sign, cloth, plate } = player.box;
      prompts.add(player.prompt);
      if (sign && sign.text !== signs.at(-1)) signs.push(sign.text);
      if (plate) cloths.set(cloth, plate);
      return false;
    });
    await answered();

    const { hands, header } = table.shown.game;
    const names = hands.map(({ seat }) => seatName(header.seats[seat - 1]));
    expect(signs).toEqual(names.flatMap((name) => [`Next: ${name}`, name]).slice(1));
    expect(new Set(cloths.values()).size).toBe(new Set(names).size);

    const lines = await summaryOf(page, table.shown.game);
    const told = page.said.filter((line) => !line.startsWith('Marge says: '));
    const all = [...told, ...prompts, ...lines, resultOf(table.shown.game).caption ?? ''];
    expect(all.filter((line) => MALFORMED.test(line))).toEqual([]);
    const { rounds, verdict } = plainTelling(table.shown.game);
    for (const sentence of [...rounds.filter(Boolean), `${verdict}.`])
      expect(told.join('\n')).toContain(sentence);
  },
);

test('every format and number of seats is told truly, however badly it is played', () => {
  for (const format of EVERY_FORMAT)
    for (const seats of range(2, 8)) {
      const seed = `${formatKey(format)} ${seats}`;
      const states = randomGameStates(seed, { mode: 'friends', format, seats, help: 0 });
      const game = states.at(-1);
      const { rounds, verdict } = plainTelling(game);
      const told = rounds.map((expected, before) => {
        const index = game.hands.findLastIndex(({ round }) => round === before + 1);
        // Its ending may have been taken back, and played again.
        const then =
          states[states.findLastIndex(({ hands }) => hands[index]?.phase !== 'over') + 1];
        return roundEnding(then, index)?.slice(0, expected?.length);
      });
      expect([told, resultOf(game).heading], seed).toEqual([rounds, verdict]);
      const people = game.header.seats.filter(({ kind }) => kind === 'friend');
      const names = people.map((seat) => nameKey(seatName(seat)));
      expect(names.filter((name) => name === 'you' || name === 'marge')).toEqual([]);
    }
});

test('when the last two go out together, the lower total wins', () => {
  const header = { ...onOwnDice(friends('Ada', 'Bo')), format: KNOCKOUT };
  const game = gameAfter(header, ...[43, 42, 43, 43].flatMap((score) => HAND_OF[score]));
  expect(roundEnding(game, 3)).toBe('Everyone still in goes out together.');
  expect(resultOf(game)).toEqual({
    heading: 'Bo wins',
    figures: 'Total 85',
    reason: 'The lowest total of the last to go out.',
  });
});
