// The rows that form is read from: one for each game that is a fair test.
import type { Database } from 'better-sqlite3';
import { evidenceIn } from '../../../shared/form/evidence.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { Game } from '../../../shared/rules/game.ts';
import type { HandAnalysis } from '../../../shared/strategy/analysis.ts';
import type { GameKey } from '../game-rows.ts';
import { insert } from '../statements.ts';

export function insertFormResult(
  database: Database,
  key: GameKey,
  game: Game,
  analyses: readonly HandAnalysis[],
): void {
  const evidence = evidenceIn(game, analyses);
  if (!evidence) return;
  const { choices, stake, costs } = evidence;
  insert(database, 'form_results', {
    game: key,
    ended_at: itemAt(game.actions, -1).at,
    choices,
    stake,
    small_tiles: costs['small-tiles'],
    wrong_tiles: costs['wrong-tiles'],
    one_die_early: costs['one-die-early'],
    two_dice_late: costs['two-dice-late'],
    ignoring_target: costs['ignoring-target'],
  });
}
