import { itemAt } from '../../../shared/lists.ts';
import type { Game } from '../../../shared/rules/game.ts';
import { sumsDoneIn, type SumTally } from '../../../shared/statistics/sums.ts';
import type { Row } from '../statements.ts';

/** A row for each sum that a game's owner did on each day. */
export function sumRows(whose: Pick<Row, 'game' | 'owner'>, game: Game): Row[] {
  const groups = Map.groupBy(sumsDoneIn(game), ({ day, sum }) => `${day} ${sum}`);
  return [...groups.values()].map((done) => {
    const times = (way: keyof SumTally): number => done.filter(({ how }) => how === way).length;
    const { day, sum } = itemAt(done, 0);
    return {
      ...whose,
      day,
      sum,
      first_go: times('firstGo'),
      second_go: times('secondGo'),
      counted_out: times('countedOut'),
    };
  });
}
