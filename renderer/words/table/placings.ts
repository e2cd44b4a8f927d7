// Where each seat came, and what they have to show for it.
import type { Standing } from '../../../shared/formats/format.ts';
import { refereeOf } from '../../../shared/formats/index.ts';
import { t } from '../../../shared/language/translate.ts';
import { standingsOf, type Game } from '../../../shared/rules/game.ts';
import { slateScore } from '../formatting/slate-score.ts';
import { ordinal } from '../formatting/format.ts';

export function byPlace(game: Game): Standing[] {
  const scoreOf = ({ score = Number.MAX_VALUE }: Standing): number => score;
  return standingsOf(game).sort(
    (one, other) => one.place - other.place || scoreOf(one) - scoreOf(other),
  );
}

export function showingText({ header }: Game, standing: Standing): string {
  const { tally, score } = standing;
  const round = roundPutOut(standing);
  const { measure, winningTally } = refereeOf(header);
  if (winningTally === 1)
    return score === undefined
      ? t('placing-no-turn')
      : t('placing-score', { score: slateScore(score) });
  if (measure === 'wins') return t('placing-won', { wins: tally });
  return round === undefined
    ? t('placing-total', { total: slateScore(tally) })
    : t('placing-out', { round });
}

/** Nothing for those whom the game did not set apart, as when a shut box has won it outright. */
export function placeText(game: Game, { place }: Standing): string {
  const behind = standingsOf(game).filter((each) => each.place > 1);
  const isUnranked = behind.length > 1 && behind.every((each) => each.place === place);
  return isUnranked ? '' : ordinal(place);
}

/** A Knockout's winner is not out, even if all who were left passed the limit together. */
export function roundPutOut({ outAfter, place }: Standing): number | undefined {
  return place === 1 ? undefined : outAfter;
}
