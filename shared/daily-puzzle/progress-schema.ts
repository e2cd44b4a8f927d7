import * as v from 'valibot';
import { TilesSchema } from '../rules/action-schema.ts';
import { wholeNumber } from '../rules/record-schema.ts';
import { MOST_TILES } from '../rules/tiles.ts';
import { DaySchema } from '../statistics/query-schemas.ts';
import { PUZZLE_BOXES } from './ids.ts';
import type { BoxProgress } from './progress.ts';

const MINUTES_IN_A_DAY = 24 * 60;

export const BoxProgressSchema: v.GenericSchema<unknown, BoxProgress> = v.strictObject({
  puzzle: v.strictObject({
    kind: v.picklist(['daily', 'extra']),
    number: wholeNumber(0, 3_000_000),
  }),
  box: v.picklist(PUZZLE_BOXES),
  steps: wholeNumber(1, 2 ** 32),
  moves: v.pipe(v.array(TilesSchema), v.maxLength(MOST_TILES)),
  isHelped: v.boolean(),
  hasErred: v.boolean(),
  promptOffset: v.nullable(wholeNumber(-MINUTES_IN_A_DAY, MINUTES_IN_A_DAY)),
  doneOn: v.nullable(DaySchema),
});
