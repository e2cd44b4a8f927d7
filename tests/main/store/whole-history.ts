// All that a household has stored, as the app reads it back.
import { renames } from '../../../main/store/records/amendments.ts';
import { readChallenges } from '../../../main/store/records/challenges.ts';
import { struckGames } from '../../../main/store/records/corrections.ts';
import { cupRecord } from '../../../main/store/figures/cup.ts';
import { overview } from '../../../main/store/figures/overview.ts';
import { hasSums } from '../../../main/store/figures/sum-tallies.ts';
import { readHeard } from '../../../main/store/records/heard.ts';
import { practiceRows } from '../../../main/store/records/practice.ts';
import { readPuzzleBoxes } from '../../../main/store/records/puzzle-boxes.ts';
import { readSettings } from '../../../main/store/records/settings.ts';
import { householdIn } from './known-people.ts';
import { byId, recordsIn } from './scratch.ts';

export function historyIn(database) {
  const household = householdIn(database);
  const records = byId(recordsIn(database));
  return {
    ...household,
    each: household.people.map(({ id }) => ({
      gamesPlayed: overview(database, id, 0).gamesPlayed,
      struck: struckGames(database, id).map(({ record, way }) => [record.header.id, way !== null]),
      heard: readHeard(database, id),
      puzzles: readPuzzleBoxes(database, id),
      cup: cupRecord(database, id).passed,
      hasSums: hasSums(database, id),
    })),
    renames: [...renames(database)],
    practice: practiceRows(database),
    challenges: records.flatMap(({ header }) => readChallenges(database, header.id)),
    records,
  };
}

export function settingsIn(database) {
  return householdIn(database).people.map(({ id }) => readSettings(database, id));
}
