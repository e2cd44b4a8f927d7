import type { Database } from 'better-sqlite3';
import type { Payload } from '../../../shared/bridge.ts';
import type { SoloGame } from '../../../shared/duels/replies.ts';
import type { Game } from '../../../shared/rules/game.ts';
import { sendable } from '../../../shared/rules/line-fields.ts';
import { lastPlayed } from '../../../shared/rules/record.ts';
import { sameRules } from '../../../shared/rules/rules.ts';
import { isStruck } from './amendments.ts';
import { readGame, type GameKey } from './game-rows.ts';
import { ownerOf } from './people.ts';
import { sql } from '../statements.ts';

const endOf = (game: Game): number => lastPlayed(game).at;

/** Everybody's on these dice, earliest first. From the records, so it has those that are struck out too. */
export function soloGames(database: Database, { rules, code }: Payload<'soloGames'>): SoloGame[] {
  return sql<GameKey>(database, "SELECT game FROM games WHERE code = ? AND mode = 'solo'")
    .pluck()
    .all(code)
    .map((key) => readGame(database, key))
    .sort((one, other) => endOf(one) - endOf(other))
    .flatMap((game) => {
      const [sent, { id }] = [sendable(game), game.header];
      if (!sent || !sameRules(sent.rules, rules)) return [];
      const person = ownerOf(database, game.header);
      return { id, person, total: sent.total, isStruck: isStruck(database, id) };
    });
}
