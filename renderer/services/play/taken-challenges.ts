// Which challenges a game is set against. That is no part of its record, so the settings keep it.
import { MOST_CHALLENGES_KEPT, type TakenChallenge } from '../../../shared/duel.ts';

/** Latest first. The oldest make room, but never those of a game that is still to be finished. */
export function withChallenge(
  kept: readonly TakenChallenge[],
  taken: TakenChallenge,
  openIds: readonly string[],
): TakenChallenge[] {
  const isSame = ({ gameId, total, scores }: TakenChallenge): boolean =>
    gameId === taken.gameId && total === taken.total && String(scores) === String(taken.scores);
  const all = [taken, ...kept.filter((each) => !isSame(each))];
  const oldest = all.findLastIndex(({ gameId }, index) => index > 0 && !openIds.includes(gameId));
  return all.length > MOST_CHALLENGES_KEPT ? all.toSpliced(oldest, 1) : all;
}
