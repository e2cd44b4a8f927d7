// Each format, said again in a few plain lines, against random games of every rule set and seating.
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { EVERY_FORMAT, formatKey, takesRules } from '../../../shared/formats/index.ts';
import { range } from '../../../shared/lists.ts';
import { opponentChooses } from '../../../shared/opponents/index.ts';
import { recordOf, standingsOf } from '../../../shared/rules/game.ts';
import { RecordSchema } from '../../../shared/rules/record-schema.ts';
import { EVERY_RULE_SET } from '../../../shared/rules/rules.ts';
import { listTiles } from '../../../shared/rules/tiles.ts';
import { randomGame } from '../random-games.ts';

/** Each plays a game by asking `play` for the score of a round and seat, and gives the winners. */
const PLAIN = {
  totals({ rounds }, seats, play) {
    const totals = seats.map(() => 0);
    for (const round of range(1, rounds))
      for (const seat of seats) totals[seat - 1] += play(round, seat);
    return seats.filter((seat) => totals[seat - 1] === Math.min(...totals));
  },
  rounds({ wins, outright }, seats, play) {
    const won = seats.map(() => 0);
    for (let round = 1, order = seats; ; round++, order = [...order.slice(1), order[0]]) {
      const scores = [];
      for (const seat of order)
        if (!outright || !scores.includes(0)) scores.push(play(round, seat));
      const lowest = order.filter((_, turn) => scores[turn] === Math.min(...scores));
      if (lowest.length === 1 && ++won[lowest[0] - 1] === wins) return lowest;
    }
  },
  knockout(_, seats, play, fullSum) {
    const totals = seats.map(() => 0);
    for (let round = 1, playing = seats; ; round++) {
      for (const seat of playing) totals[seat - 1] += play(round, seat);
      const left = playing.filter((seat) => totals[seat - 1] < fullSum);
      const lowest = Math.min(...playing.map((seat) => totals[seat - 1]));
      if (left.length <= 1) return playing.filter((seat) => totals[seat - 1] === lowest);
      playing = left;
    }
  },
};

describe.each(EVERY_FORMAT.map((format) => [formatKey(format), format]))('%s', (key, format) => {
  test.each(range(2, 8))('is played in order and won rightly by %i, under any rules', (seats) => {
    for (const rules of EVERY_RULE_SET.filter((each) => takesRules(format, each))) {
      const game = randomGame(JSON.stringify([key, seats, rules]), {
        mode: 'friends',
        format,
        seats,
        rules,
        // No solving, and play good enough to shut some boxes.
        mood: 'chatty',
        policy: (position) => opponentChooses('chatty', position),
        help: 0,
      });
      const asked = [];
      function play(round, seat) {
        const open = listTiles(game.hands[asked.push(`${round}:${seat}`) - 1].open);
        return rules.scoring === 'digits'
          ? Number(open.join(''))
          : open.reduce((sum, tile) => sum + tile, 0);
      }
      const fullSum = { 6: 21, 9: 45, 10: 55, 12: 78 }[rules.tiles];
      const winners = PLAIN[format.kind](format, range(1, seats), play, fullSum);
      expect(game.hands.map(({ round, seat }) => `${round}:${seat}`)).toEqual(asked);
      expect(standingsOf(game).flatMap(({ seat, place }) => (place === 1 ? seat : []))).toEqual(
        winners,
      );
      expect(v.is(RecordSchema, recordOf(game))).toBe(true);
    }
  });
});
