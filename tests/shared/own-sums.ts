// Games played by someone who does their own sums, and sometimes gets them wrong.
import { itemAt } from '../../shared/lists.ts';
import { unwrap } from '../../shared/result.ts';
import type { SumDeed } from '../../shared/rules/answers.ts';
import { total } from '../../shared/rules/dice.ts';
import { newGame, play, seatOf, type Game } from '../../shared/rules/game.ts';
import { isOver, type Hand } from '../../shared/rules/hand.ts';
import type { Action } from '../../shared/rules/record.ts';
import { listTiles, tiles } from '../../shared/rules/tiles.ts';
import { seededRandom } from '../../shared/seeded-random.ts';

/** What the player did, noted as they did it, for a count that owes nothing to the engine's. */
export interface Noted {
  readonly at: number;
  readonly offset: number;
  readonly sum: string | undefined;
  /** 2 is a count-out. */
  readonly slips: number;
}

/** The same game with its sums answered. It must have no take-backs. */
export function withOwnSums(plain: Game, seed: string): { game: Game; noted: Noted[] } {
  const random = seededRandom(seed);
  const noted: Noted[] = [];
  let game = newGame(plain.header);

  function answer(hand: Hand, { at, offset }: Action) {
    const say = (deed: SumDeed) => void (game = unwrap(play(game, { ...deed, at, offset })));
    const attempt = (sum: string | undefined, wrong: SumDeed) => {
      const slips = [0, 0, 0, 1, 2][Math.floor(random() * 5)];
      if (slips === 2 && random() < 0.3) say({ kind: 'count-pips' });
      else for (let slip = 0; slip < slips; slip++) say(wrong);
      noted.push({ at, offset, sum, slips });
    };
    const { dice } = itemAt(hand.turns, -1);
    const open = listTiles(hand.open);
    say({ kind: 'own-sums' });
    if (random() < 0.05) return say({ kind: 'sums-shown' });
    if (!isOver(hand)) {
      const other = open.find((tile) => tile !== total(dice));
      const wrong: SumDeed = other
        ? { kind: 'wrong-shut', tiles: tiles(other) }
        : { kind: 'stuck' };
      return attempt(dice.toSorted((one, other) => one - other).join('+'), wrong);
    }
    attempt('stuck', { kind: 'wrong-shut', tiles: hand.open });
    say({ kind: 'stuck' });
    const isSum = plain.header.rules.scoring === 'sum' && open.length > 1;
    const wrong = { kind: 'score', score: hand.score + 1 } as const;
    attempt(isSum ? `score-${Math.min(4, open.length)}` : undefined, wrong);
    say({ kind: 'score', score: hand.score });
  }

  for (const action of plain.actions) {
    const index = game.hands.length - 1;
    game = unwrap(play(game, action));
    const hand = game.hands[index];
    if (action.kind === 'roll' && seatOf(game.header, hand).kind !== 'opponent')
      answer(hand, action);
  }
  return { game, noted };
}
