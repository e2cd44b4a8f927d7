// Changing one rule at a time, so that the rules are always a set that can be played.
import { TILES_FOR_DIGITS, type Rules, type Scoring } from './rules.ts';

/** When the box comes down to one die, whether or not it is then compulsory. */
export const ONE_DIE_MOMENTS = ['tiles', 'total', 'never'] as const;
type OneDieMoment = (typeof ONE_DIE_MOMENTS)[number];

const PARTS: Readonly<Record<Rules['oneDie'], { moment: OneDieMoment; isForced: boolean }>> = {
  tiles: { moment: 'tiles', isForced: false },
  total: { moment: 'total', isForced: false },
  never: { moment: 'never', isForced: false },
  'tiles-forced': { moment: 'tiles', isForced: true },
  'total-forced': { moment: 'total', isForced: true },
};

export function oneDieOf({ oneDie }: Rules): (typeof PARTS)[Rules['oneDie']] {
  return PARTS[oneDie];
}

export function changeOneDie(rules: Rules, change: Partial<ReturnType<typeof oneDieOf>>): Rules {
  const { moment, isForced } = { ...oneDieOf(rules), ...change };
  return { ...rules, oneDie: isForced && moment !== 'never' ? `${moment}-forced` : moment };
}

/** Any other box is scored by the sum. */
export function changeTiles(rules: Rules, tiles: Rules['tiles']): Rules {
  return { ...rules, tiles, scoring: tiles === TILES_FOR_DIGITS ? rules.scoring : 'sum' };
}

/** Digits bring their own number of tiles. */
export function changeScoring(rules: Rules, scoring: Scoring): Rules {
  const tiles = scoring === 'digits' ? TILES_FOR_DIGITS : rules.tiles;
  return { ...rules, tiles, scoring };
}
