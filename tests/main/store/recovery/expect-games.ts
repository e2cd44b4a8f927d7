import { expect } from 'vitest';
import { currentBackupPath, databasePath } from '../../../../main/store/paths.ts';
import { launch } from '../../launch.ts';
import { ALL_TIME, byId, expectSound, recordsIn, withFile } from '../scratch.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';

/** Opens Statistics, its list of rounds and every game, as a player might, and gives the notice. */
export async function expectGames(folder, games) {
  const app = await launch(folder);
  expect(
    await app.profile.runJob('statistics', { person: FIRST_PERSON, query: ALL_TIME }),
  ).toMatchObject({ ok: true });
  await app.upkeep();
  const rounds = {
    filter: ALL_TIME,
    sort: 'date',
    descending: true,
    start: { row: 0 },
    only: {},
  } as const;
  expect(
    await app.profile.runJob('roundHistory', { person: FIRST_PERSON, query: rounds }),
  ).toMatchObject({ ok: true });
  expect(byId(await app.records())).toEqual(byId(games));
  const notice = app.storage.status.recovery;
  await app.quit();
  withFile(databasePath(folder), expectSound);
  expect(byId(withFile(currentBackupPath(folder), recordsIn))).toEqual(byId(games));
  return notice;
}
