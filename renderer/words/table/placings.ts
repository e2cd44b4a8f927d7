// Where each seat came, and what they have to show for it.
import type { Standing } from '../../../shared/formats/format.ts';
import { refereeOf } from '../../../shared/formats/index.ts';
import { seatOf, standingsOf, type Game } from '../../../shared/rules/game.ts';
import { allOf, ordinal } from '../format.ts';
import { seatName } from '../names.ts';

/** Any more in one sentence are counted, since names can be long and the table's lines are not. */
const MOST_NAMED = 2;

export function byPlace(game: Game): Standing[] {
  const scoreOf = ({ score = Number.MAX_VALUE }: Standing): number => score;
  return standingsOf(game).sort(
    (one, other) => one.place - other.place || scoreOf(one) - scoreOf(other),
  );
}

/** The subject of a sentence: "Ada", "Ada and Bo" or "3 players". */
export function whoOf({ header }: Game, seats: readonly { readonly seat: number }[]): string {
  if (seats.length > MOST_NAMED) return `${seats.length} players`;
  return allOf(seats.map((each) => seatName(seatOf(header, each))));
}

export function showingText({ header }: Game, standing: Standing): string {
  const { tally, score } = standing;
  const round = roundPutOut(standing);
  const { measure, winningTally } = refereeOf(header);
  if (winningTally === 1) return score === undefined ? 'No turn' : `Score ${score}`;
  if (measure === 'wins') return `Won ${tally}`;
  return round === undefined ? `Total ${tally}` : `Out in round ${round}`;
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
