import * as v from 'valibot';
import { expect, test } from 'vitest';
import { classicSetup } from '../../../renderer/services/play/launcher.ts';
import { setupName } from '../../../renderer/words/starting/usual.ts';
import { FIVE_ROUNDS, KNOCKOUT } from '../../../shared/formats/index.ts';
import { opponentSeat } from '../../../shared/opponents/index.ts';
import { unwrap } from '../../../shared/result.ts';
import { dailyCode } from '../../../shared/rules/box-code.ts';
import { challengeLine } from '../../../shared/rules/challenge.ts';
import { parseEntry } from '../../../shared/rules/entry.ts';
import { nextDice } from '../../../shared/rules/game.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { SettingsSchema } from '../../../shared/settings-schema.ts';
import type { Setup } from '../../../shared/setup.ts';
import { openPage } from '../support/page.ts';

const TYPED: Setup = { ...classicSetup('friends'), friends: ['Cy', 'Di'] };
const TWO_FRIENDS: Setup = { ...TYPED, people: [null, null] };
const FAMILY: Setup = {
  ...classicSetup('friends'),
  friends: ['Ada', 'Bo'],
  people: [null, null],
  margeSeat: 2,
  mood: 'sleepy',
  format: KNOCKOUT,
};

const onTable = ({ games, navigation }) => games.game(navigation.route.gameId);
const remembered = async ({ bridge }) => {
  const { lastSetup, knownFriends } = (await bridge.readSettings()).value;
  return { lastSetup, knownFriends };
};
const challenge = (code: string) =>
  unwrap(parseEntry(challengeLine(CLASSIC, code, [1, 2, 3, 4, 5])));

test('Your usual and Play again keep the format and the seats', async () => {
  const first = await openPage({ knownFriends: ['Cy'] });
  await first.launcher.startAsUsual(FAMILY);
  expect(await remembered(first)).toEqual({ lastSetup: FAMILY, knownFriends: ['Ada', 'Bo', 'Cy'] });

  const page = await openPage({}, first.bridge);
  const terms = {
    format: KNOCKOUT,
    seats: [
      { kind: 'friend', name: 'Ada' },
      opponentSeat('sleepy'),
      { kind: 'friend', name: 'Bo' },
    ],
  };
  await page.launcher.start(page.preferences.settings.lastSetup);
  const { header } = onTable(page);
  expect(header).toMatchObject(terms);
  await page.launcher.playAgain(header);
  expect(onTable(page).header).toMatchObject(terms);
  expect(onTable(page).header.id).not.toBe(header.id);
});

test.each([
  ['abandoning a game', () => undefined, []],
  ['playing without a challenge’s total', () => challenge('pub66'), []],
  ['abandoning, after a challenge', () => challenge('pub66'), [true]],
  ['spending the daily box', ({ clock }) => challenge(dailyCode(clock.today())), [true]],
])('backing out at the question about %s changes nothing', async (_, entryFor, agreed) => {
  const page = await openPage();
  await page.launcher.startAsUsual(TWO_FRIENDS);
  const game = onTable(page);
  page.games.play(game.header.id, { kind: 'roll', dice: nextDice(game, 2) });

  const started = page.launcher.startAsUsual(FAMILY, entryFor(page));
  for (const answer of [...agreed, false]) {
    await expect.poll(() => page.questions.current).toBeDefined();
    page.questions.answer(answer);
  }
  await started;
  expect(await remembered(page)).toEqual({ lastSetup: TWO_FRIENDS, knownFriends: ['Cy', 'Di'] });
  expect(page.games.unfinished('friends').header.id).toBe(game.header.id);
});

test('a set-up of names alone seats them as guests, and plays five rounds', async () => {
  const page = await openPage({ lastSetup: TYPED });
  expect(page.preferences.settings.lastSetup).toEqual(TWO_FRIENDS);
  await page.launcher.start(page.preferences.settings.lastSetup);
  expect(onTable(page).header).toMatchObject({
    format: FIVE_ROUNDS,
    seats: [{ name: 'Cy' }, { name: 'Di' }],
  });
});

test.each([
  { rules: { ...CLASSIC, scoring: 'digits' } },
  { margeSeat: 4 },
  { friends: 'ABCDEFGH'.split('') },
  { format: { kind: 'totals', rounds: 4 } },
])('a set-up with %j is not stored', (change) => {
  expect(v.is(SettingsSchema.entries.lastSetup, { ...FAMILY, ...change })).toBe(false);
});

test('Home names who plays and what', () => {
  expect(setupName(FAMILY)).toBe('Ada, Marge and Bo · Out at 45');
  expect(setupName({ ...FAMILY, mode: 'match' })).toBe('Against Sleepy Marge · Classic rules');
  expect(
    setupName({
      ...FAMILY,
      friends: ['Marge', ...'ABCDEF'.split('')],
      rules: { ...CLASSIC, tiles: 12 },
    }),
  ).toBe('Marge (friend), Marge and 6 others · Out at 78 · 12 tiles');
});
