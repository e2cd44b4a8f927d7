import { dayOfDaily } from '../../../shared/duels/daily.ts';
import { t, type Wording } from '../../../shared/language/translate.ts';
import type { GameHeader } from '../../../shared/rules/record.ts';
import { sentences } from '../../words/formatting/format.ts';
import type { GameStore } from './game-store.ts';

/** Where a daily box left the player: days at par or better, and the streak. Empty for any other game. */
export async function standingAfter(games: GameStore, header: GameHeader): Promise<Wording> {
  const [record, streak] = await Promise.all([
    games.parRecord(dayOfDaily(header)),
    games.streakAfter(header),
  ]);
  return () =>
    sentences(
      record && t('result-par-record', record),
      streak !== undefined && t('result-streak', { days: streak }),
      header.dice.kind === 'late' && t('result-late'),
    );
}
