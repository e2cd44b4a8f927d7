// Statistics, History and Review, on games of the pub rules.
import { KNOCKOUT } from '../../shared/formats/index.ts';
import { opponentSeat } from '../../shared/opponents/index.ts';
import { recordOf } from '../../shared/rules/game.ts';
import { CLASSIC } from '../../shared/rules/rules.ts';
import {
  friends,
  gameAfter,
  HAND_OF,
  MATCH,
  onOwnDice,
  perfectGame,
  rolling,
} from '../shared/known-games.ts';
import type { App } from './support/app.ts';
import { axeViolations } from './support/axe.ts';
import { expect, test } from './support/fixtures.ts';

const MARGE = opponentSeat('sharp');
const DIGITS = { ...CLASSIC, scoring: 'digits' };
const OUTRIGHT = { kind: 'rounds', wins: 1, outright: true } as const;

async function openStatistics(app: App, ...games) {
  for (const game of games)
    expect(await app.call('saveGame', recordOf(game))).toMatchObject({ ok: true });
  await app.press('Statistics');
}

const rowsOf = (app: App, table: string) =>
  app.page.getByRole('table', { name: table, exact: true }).locator('tbody tr');
const openFirstGame = (app: App) => rowsOf(app, 'Games').getByRole('button').first().click();

test('under digits there are no averages, and the worst round leads to its game', async ({
  app,
}) => {
  await openStatistics(app, gameAfter(onOwnDice({ ...MATCH, rules: DIGITS }), ...HAND_OF[43]));
  await expect(app.text('Digit scores have no totals or averages')).toBeVisible();
  await expect(app.text('Tiles left standing')).toBeVisible();
  await expect(app.text(/Average score|Best Solo total|How your rounds ended/)).toHaveCount(0);
  await app.press('Records');
  await expect(app.headline('Worst round').first()).toHaveText('13456789');
  await app.press('Worst round');
  await expect(rowsOf(app, 'Rounds')).toHaveText([/Stuck on 2.*13456789/s]);
});

test('Marge and a friend of her name are told apart, from the league to the review', async ({
  app,
}) => {
  const seats = [MARGE, ...friends('Marge', 'You', 'Ann', 'Bo', 'Cy', 'Di', 'Ed').seats];
  const header = { ...onOwnDice(friends()), seats, format: OUTRIGHT };
  const mistyped = [rolling(1, 1), { kind: 'take-back' }] as const;
  await openStatistics(app, gameAfter(header, ...HAND_OF[42], ...mistyped, ...HAND_OF[0]));
  await app.select('Mode', 'Friends');
  await expect(app.text('Marge (friend) has won the most games.')).toBeVisible();
  await expect(rowsOf(app, 'League table').getByRole('rowheader')).toHaveText([
    'Marge (friend)',
    'Marge',
    'Ann',
    'Bo',
    'Cy',
    'Di',
    'Ed',
    'You (friend)',
  ]);
  await app.press('1: Rounds, Marge');
  await expect(rowsOf(app, 'Rounds')).toHaveText([/Marge, round 1 · Lost.*42/s]);
  await app.press('Back', '1: Wins, Marge (friend)');
  await expect(rowsOf(app, 'Games')).toHaveText([/6 others · Pub round\s*Marge \(friend\) won/]);
  await openFirstGame(app);
  await expect(
    app.dialog().getByRole('list', { name: 'Standings' }).getByRole('listitem'),
  ).toHaveCount(8);
  expect(await axeViolations(app)).toEqual([]);

  await app.press('Review');
  await expect(app.text('Marge (friend)’s chance in each round')).toBeVisible();
  await expect(app.text('The score to beat is 42, with 6 still to play.')).toBeVisible();
  await expect(app.text('One roll of this game was taken back')).toBeVisible();
  expect(await axeViolations(app)).toEqual([]);
  await app.select('Player', 'Ann');
  await expect(app.text('Ann played no box to its end')).toBeVisible();
});

test('History resumes a Knockout game with the next seat that is still in', async ({ app }) => {
  const { header, actions } = perfectGame({ ...friends('Ann', 'Bo', 'Cy'), format: KNOCKOUT });
  const game = gameAfter(header, ...actions.slice(0, -2));
  await openStatistics(app, game);
  await app.select('Mode', 'Friends');
  await app.press('History');
  await expect(rowsOf(app, 'Games')).toHaveText([/Ann, Bo and Cy · Out at 45\s*Under way/]);
  await openFirstGame(app);
  await expect(app.dialog().getByText(/out in round \d/)).toHaveCount(1);
  await app.press('Resume');
  const next = ['Ann', 'Bo', 'Cy'][game.hands.at(-1).seat - 1];
  await expect(app.text(`${next}’s box`).first()).toBeVisible();
});
