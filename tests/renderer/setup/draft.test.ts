import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  choose,
  chooseFormat,
  chooseGame,
  chooseLineUp,
  chooseMode,
  chooseRules,
  draftOf,
  setupOf,
  type Draft,
} from '../../../renderer/screens/setup/draft.ts';
import {
  addMarge,
  addPlayer,
  MARGE,
  move,
  remove,
} from '../../../renderer/components/starting/line-up.ts';
import { GAME_NAMES, nameOfGame } from '../../../renderer/screens/setup/named-games.ts';
import { classicSetup } from '../../../renderer/services/play/launcher.ts';
import {
  EVERY_FORMAT,
  FIRST_TO_THREE,
  formatKey,
  KNOCKOUT,
} from '../../../shared/formats/index.ts';
import { range } from '../../../shared/lists.ts';
import { MARGES_MOODS } from '../../../shared/opponents/marge.ts';
import { HeaderSchema } from '../../../shared/rules/record-schema.ts';
import { modeOf, MODES } from '../../../shared/rules/record.ts';
import {
  changeOneDie,
  changeScoring,
  changeTiles,
  ONE_DIE_MOMENTS,
} from '../../../shared/rules/rule-changes.ts';
import {
  CLASSIC,
  EVERY_RULE_SET,
  rulesKey,
  SCORINGS,
  TILE_COUNTS,
} from '../../../shared/rules/rules.ts';
import { seededRandom } from '../../../shared/seeded-random.ts';
import { SettingsSchema } from '../../../shared/settings-schema.ts';
import { formatOf, termsOf } from '../../../shared/setup.ts';

const NEWCOMER = draftOf(classicSetup('solo'));
const FAMILY = { ...classicSetup('solo'), friends: ['Ada', 'Bo'], margeSeat: 1, format: KNOCKOUT };
const DIGITS = changeScoring(CLASSIC, 'digits');

const nameOf = (draft: Draft) => nameOfGame(draft.mode, draft.rules, formatOf(draft));
const seatsOf = (draft: Draft) =>
  termsOf(setupOf(draft)).seats.map((seat) => seat['name'] ?? seat['id'] ?? seat.kind);

describe('a named game', () => {
  test.each([
    ['classic', 'solo', '9-tiles', 'totals-5', ['owner']],
    ['pub-round', 'friends', '9-tiles', 'rounds-1-outright', ['Player', 'marge']],
    ['out-at-45', 'friends', '9-tiles', 'knockout', ['Player', 'marge']],
    ['say-what-you-see', 'match', '9-tiles-digits', 'rounds-3', ['owner', 'marge']],
    ['full-house', 'solo', '12-tiles', 'totals-5', ['owner']],
  ] as const)('%s is ready for a newcomer after one press', (name, ...expected) => {
    const draft = chooseGame(NEWCOMER, name);
    const terms = termsOf(setupOf(draft));
    expect([modeOf(terms), rulesKey(terms.rules), formatKey(terms.format), seatsOf(draft)]).toEqual(
      expected,
    );
  });

  test('seats the last company, when there is one', () => {
    expect(seatsOf(chooseGame(draftOf(FAMILY), 'pub-round'))).toEqual(['marge', 'Ada', 'Bo']);
  });

  test('leaves Friends their empty seats', () => {
    expect(chooseGame(chooseMode(NEWCOMER, 'friends'), 'pub-round').lineUp).toEqual(['', '']);
  });

  test('can be looked at and left without changing who plays', () => {
    expect([...GAME_NAMES, 'classic' as const].reduce(chooseGame, NEWCOMER)).toEqual(NEWCOMER);
  });

  test('keeps its players once one of them has been named', () => {
    const named = chooseLineUp(chooseGame(NEWCOMER, 'pub-round'), ['Ada', MARGE]);
    expect(seatsOf(chooseGame(named, 'classic'))).toEqual(['Ada', 'marge']);
  });

  test('follows the options beneath', () => {
    const friends = chooseMode(NEWCOMER, 'friends');
    expect(nameOf(chooseFormat(friends, KNOCKOUT))).toBe('out-at-45');
    expect(nameOf(chooseRules(friends, changeTiles(CLASSIC, 12)))).toBe('full-house');
    expect(nameOf(chooseRules(friends, changeTiles(CLASSIC, 10)))).toBeUndefined();
  });
});

test('the latest choice stands, and whatever gives way is explained', () => {
  const inDigits = chooseRules(chooseMode(NEWCOMER, 'friends'), DIGITS);
  expect(inDigits).toMatchObject({ format: FIRST_TO_THREE, knockOns: ['digits-need-rounds'] });
  for (const [draft, why] of [
    [chooseFormat(inDigits, KNOCKOUT), 'totals-need-sum'],
    [chooseMode(inDigits, 'solo'), 'solo-needs-sum'],
    [chooseRules(inDigits, changeTiles(DIGITS, 12)), 'other-box-needs-sum'],
  ] as const) {
    expect(draft.rules.scoring).toBe('sum');
    expect(draft.knockOns).toContain(why);
  }
  expect(chooseRules(chooseGame(NEWCOMER, 'full-house'), DIGITS)).toMatchObject({
    mode: 'match',
    knockOns: ['digits-need-nine', 'digits-need-a-rival'],
  });
});

test('a game of another mode passes the last company on as it was', () => {
  const meddled = chooseLineUp(chooseGame(draftOf(FAMILY), 'pub-round'), ['Cy', '']);
  expect(setupOf(chooseMode(meddled, 'match'))).toEqual({ ...FAMILY, mode: 'match' });
});

test('no run of choices leads to a game that cannot be played, or to an unexplained change', () => {
  const random = seededRandom('setup');
  const any = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
  const seat = ({ lineUp }: Draft) => any(range(0, lineUp.length - 1));
  const rule = (draft: Draft, rules) => [chooseRules(draft, rules), { rules }];
  const seats = (draft: Draft, lineUp) => [chooseLineUp(draft, lineUp), { lineUp }];
  let typed = 0;
  /** Each gives the new draft, what was asked for, and any players who were put back. */
  const choices = [
    (draft, mode = any(MODES)) => [chooseMode(draft, mode), { mode }],
    (draft, format = any(EVERY_FORMAT)) =>
      draft.mode === 'friends' ? [chooseFormat(draft, format), { format }] : [draft, {}],
    (draft, mood = any(MARGES_MOODS)) => [choose(draft, { mood }), { mood }],
    (draft, name = any(GAME_NAMES)) => {
      const next = chooseGame(draft, name);
      expect(nameOf(next)).toBe(name);
      return [next, { rules: next.rules, format: next.format }, draft.displaced];
    },
    (draft) => rule(draft, changeTiles(draft.rules, any(TILE_COUNTS))),
    (draft) => rule(draft, changeScoring(draft.rules, any(SCORINGS))),
    (draft) => rule(draft, changeOneDie(draft.rules, { moment: any(ONE_DIE_MOMENTS) })),
    (draft) => rule(draft, changeOneDie(draft.rules, { isForced: random() < 0.5 })),
    (draft) => seats(draft, addPlayer(draft.lineUp)),
    (draft) => seats(draft, addMarge(draft.lineUp)),
    (draft) => seats(draft, remove(draft.lineUp, seat(draft))),
    (draft) => seats(draft, move(draft.lineUp, seat(draft), seat(draft) + 1)),
    (draft) =>
      seats(
        draft,
        draft.lineUp.map((each) => (each === '' ? `Friend ${++typed}` : each)),
      ),
  ];
  const seen = { rules: new Set(), formats: new Set(), seats: new Set() };
  for (let run = 0; run < 200; run++) {
    let draft = NEWCOMER;
    for (let step = 0; step < 60; step++) {
      const [next, asked, restored] = any(choices)(draft);
      expect(next).toMatchObject(asked);
      const wanted = { ...draft, ...restored, ...asked };
      const isAsAsked =
        next.mode === wanted.mode &&
        rulesKey(next.rules) === rulesKey(wanted.rules) &&
        formatKey(next.format) === formatKey(wanted.format);
      expect(isAsAsked || next.knockOns.length > 0).toBe(true);
      draft = next;

      const setup = setupOf(draft);
      if (!setup) {
        expect(draft.lineUp).toContain('');
        continue;
      }
      const header = { ...termsOf(setup), id: crypto.randomUUID(), dice: { kind: 'own' } };
      expect(v.parse(HeaderSchema, header)).toEqual(header);
      const stored = v.parse(SettingsSchema.entries.lastSetup, setup);
      seen.rules.add(rulesKey(header.rules));
      seen.formats.add(formatKey(header.format));
      seen.seats.add(header.seats.length);
      if (random() < 0.05) draft = draftOf(stored);
    }
  }
  expect([seen.rules.size, seen.formats.size, seen.seats.size]).toEqual([
    EVERY_RULE_SET.length,
    EVERY_FORMAT.length,
    8,
  ]);
});
