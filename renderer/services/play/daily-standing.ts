import { dayOfDaily } from '../../../shared/daily.ts';
import type { GameHeader } from '../../../shared/rules/record.ts';
import { sentences } from '../../words/format.ts';
import { RESULTS } from '../../words/table/results.ts';
import type { GameStore } from './game-store.ts';

/** Where a daily box left the player: days at par or better, and the streak. Empty for any other game. */
export async function standingAfter(games: GameStore, header: GameHeader): Promise<string> {
  const [record, streak] = await Promise.all([
    games.parRecord(dayOfDaily(header)),
    games.streakAfter(header),
  ]);
  return sentences(
    record && RESULTS.parRecord(record),
    streak !== undefined && RESULTS.streak(streak),
    header.dice.kind === 'late' && RESULTS.late,
  );
}
