import { SCORE } from '../rules/goal.ts';
import { fits, type Tiles } from '../rules/tiles.ts';
import { bestChoice } from '../strategy/options.ts';
import { openAfter, type RollRow } from './row.ts';

/** Her moves until she is stuck, or done. She sees one roll at a time, and plays for the lowest average. */
export function margesTry(row: RollRow): Tiles[] {
  const moves: Tiles[] = [];
  for (const roll of row.rolls) {
    const open = openAfter(row, moves);
    if (!fits(open, roll)) break;
    const choice = bestChoice({ rules: row.rules, goal: SCORE, open, roll });
    if (choice.kind === 'tiles') moves.push(choice.tiles);
  }
  return moves;
}
