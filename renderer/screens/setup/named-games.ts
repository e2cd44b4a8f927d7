// The games that people know by name. Each is only a choice of rules and format.
import { FIRST_TO_THREE, formatKey, KNOCKOUT, type Format } from '../../../shared/formats/index.ts';
import { MODE_FORMATS, type Mode } from '../../../shared/rules/record.ts';
import { CLASSIC, LITTLE_BOX, sameRules, type Rules } from '../../../shared/rules/rules.ts';

export const GAME_NAMES = [
  'classic',
  'little-box',
  'pub-round',
  'out-at-45',
  'say-what-you-see',
  'full-house',
] as const;
export type GameName = (typeof GAME_NAMES)[number];

interface NamedGame {
  readonly rules: Rules;
  /** Without one, it is played in the usual format of whoever is playing. */
  readonly format?: Format;
  /** The tiles pictured on its card. */
  readonly emblem: readonly number[];
}

export const NAMED_GAMES: Readonly<Record<GameName, NamedGame>> = {
  classic: { rules: CLASSIC, emblem: [7, 8, 9] },
  'little-box': { rules: LITTLE_BOX, emblem: [4, 5, 6] },
  'pub-round': { rules: CLASSIC, format: { kind: 'rounds', wins: 1, outright: true }, emblem: [1] },
  'out-at-45': { rules: CLASSIC, format: KNOCKOUT, emblem: [4, 5] },
  'say-what-you-see': {
    rules: { ...CLASSIC, scoring: 'digits' },
    format: FIRST_TO_THREE,
    emblem: [1, 2, 5],
  },
  'full-house': { rules: { ...CLASSIC, tiles: 12 }, emblem: [10, 11, 12] },
};

/** The named game that these options amount to, if any. */
export function nameOfGame(mode: Mode, rules: Rules, format: Format): GameName | undefined {
  return GAME_NAMES.find((name) => {
    const game = NAMED_GAMES[name];
    const named = game.format ?? MODE_FORMATS[mode];
    return sameRules(game.rules, rules) && formatKey(named) === formatKey(format);
  });
}
