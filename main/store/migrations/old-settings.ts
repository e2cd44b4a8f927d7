// Settings as formats 1 and 3 held them, put into today's shape. Any that are already so pass unchanged.
import * as v from 'valibot';
import { FIVE_ROUNDS } from '../../../shared/formats/index.ts';

type Values = Readonly<Record<string, unknown>>;

const OldSetup = v.looseObject({ mode: v.string(), rules: v.looseObject({}), level: v.string() });

function todaysSetup(setup: unknown): unknown {
  if (!v.is(OldSetup, setup)) return setup;
  const { mode, rules, level, ...rest } = setup;
  return {
    format: FIVE_ROUNDS,
    ...rest,
    mode: mode === 'marge' ? 'match' : mode,
    rules: { scoring: 'sum', ...rules },
    mood: level,
  };
}

/** Their challenges are no longer settings. */
export function inTodaysShape(values: Values): Values {
  const lastSetup = todaysSetup(values['lastSetup']);
  return { ...values, lastSetup, challenge: undefined, challenges: undefined };
}
