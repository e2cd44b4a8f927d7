import { expect, test } from 'vitest';
import { outcomeNews } from '../../../renderer/words/saving/storage.ts';
import { ok } from '../../../shared/result.ts';

const newsOf = (path, rounds) =>
  JSON.stringify(outcomeNews({ task: 'export', result: ok({ path, rounds }) }).body);

test('the player is told when a workbook needed more than one sheet', () => {
  expect(newsOf('rounds.xlsx', 1_000_001)).toContain('on 2 sheets');
  expect(newsOf('rounds.xlsx', 1_000_000)).not.toContain('sheets');
  expect(newsOf('rounds.csv', 1_000_001)).not.toContain('sheets');
});
