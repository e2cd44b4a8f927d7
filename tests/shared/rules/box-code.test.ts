import { createHash } from 'node:crypto';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dayOf } from '../../../shared/calendar.ts';
import { ok, refuse } from '../../../shared/result.ts';
import { codeFromBytes, dailyCode, diceFor, foldText } from '../../../shared/rules/box-code.ts';
import { parseBoxCode, sealOf } from '../../../shared/rules/box-code.ts';

describe('the dice', () => {
  test.each([
    ['marge1962', 1, 1, 1, [4, 6]],
    ['marge1962', 1, 1, 2, [1, 2]],
    ['marge1962', 2, 2, 1, [3, 6]],
    ['box258', 1, 1, 1, [6, 4]],
    ['ünïcode', 1, 1, 1, [3, 1]],
  ])('%s:%i:%i:%i rolls %j, and one die takes the first', (code, round, seat, roll, faces) => {
    expect(diceFor(code, { round, seat, roll }, 2)).toEqual(faces);
    expect(diceFor(code, { round, seat, roll }, 1)).toEqual(faces.slice(0, 1));
  });

  test('can be checked by anyone with SHA-256 and the recipe', async () => {
    const count = fc.integer({ min: 1, max: 20 });
    const code = fc.string({ unit: 'binary', minLength: 1 });
    await fc.assert(
      fc.property(code, count, count, count, (text, round, seat, roll) => {
        const bytes = createHash('sha256').update(`${text}:${round}:${seat}:${roll}`).digest();
        const faces = [...bytes].filter((byte) => byte < 252).map((byte) => (byte % 6) + 1);
        expect(diceFor(text, { round, seat, roll }, 2)).toEqual(faces.slice(0, 2));
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

test('the seal is the SHA-256 of the code', () => {
  expect(sealOf('marge1962')).toBe(
    '360103c0207d6988c65763a9b15fe11a9ca963c3a3755599efca163cb4b3f0fc',
  );
});

test('a random code keeps its leading zeros', () => {
  expect(codeFromBytes(Uint8Array.of(0, 10, 255))).toBe('000aff');
});

test('the daily code names the local day', () => {
  expect(dailyCode(dayOf({ at: Date.parse('2025-01-31T23:30Z'), offset: 60 }))).toBe(
    'daily20250201',
  );
});

describe('a box code', () => {
  test.each([
    ' Marge-1962 ',
    '“marge 1962”',
    "«MARGE—'1962'»",
    'ｍａｒｇｅ１９６２',
    'marge\r\n\t1962\u00a0',
    '\ufeffmar\u00adge\u200b19\u202e62',
  ])('%j is marge1962', (text) => {
    expect(parseBoxCode(text)).toEqual(ok('marge1962'));
  });

  test('keeps accents and other punctuation', () => {
    expect(parseBoxCode('U\u0308ni\u0308code_1:2!')).toEqual(ok('ünïcode_1:2!'));
  });

  test('is folded again when dropping a character lets two others join', () => {
    expect(parseBoxCode('e\u200b\u0301')).toEqual(ok('\u00e9'));
  });

  test('never changes when folded a second time', async () => {
    const awkward = fc.constantFrom(
      ...'eEİẞΣ㎒ﬁ¨-" \u0301\u0308\u0345\u200b\u1100\u1161'.split(''),
    );
    const text = fc.oneof(fc.string({ unit: awkward }), fc.string({ unit: 'binary' }));
    await fc.assert(
      fc.property(text, (typed) => {
        const code = foldText(typed);
        expect(code.normalize('NFKC').toLowerCase()).toBe(code);
        expect(code).not.toMatch(/[\p{White_Space}\p{Quotation_Mark}\p{Pd}\p{Cf}]/u);
      }),
      { seed: 2, numRuns: 2000 },
    );
  });

  test('holds up to 64 code points, counted after folding', () => {
    expect(parseBoxCode('🎲'.repeat(64))).toEqual(ok('🎲'.repeat(64)));
    expect(parseBoxCode('a - '.repeat(64))).toEqual(ok('a'.repeat(64)));
    expect(parseBoxCode('a'.repeat(65))).toEqual(refuse('long-code'));
    expect(parseBoxCode('ﬁ'.repeat(33))).toEqual(refuse('long-code'));
  });

  test.each([
    ['', 'empty-code'],
    [' "—\u200b" ', 'empty-code'],
    ['a\ud83c', 'broken-code'],
    ['a\0b', 'broken-code'],
  ])('%j is refused as %s', (text, refusal) => {
    expect(parseBoxCode(text)).toEqual(refuse(refusal));
  });
});
