// The challenges that a game is set against. They are stored under its id, even before its first roll.
import type { Database } from 'better-sqlite3';
import { latestOfEach, type TakenChallenge } from '../../../shared/duels/duel.ts';
import { insertAnnotation, nextAnnotation, valuesOf } from './annotations.ts';

/** Latest first, and each once. */
export function readChallenges(database: Database, gameId: string): TakenChallenge[] {
  return latestOfEach(valuesOf(database, 'challenge', gameId).map((card) => ({ gameId, ...card })));
}

/** One that is taken up again becomes the latest. */
export function saveChallenge(database: Database, { gameId, ...card }: TakenChallenge): void {
  database
    .transaction(() =>
      insertAnnotation(database, nextAnnotation(database, 'challenge', gameId, card)),
    )
    .immediate();
}
