// Settings as formats 1 and 3 held them, put into today's shape. Any that are already so pass unchanged.
import * as v from 'valibot';
import { MOST_CHALLENGES_KEPT } from '../../../shared/duel.ts';
import { FIVE_ROUNDS } from '../../../shared/formats/index.ts';

type Values = Readonly<Record<string, unknown>>;

const OldSetup = v.looseObject({ mode: v.string(), rules: v.looseObject({}), level: v.string() });
const Taken = v.looseObject({ gameId: v.string(), total: v.number() });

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

/** Format 1 kept one challenge, and only its total. Format 3 kept that beside its list. */
function todaysChallenges(latest: unknown, list: unknown): unknown {
  if (!v.is(Taken, latest)) return list;
  const others = v.is(v.array(Taken), list) ? list : [];
  const isListed = others.some(
    ({ gameId, total }) => gameId === latest.gameId && total === latest.total,
  );
  return isListed ? list : [{ ...latest, scores: null }, ...others].slice(0, MOST_CHALLENGES_KEPT);
}

export function inTodaysShape({ challenge, challenges, lastSetup, ...rest }: Values): Values {
  return {
    ...rest,
    lastSetup: todaysSetup(lastSetup),
    challenges: todaysChallenges(challenge, challenges),
  };
}
