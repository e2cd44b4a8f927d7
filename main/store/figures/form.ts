// Form reads only the latest of its rows.
import type { Database } from 'better-sqlite3';
import type { Evidence, HabitCosts } from '../../../shared/form/evidence.ts';
import { formOf, type Form } from '../../../shared/form/form.ts';
import type { PersonId } from '../../../shared/household/people.ts';
import { sql } from '../statements.ts';

/** A tie in time goes by id, since the order of rows depends on the order of merging. */
function* latestFirst(database: Database, person: PersonId): Generator<Evidence> {
  const rows = sql<Omit<Evidence, 'costs'> & HabitCosts>(
    database,
    `SELECT choices, stake, small_tiles AS "small-tiles", wrong_tiles AS "wrong-tiles",
            one_die_early AS "one-die-early", two_dice_late AS "two-dice-late",
            ignoring_target AS "ignoring-target"
     FROM form_results CROSS JOIN games USING (game) WHERE owner = ? ORDER BY ended_at DESC, id DESC`,
  );
  for (const { choices, stake, ...costs } of rows.iterate(person)) yield { choices, stake, costs };
}

export function form(database: Database, person: PersonId): Form {
  return formOf(latestFirst(database, person));
}
