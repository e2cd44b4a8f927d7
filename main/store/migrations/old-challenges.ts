// Formats 1 and 3 kept the challenges that had been taken up among the settings.
import type { Database } from 'better-sqlite3';
import * as v from 'valibot';
import { ScorecardSchema } from '../../../shared/duels/duel-schemas.ts';
import { GameIdSchema } from '../../../shared/rules/record-schema.ts';
import { annotation, type Annotation } from '../records/annotations.ts';
import { readSetting } from '../records/settings.ts';

const Taken = v.object({ gameId: GameIdSchema, ...ScorecardSchema.entries });

/** Format 1 kept one, and only its total. Format 3 kept that beside its list, which is latest first. */
export function oldChallenges(database: Database): Annotation[] {
  const list = readSetting(database, 'challenges', v.array(Taken)) ?? [];
  const latest = readSetting(database, 'challenge', v.omit(Taken, ['scores']));
  const isListed = list.some(
    ({ gameId, total }) => gameId === latest?.gameId && total === latest.total,
  );
  const all = latest && !isListed ? [{ ...latest, scores: null }, ...list] : list;
  return all.map(({ gameId, ...card }, index) => {
    const depth = all.slice(index).filter((each) => each.gameId === gameId).length;
    return annotation('challenge', gameId, depth, card);
  });
}
