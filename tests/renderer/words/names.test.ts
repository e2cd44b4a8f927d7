import { expect, onTestFinished, test } from 'vitest';
import { abandonQuestion } from '../../../renderer/words/starting/games.ts';
import {
  boxName,
  formatName,
  friendName,
  gameName,
  nameBesideRound,
} from '../../../renderer/words/names.ts';
import { EVERY_FORMAT, KNOCKOUT } from '../../../shared/formats/index.ts';
import { forgetCustoms } from '../../../shared/language/customs.ts';
import { learn } from '../../../shared/language/translate.ts';
import { nameKey } from '../../../shared/rules/names.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { speak } from '../../catalogues.ts';
import { friends, MATCH } from '../../shared/known-games.ts';

test.each(['You', 'you', 'Y O U', 'MARGE', 'Mar ge', 'Ｍarge'])('%s is told apart', (name) => {
  expect(boxName({ kind: 'friend', name })).toBe(`${name} (friend)’s box`);
});

test('a friend is told apart from whatever the language calls the owner', () => {
  onTestFinished(() => {
    speak('en');
    forgetCustoms();
  });
  const text = 'seat-owner = Toi\nseat-owner-aliases = Tu, Vous\nseat-friend-tag = (invité·e)';
  learn({ language: 'en', text });
  forgetCustoms();
  expect(['toi', 'Vous', 'Tu (invité·e)', 'Tom'].map(friendName)).toEqual([
    'toi (invité·e)',
    'Vous (invité·e)',
    'Tu (invité·e) (invité·e)',
    'Tom',
  ]);
});

test('no two friends come to share a name, and other names are left alone', () => {
  const names = ['Marge', 'Marge (friend)', 'marge(Friend) (friend)', 'Margery', 'Young'];
  expect(new Set(names.map((name) => nameKey(friendName(name)))).size).toBe(names.length);
  expect(names.slice(3).map(friendName)).toEqual(['Margery', 'Young']);
});

test('every format has a name of its own, and a Knockout’s gives its limit', () => {
  const names = EVERY_FORMAT.map((format) => formatName({ format, rules: CLASSIC }));
  expect(new Set(names).size).toBe(EVERY_FORMAT.length);
  expect(formatName({ format: KNOCKOUT, rules: { ...CLASSIC, tiles: 12 } })).toBe('Out at 78');
});

test('a Pub round keeps its name in play, and the table counts the rounds only once', () => {
  const nameOf = (format) => nameBesideRound({ ...friends('Ada', 'Bo'), format });
  expect(nameOf({ kind: 'rounds', wins: 1, outright: true })).toBe(
    'Friends · Pub round · Given code',
  );
  expect(nameOf({ kind: 'totals', rounds: 5 })).toBe('Friends · Given code');
});

test('a Friends game with Marge in it is not called a match', () => {
  const { seats, ...rest } = friends('Ada');
  const header = { ...rest, format: KNOCKOUT, seats: [...seats, MATCH.seats[1]] };
  expect(gameName(header)).toBe('Friends · Out at 45 · Given code');
  const { heading, body } = abandonQuestion(header);
  expect([heading, body]).toEqual(['Abandon your game?', expect.stringMatching(/^Friends · Out/)]);
  expect(body).not.toContain('streak');
});
