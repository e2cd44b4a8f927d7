// Where each seat came, and what they have to show for it.
import type { Standing } from '../../../shared/formats/format.ts';
import { refereeOf } from '../../../shared/formats/index.ts';
import { firstPlaced, seatOf, standingsOf, type Game } from '../../../shared/rules/game.ts';
import { allOf, ordinal } from '../format.ts';
import { seatName } from '../names.ts';

/** Any more in one sentence are counted, since names can be long and the table's lines are not. */
const MOST_NAMED = 2;

export function byPlace(game: Game): Standing[] {
  return standingsOf(game).sort((one, other) => one.place - other.place);
}

/** The subject of a sentence: "Ada", "Ada and Bo" or "3 players". */
export function whoOf({ header }: Game, seats: readonly { readonly seat: number }[]): string {
  if (seats.length > MOST_NAMED) return `${seats.length} players`;
  return allOf(seats.map((each) => seatName(seatOf(header, each))));
}

export function showingText({ header }: Game, standing: Standing): string {
  const { tally, place, outAfter, score } = standing;
  const { measure, winningTally } = refereeOf(header);
  if (winningTally === 1) return score === undefined ? 'No turn' : `Score ${score}`;
  if (measure === 'wins') return `Won ${tally}`;
  return outAfter === undefined || place === 1 ? `Total ${tally}` : `Out in round ${outAfter}`;
}

/** For the ear, everyone whom the verdict does not name. */
export function placingsText(game: Game): string[] {
  const isVerdictEnough = firstPlaced(game).length <= MOST_NAMED;
  const { measure, losingTally } = refereeOf(game.header);
  const isTotal = measure === 'points' && losingTally === undefined;
  const places = byPlace(game)
    .filter(({ place }) => place > 1 || !isVerdictEnough)
    .map((each) => {
      const showing = isTotal ? each.tally : showingText(game, each).toLowerCase();
      return `${ordinal(each.place)} ${whoOf(game, [each])}, ${showing}`;
    });
  return places.length > 0 ? [places.join(' · ')] : [];
}
