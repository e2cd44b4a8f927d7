import { margesTry } from '../../../shared/daily-puzzle/marges-try.ts';
import {
  openAfter,
  wrongTurnIn,
  type RollRow,
  type WrongTurn,
} from '../../../shared/daily-puzzle/row.ts';
import { sum, type Tiles } from '../../../shared/rules/tiles.ts';
import { margesSlip } from '../../words/daily-puzzle.ts';

export interface MargesStory {
  readonly moves: readonly Tiles[];
  readonly wrong: WrongTurn;
  readonly text: string;
}

export function storyOf(row: RollRow): MargesStory {
  const moves = margesTry(row);
  const wrong = wrongTurnIn(row, moves);
  if (!wrong) throw new Error('The recipe deals no row that Marge can finish');
  return { moves, wrong, text: margesSlip(wrong, sum(openAfter(row, moves))) };
}
