// What a result offers to copy for a friend.
import { dayOfDaily } from '../../../../shared/duels/daily.ts';
import type { Duel, Scorecard } from '../../../../shared/duels/duel.ts';
import type { Wording } from '../../../../shared/language/translate.ts';
import { wasHelped, type Game } from '../../../../shared/rules/game.ts';
import { sendable } from '../../../../shared/rules/line-fields.ts';
import { OWNER_SEAT } from '../../../../shared/rules/record.ts';
import { scoresOf } from '../../../../shared/rules/scores.ts';
import type { Services } from '../../../services/index.ts';
import { dailyToShare } from '../../../words/table/duel.ts';

export interface Sharing {
  /** A daily box is shared by its result, and any other game as a challenge. */
  readonly dailyResult: Wording | undefined;
  /** The latest challenge that the game can reply to. */
  readonly answering: Scorecard | undefined;
}

type Needs = Pick<Services, 'challenges' | 'games'>;

async function dailyResultOf(
  { games }: Needs,
  game: Game,
  duel: Duel | undefined,
): Promise<Wording | undefined> {
  const { header, hands } = game;
  const [day, hers] = [dayOfDaily(header), duel?.rivals[0]?.scores];
  if (day === null || !hers) return undefined;
  const result = {
    day,
    own: scoresOf(hands, OWNER_SEAT),
    hers,
    wasHelped: wasHelped(game),
    isLate: header.dice.kind === 'late',
    record: await games.parRecord(day),
    streak: await games.streakAfter(header),
  };
  return () => dailyToShare(result);
}

export async function sharingOf(
  needs: Needs,
  game: Game,
  duel: Duel | undefined,
): Promise<Sharing | undefined> {
  // A tie's result leads on to the Cup. Its Review still has the challenge.
  if (game.header.tie || !sendable(game)) return undefined;
  return {
    dailyResult: await dailyResultOf(needs, game, duel),
    answering: needs.challenges.on(game.header.id).find(({ isReply }) => !isReply),
  };
}
