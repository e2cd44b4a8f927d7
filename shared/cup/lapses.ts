// Where a guest's flaw showed in a tie, and what it cost on those dice.
import { itemAt } from '../lists.ts';
import { opponentChooses } from '../opponents/index.ts';
import type { Game } from '../rules/game.ts';
import { codeOf, OWNER_SEAT, type Choice } from '../rules/record.ts';
import { scoresOf } from '../rules/scores.ts';
import { analyseHand } from '../strategy/analysis.ts';
import { bestChoice, type Position } from '../strategy/options.ts';
import { soloBy } from '../strategy/play-out.ts';
import { moodInTie } from './ties.ts';

/** A round in which the opponent strayed from perfect play, and the first choice that did. */
export interface Lapse {
  readonly round: number;
  readonly position: Position;
  readonly made: Choice;
  readonly best: Choice;
  /** Their score less that of perfect play on the same dice. With luck it is 0, or negative. */
  readonly cost: number;
}

/** Of the rounds that the player has finished. Any more would give the dice away. */
export function lapsesSoFar({ header, hands }: Game): Lapse[] {
  const { tie, rules } = header;
  const code = codeOf(header);
  if (!tie || code === undefined) return [];
  const theirs = soloBy((position) => opponentChooses(moodInTie(tie), position), rules, code);
  const scores = scoresOf(theirs.hands, OWNER_SEAT);
  const perfect = scoresOf(soloBy(bestChoice, rules, code).hands, OWNER_SEAT);
  return theirs.hands.slice(0, scoresOf(hands, OWNER_SEAT).length).flatMap((hand, index) => {
    const strayed = analyseHand(theirs, hand).decisions.find(({ made }) => made.cost > 0);
    if (!strayed) return [];
    const { position, made } = strayed;
    const cost = itemAt(scores, index) - itemAt(perfect, index);
    return { round: hand.round, position, made: made.choice, best: bestChoice(position), cost };
  });
}
