// What a result offers to copy for a friend.
import { dayOfDaily } from '../../../../shared/daily.ts';
import type { Duel } from '../../../../shared/duel.ts';
import { challengeLineOf } from '../../../../shared/rules/challenge.ts';
import { wasHelped, type Game } from '../../../../shared/rules/game.ts';
import { OWNER_SEAT } from '../../../../shared/rules/record.ts';
import { scoresOf } from '../../../../shared/rules/scores.ts';
import type { Services } from '../../../services/index.ts';
import { dailyToShare } from '../../../words/table/duel.ts';
import { RESULTS } from '../../../words/table/results.ts';

export interface Sharing {
  readonly label: string;
  readonly text: string;
}

export async function sharingOf(
  { games }: Pick<Services, 'games'>,
  game: Game,
  duel: Duel | undefined,
): Promise<Sharing | undefined> {
  const { header, hands } = game;
  const [day, hers] = [dayOfDaily(header), duel?.rivals[0]?.scores];
  if (day === null || !hers) {
    const text = challengeLineOf(game);
    return text === undefined ? undefined : { label: RESULTS.copyChallenge, text };
  }
  const text = dailyToShare({
    day,
    own: scoresOf(hands, OWNER_SEAT),
    hers,
    wasHelped: wasHelped(game),
    isLate: header.dice.kind === 'late',
    record: await games.parRecord(day),
    streak: await games.streakAfter(header),
  });
  return { label: RESULTS.copyResult, text };
}
