import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sheetsOf } from '../main/store/files/workbooks.ts';
import { perfectGame, SOLO } from '../shared/known-games.ts';
import { recordOf } from '../../shared/rules/game.ts';
import { App } from './support/app.ts';
import { expect, test } from './support/fixtures.ts';

const REGIONS = [
  {
    name: 'Egypt, with Latin digits',
    environment: { LC_ALL: 'ar_EG.UTF-8' },
    dayButton: '1 June',
    day: '01/06/2025',
    ended: /01\/06\/2025, 1:00\spm/,
    firstDay: 'Sat',
    point: '.',
  },
  {
    name: 'Japan for dates and Germany for numbers, under English menus',
    environment: { LC_ALL: '', LANG: 'en_GB.UTF-8', LC_TIME: 'ja_JP', LC_NUMERIC: 'de_DE@euro' },
    dayButton: 'June 1',
    day: '2025/06/01',
    ended: /2025\/06\/01, 13:00/,
    firstDay: 'Sun',
    point: ',',
  },
];

for (const { name, environment, dayButton, day, ended, firstDay, point } of REGIONS) {
  test(`the page follows ${name}, and the exports do not`, async ({ profile, scratch }) => {
    test.skip(!environment.LC_ALL && process.platform !== 'linux', 'Only Linux sets them apart');
    const app = await App.launch(profile, environment);
    try {
      await app.call('saveGame', recordOf(perfectGame(SOLO)));
      await app.menu('calendar');
      await expect(app.page.getByRole('columnheader').first()).toHaveText(firstDay);
      await app.press('Home', 'Statistics');
      await expect(app.headline('Average score').first()).toHaveText(
        new RegExp(`^\\s*\\d+[${point}]\\d\\d\\s*$`),
      );
      await app.select('Period', 'A month or dates…');
      await expect(app.dialog().getByRole('columnheader').first()).toContainText(firstDay);
      await app.select('Year of the calendar', '2025');
      await app.select('Month of the calendar', 'June');
      await app.press(dayButton, 'Show', 'History');
      await expect(app.button(`Remove the filter ${day}`)).toBeVisible();
      await expect(app.text(ended).first()).toBeVisible();

      const [csv, workbook] = [join(scratch, 'rounds.csv'), join(scratch, 'rounds')];
      await app.willChooseFile(csv);
      await app.press('Your data', 'Export rounds…');
      const news = app.dialog('Rounds exported');
      await expect(news).toContainText('5 rows');
      await expect(news.getByText('save a workbook instead')).toHaveCount(point === ',' ? 1 : 0);
      expect(readFileSync(csv, 'utf8')).toMatch(
        /,2025-06-01,2025-06-01 12:00:00,60,.*,points,-?\d+\.\d{6},0\.000000,totals-5,sum,1,1,\r\n$/,
      );

      await app.willChooseFile(workbook);
      await app.press('OK', 'Save a workbook…');
      await expect(news).toContainText('rounds.xlsx');
      const [header, ...rows] = sheetsOf(readFileSync(`${workbook}.xlsx`)).Rounds;
      expect(rows.map((row) => row[header.indexOf('ended_utc')])).toEqual(Array(5).fill(45809.5));
      expect(app.errors).toEqual([]);
    } finally {
      await app.quit();
    }
  });
}
