import { expect, test } from 'vitest';
import {
  readSettings,
  saveSettings,
  upgradeSettings,
} from '../../../main/store/records/settings.ts';
import { DEFAULT_SETTINGS } from '../../../shared/settings.ts';
import { SOLO } from '../../shared/known-games.ts';
import { open, storeOf } from './scratch.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';

test('settings start as the defaults, change one at a time and outlast a restart', () => {
  const { folder, database } = storeOf();
  expect(readSettings(database, FIRST_PERSON)).toEqual(DEFAULT_SETTINGS);
  saveSettings(database, { volume: 0, knownFriends: ['千代', "O'Hara"], atTable: SOLO.id });
  saveSettings(database, { volume: undefined, markOutOfPlay: false, atTable: null });
  database.close();
  expect(readSettings(open(folder), FIRST_PERSON)).toEqual({
    ...DEFAULT_SETTINGS,
    volume: 0,
    knownFriends: ['千代', "O'Hara"],
    markOutOfPlay: false,
  });
});

test('a stored value that makes no sense gives way to its default, alone', () => {
  const { database } = storeOf();
  saveSettings(database, { volume: 900, theme: 'evening', retired: true });
  database.exec("INSERT INTO settings VALUES ('pace', '{not json')");
  expect(readSettings(database, FIRST_PERSON)).toEqual({ ...DEFAULT_SETTINGS, theme: 'evening' });
});

const OLD_SETUP = { mode: 'marge', level: 'sleepy', friends: [], ownDice: false };
const DIGITS = { ...SOLO.rules, scoring: 'digits' };
const KNOCKOUT = { kind: 'knockout' };

test.each([
  [
    { lastSetup: { ...OLD_SETUP, rules: DIGITS, format: KNOCKOUT } },
    {
      lastSetup: {
        mode: 'match',
        mood: 'sleepy',
        friends: [],
        ownDice: false,
        rules: DIGITS,
        format: KNOCKOUT,
      },
    },
  ],
  [{ challenge: null, lastSetup: null }, {}],
])('an earlier release’s %j is kept, in today’s shape', (old, upgraded) => {
  const { database } = storeOf();
  saveSettings(database, old);
  upgradeSettings(database);
  expect(readSettings(database, FIRST_PERSON)).toEqual({ ...DEFAULT_SETTINGS, ...upgraded });
  expect(database.prepare('SELECT name FROM settings').pluck().all()).not.toContain('challenge');
});
