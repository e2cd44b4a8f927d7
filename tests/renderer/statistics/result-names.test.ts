import { expect, test } from 'vitest';
import { resultName } from '../../../renderer/words/statistics/history.ts';
import { OUTCOMES, type GameFilter } from '../../../shared/statistics/history.ts';

test.each<[GameFilter, string[]]>([
  [{}, ['Lost', 'Tied', 'Won']],
  [{ category: 'daily' }, ['Over par', 'Par', 'Under par']],
  [{ trait: 'counted-daily' }, ['Over par', 'Par', 'Under par']],
  [{ category: 'daily', trait: 'challenge' }, ['Lost', 'Tied', 'Won']],
  [{ category: 'daily', challenger: 'Ben' }, ['Lost', 'Tied', 'Won']],
  [{ player: 'Ada', rival: 'Ben' }, ['Behind', 'Level', 'Ahead']],
])('under %o, History names results by what they are measured against', (only, names) => {
  expect(OUTCOMES.toSorted().map((outcome) => resultName(outcome, only))).toEqual(names);
});
