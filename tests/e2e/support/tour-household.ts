// The tour's look at a household that has played together. It starts anywhere with a way Home.
import { dayOf } from '../../../shared/calendar.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';
import { dailyCode } from '../../../shared/rules/box-code.ts';
import { recordOf } from '../../../shared/rules/game.ts';
import { friendSeat, playedBy } from '../../../shared/rules/record.ts';
import { perfectGame, SOLO } from '../../shared/known-games.ts';
import type { App } from './app.ts';
import { reportDrawn } from './tour-statistics.ts';

const PEOPLE = ['Jo', 'Bartholomew Fortescue-Sm', 'ليلى', 'Zoë <b>'].map((name, colour) => ({
  id: colour === 0 ? FIRST_PERSON : String(colour).repeat(12),
  name,
  colour,
  isChild: false,
}));

export async function tourHousehold(app: App, visit: (name: string) => Promise<void>) {
  const now = await app.page.evaluate(() => ({
    at: Date.now(),
    offset: -new Date().getTimezoneOffset(),
  }));
  const daily = { ...SOLO, dice: { kind: 'daily', code: dailyCode(dayOf(now)) } } as const;
  const headers = [
    ...PEOPLE.map(({ id }) => playedBy(daily, id)),
    { ...SOLO, seats: PEOPLE.map(({ name, id }) => friendSeat(name, id)) },
  ];
  for (const person of PEOPLE) await app.call('savePerson', person);
  for (const [index, header] of headers.entries())
    await app.call(
      'saveGame',
      recordOf(perfectGame({ ...header, id: `d${index}${SOLO.id.slice(2)}` })),
    );
  await app.press('Home');
  await app.page.reload();

  await app.press('Statistics', 'Household');
  await app.text('At the daily box').waitFor();
  await reportDrawn(app);
  await visit('statistics-household');
  await app.press('Home', 'Daily box');
  await app.role('list', 'The others, on the same dice').waitFor();
  await visit('table-daily-household');
}
