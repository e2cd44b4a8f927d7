import { DAY_MS, dayOf } from '../../shared/calendar.ts';
import { dailyCode } from '../../shared/rules/box-code.ts';
import { challengeLine } from '../../shared/rules/challenge.ts';
import { recordOf } from '../../shared/rules/game.ts';
import { CLASSIC } from '../../shared/rules/rules.ts';
import { scoresOf, totalOf } from '../../shared/rules/scores.ts';
import { NOON, perfectGame, SOLO } from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { CLIPBOARD, expect, test } from './support/fixtures.ts';
import { afterRound, byKeyboard, finish, onCode, playOn, storedGame } from './support/play.ts';

const TODAY = dayOf(NOON);

/** Sets the page's clock going from a time on 1 June 2025, when Marge scores 9, 7, 17, 0 and 5. */
async function setClock(app: App, time: string) {
  await app.page.clock.install({ time: new Date(`2025-06-01T${time}`) });
  await app.page.reload();
}

async function storeDaily(app: App, day: number) {
  const dice = { kind: 'daily', code: dailyCode(day) } as const;
  await app.call('saveGame', recordOf(perfectGame({ ...SOLO, id: crypto.randomUUID(), dice })));
}

const slateRow = (app: App, row: number) =>
  app.region('Scores').getByRole('row').nth(row).getByRole('cell');
const codeField = (app: App) => app.page.getByRole('textbox', { name: 'Box code' });

test(
  'the daily box: a duel with Marge, a result to copy, and a new one at midnight',
  CLIPBOARD,
  async ({ ownApp: app }) => {
    await setClock(app, '23:00');
    await app.press('Daily box', 'Roll two dice');
    await expect(slateRow(app, 1)).toHaveText(['', '']);
    const begun = await storedGame(app);
    await playOn(app, begun, { presser: byKeyboard(app), until: afterRound(1) });
    await expect(slateRow(app, 1)).toHaveText(['9', '9']);
    await expect(slateRow(app, 2)).toHaveText(['', '']);
    await expect(slateRow(app, 6)).toHaveText(['9', '9']);
    await expect
      .poll(async () => (await app.announcements()).join())
      .toContain('Marge scored 9. You are level at 9.');

    await finish(app, await storedGame(app));
    await expect(app.region('Result')).toContainText(/Par, level with Marge\s+Total 38/);
    await app.press('Copy result');
    await expect.poll(() => app.clipboard()).toContain('Streak: 1 day.\nMe: 9 + 7 + 17 + 0 + 5');
    await app.press('Calendar');
    await expect(app.button(/Par, level with Marge on 38\.$/)).toBeFocused();
    await expect(app.region('Against Marge')).toContainText('1 of 1 day at par or better');
    await app.press('Home');
    const daily = app.button('Daily box');
    await expect(daily).toHaveAccessibleDescription('You scored 38 · 1-day streak');
    await app.page.clock.runFor(DAY_MS / 24);
    await expect(daily).toHaveAccessibleDescription('Not played yet · 1-day streak');

    // Asleep, the clock moves on and the timers do not.
    await app.page.clock.setSystemTime(new Date('2025-06-03T08:00'));
    await app.electron.evaluate(({ powerMonitor }) => powerMonitor.emit('resume'));
    await expect(daily).toHaveAccessibleDescription('The same dice for everyone');
  },
);

test('the calendar, by keyboard: a missed day is played late, beside a Solo game', async ({
  ownApp: app,
}) => {
  await storeDaily(app, TODAY - 2);
  await setClock(app, '12:00');
  const { keyboard } = app.page;
  await app.openCodeDialog();
  await codeField(app).fill(dailyCode(TODAY + 2));
  await expect(codeField(app)).toHaveAccessibleDescription(/this is a coming daily box/);
  await codeField(app).fill(challengeLine(CLASSIC, dailyCode(TODAY), [1, 2, 3, 4, 5]));
  await expect(codeField(app)).toHaveAccessibleDescription(/It is played as today’s daily box\.$/);
  await app.press('Cancel', 'Home', 'Daily box', 'Calendar');
  await expect(app.button(/June.*Not played yet\.$/)).toBeFocused();
  await keyboard.press('ArrowLeft');
  await expect(app.page.getByRole('grid', { name: 'May 2025' })).toBeVisible();
  await expect(app.button(/31.*Missed/)).toBeFocused();
  await keyboard.press('Enter');
  await app.press('Roll two dice');
  const late = await storedGame(app);
  await app.press('Home', 'Solo', 'Roll two dice');
  await finish(app, late);

  await app.press('Calendar');
  await expect(app.button(/31.*Played late\.$/)).toBeFocused();
  await expect(app.region('Against Marge')).toContainText('0 days in a row');
  await keyboard.press('ArrowLeft');
  await expect(app.button(/30.*Par, level/)).toBeFocused();
  await keyboard.press('Space');
  await expect(app.region('Result')).toContainText('Streak: 1 day.');
  await app.press('Home');
  await expect(app.button('Resume game')).toHaveAccessibleDescription('Round 1 · Solo');
  await app.press('Daily box', 'Roll two dice', 'Home');
  await expect(app.button(/^Resume/)).toHaveText([/^\s*Resume game/, /^\s*Resume daily box/]);
});

test(
  'a challenge survives a chat and a reload, and brings its rules, dice and scores',
  CLIPBOARD,
  async ({ app }) => {
    await app.startWith({ options: ['10'], code: 'Pub-66' });
    await app.press('Roll two dice');
    const { header, hands } = await finish(app, await storedGame(app));
    const [scores, total] = [scoresOf(hands, 1), totalOf(hands, 1)];
    const line = challengeLine(header.rules, 'pub66', scores);
    await app.press('Copy challenge', 'Home', 'More ways to play', 'Options');
    await expect.poll(() => app.clipboard()).toBe(line);

    const field = codeField(app);
    await app.electron.evaluate(
      ({ clipboard }, text) => clipboard.writeText(text),
      `> Beat this! “${line.slice(0, -4)}\n> ${line.slice(-4)}”.\nAda`,
    );
    await field.press('ControlOrMeta+v');
    await expect(field).toHaveAccessibleDescription(`A challenge: beat ${total}. 10 tiles.`);
    const tenTiles = app.page.getByRole('radio', { name: '10', exact: true });
    await expect(tenTiles).toBeDisabled();
    await field.press('Enter');
    await app.press('Home');
    await app.page.reload();
    await app.press('Play the challenge');
    await expect(app.region('Scores')).toContainText(`To beat: ${total}`);
    await app.press('Roll two dice');
    await finish(app, await storedGame(app));
    await expect(slateRow(app, 5)).toHaveText([scores[4], scores[4]].map(String));
    await expect(app.region('Result')).toContainText(
      `Challenge tied Total ${total}, to your rival’s ${total}`,
    );

    await app.electron.evaluate(({ clipboard }) => clipboard.clear());
    await app.press('Home', 'Statistics');
    await app.select('Rules', '10 tiles');
    await app.press('History', 'Challenges');
    await expect(app.region('History')).toContainText('Games 1 to 1 of 1');
    await expect(app.region('History')).toContainText(`Tied with your rival on ${total}`);
    await app.page.getByRole('rowheader').getByRole('button').click();
    await app.press('Copy challenge');
    await expect.poll(() => app.clipboard()).toBe(line);
  },
);

test(
  'a challenge with a name, and its reply, go between two profiles',
  CLIPBOARD,
  async ({ app: ada, ownApp: ben }) => {
    async function send(from: App, to: App, part: string, quoted = '') {
      await expect.poll(() => from.clipboard()).toContain(part);
      const line = await from.clipboard();
      const message = `> ${quoted}\nLook! ${line}`;
      await to.electron.evaluate(({ clipboard }, text) => clipboard.writeText(text), message);
      await to.page.keyboard.press('ControlOrMeta+v');
      return line;
    }
    async function sign(app: App, name: string) {
      await app.press('Add your name');
      await app.page.getByRole('textbox', { name: 'Your name' }).fill(name);
      await app.press('Copy');
    }

    await finish(ada, onCode(SOLO, 'marge1962'));
    await sign(ada, 'Ada <b>');
    await expect(ada.button('Copy challenge')).toHaveAccessibleDescription('from Ada <b>');
    const challenge = await send(ada, ben, '/from/%41da');
    await expect(codeField(ben)).toHaveAccessibleDescription(
      /^A challenge from Ada <b>: beat 55\./,
    );
    await codeField(ben).press('Enter');
    await ben.press('Roll two dice');
    await expect(ben.region('Scores').getByRole('columnheader').last()).toHaveText('Ada <b>');
    await finish(ben, await storedGame(ben));
    await expect(ben.region('Result')).toContainText('You tied with Ada <b>');
    await sign(ben, '李小龙');
    await expect(ben.button('Copy reply')).toHaveAccessibleDescription(/李小龙/);

    await ada.press('Home');
    await ada.button('Solo').waitFor();
    await send(ben, ada, '/reply/', challenge);
    await expect(ada.dialog(/^You tied with .李小龙/)).toContainText('You scored 55');
    await ada.press('OK');
    await ada.openCodeDialog();
    await codeField(ada).press('ControlOrMeta+v');
    await expect(ada.dialog(/^You tied/)).toContainText('already on the slate');
    await ada.press('OK');
    await expect(codeField(ada)).toHaveValue('');
    await ada.press('Cancel', 'Home', 'Statistics');
    await expect(ada.button(/^1 played against .李小龙/)).toBeVisible();
    await ada.button(/^1 tied with .李小龙/).click();
    await expect(ada.region('History')).toContainText(
      /Tied with .李小龙. on 55\s.*Games 1 to 1 of 1/s,
    );
  },
);
