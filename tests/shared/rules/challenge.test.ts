import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ok, refuse } from '../../../shared/result.ts';
import { parseBoxCode } from '../../../shared/rules/box-code.ts';
import { challengeLine, parseEntry } from '../../../shared/rules/challenge.ts';
import { CLASSIC, EVERY_RULE_SET } from '../../../shared/rules/rules.ts';

const CHALLENGE = { rules: CLASSIC, total: 55, code: 'marge1962' };
const LINE = 'shut-the-box:9-tiles:55:marge1962';

test('a challenge is one line: prefix, rules, total, code', () => {
  expect(challengeLine(CHALLENGE)).toBe(LINE);
});

test('any challenge reads back as it was written', async () => {
  const rules = fc.constantFrom(...EVERY_RULE_SET);
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom(':', '>', '7', '\u0338', 'shutthebox:') }),
  );
  await fc.assert(
    fc.property(rules, fc.nat(225), text, (someRules, total, typed) => {
      const code = parseBoxCode(typed);
      fc.pre(code.ok);
      const challenge = { rules: someRules, total, code: code.value };
      expect(parseEntry(challengeLine(challenge))).toEqual(ok(challenge));
    }),
    { seed: 4, numRuns: 1000 },
  );
});

test.each([
  ['straight quotes', `"${LINE}"`],
  ['curly quotes', `“${LINE}”`],
  ['line breaks', '\nshut-the-\r\nbox:9-tiles:55:marge\n1962\n'],
  ['invisible characters', '\u200eshut-the-box:\u200b9-tiles:55:mar\u00adge1962\ufeff'],
  ['long dashes and capitals', 'Shut–the–Box:9—Tiles:55:Marge1962'],
  ['backticks', `\`\`\`\n${LINE}\n\`\`\``],
  ['a wrapped reply, pasted into one line', `> ${LINE.slice(0, -2)} > ${LINE.slice(-2)}`],
  ['a quoted reply', `> > ${LINE}`],
  ['a quoted reply broken inside the code', '> shut-the-box:9-tiles:55:marge\n> 1962\n>'],
  ['a quoted reply broken before the code', '>> shut-the-\r\n>> box:9-tiles:55:marge1962'],
])('a challenge survives %s', (_, text) => {
  expect(parseEntry(text)).toEqual(ok(CHALLENGE));
});

test('a > that belongs to the code is kept', () => {
  expect(parseEntry('> shut-the-box:9-tiles:55:a>b')).toEqual(ok({ ...CHALLENGE, code: 'a>b' }));
  expect(parseEntry('shut-the-box:9-tiles:55:a\n>b')).toEqual(ok({ ...CHALLENGE, code: 'a>b' }));
  expect(parseEntry('>a')).toEqual(ok({ code: '>a' }));
});

test('text without the prefix is a bare code', () => {
  expect(parseEntry(' “Marge-1962”\n')).toEqual(ok({ code: 'marge1962' }));
  expect(parseEntry('9-tiles:55:x')).toEqual(ok({ code: '9tiles:55:x' }));
});

test('a total can be as high as five full boxes of its rules', () => {
  expect(parseEntry('shut-the-box:12-never:390:x').ok).toBe(true);
  expect(parseEntry('shut-the-box:12-never:391:x')).toEqual(refuse('impossible-total'));
});

test.each([
  ['""', 'empty-code'],
  ['x'.repeat(65), 'long-code'],
  [`shut-the-box:9-tiles:55:${'x'.repeat(65)}`, 'long-code'],
  [`${LINE}\ud83c`, 'broken-code'],
  ['shut-the-box:9-tiles:55:', 'broken-challenge'],
  ['shut-the-box:9-tiles:marge1962', 'broken-challenge'],
  ['shut-the-box:9-tiles:5.5:marge1962', 'broken-challenge'],
  [`Beat this! ${LINE}`, 'broken-challenge'],
  ['shut-the-box:11-tiles:55:marge1962', 'unknown-rules'],
  ['shut-the-box:9-tiles:226:marge1962', 'impossible-total'],
])('%j is refused as %s', (text, refusal) => {
  expect(parseEntry(text)).toEqual(refuse(refusal));
});
