// Kept apart from their schema, so that the page can have these without loading a validator.
import type { Day } from './calendar.ts';
import type { LanguageChoice } from './language/languages.ts';
import { HOUSE_FINISH, type Finish } from './mats/finishes.ts';
import type { GameHeader } from './rules/record.ts';
import type { MargesMood } from './opponents/marge.ts';
import type { Person } from './household/people.ts';
import { CLASSIC, LITTLE_BOX, type Rules } from './rules/rules.ts';
import type { Tiles } from './rules/tiles.ts';
import type { Setup } from './setup.ts';

export const MOST_KNOWN_FRIENDS = 40;
export const ZOOM_STEPS = [0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2] as const;
export const LESSONS = ['roll', 'select', 'stuck', 'one-die', 'match', 'help-costs'] as const;

export const THEMES = ['system', 'day', 'evening'] as const;
export const PACES = ['relaxed', 'brisk', 'instant'] as const;
export const TALKS = ['talkative', 'quiet', 'silent'] as const;
export const MOST_HANDS_SHOWN = 8;
export const MOST_UNROLLED = 32;

export type Lesson = (typeof LESSONS)[number];

export interface Settings {
  readonly language: LanguageChoice;
  readonly theme: (typeof THEMES)[number];
  readonly pace: (typeof PACES)[number];
  /** How much Marge says. */
  readonly talk: (typeof TALKS)[number];
  /** How well she plays at Play Marge. It is chosen where a match ends. */
  readonly mood: MargesMood;
  /** Whether Solo and Play Marge are played on six tiles. */
  readonly littleBox: boolean;
  /** The wood, baize and dice, which are chosen on the wall of beer mats. */
  readonly finish: Finish;
  readonly volume: number;
  readonly muted: boolean;
  readonly zoom: (typeof ZOOM_STEPS)[number];
  /** The table with no room around it, in the strongest contrast. */
  readonly bigAndPlain: boolean;
  /** The table adds nothing up for this person, and does not say that they are stuck. */
  readonly ownSums: boolean;
  readonly markOutOfPlay: boolean;
  readonly liftOnlyMove: boolean;
  readonly shutWhenExact: boolean;
  readonly odds: boolean;
  readonly tutor: boolean;
  readonly lessonsLearnt: readonly Lesson[];
  /** The game last started from More ways to play. */
  readonly lastSetup: Setup | null;
  /** The short game last started from Home, unless friends have been set up since. */
  readonly lastFriends: Setup | null;
  readonly knownFriends: readonly string[];
  /** The name on a challenge or a reply: null for the person's own, and empty for none. */
  readonly signature: string | null;
  /** The game on the table, for the app to reopen at. */
  readonly atTable: string | null;
  /** The game whose result was last shown. */
  readonly resultShown: string | null;
  /** For the latest games, the index of the hand on the table, and the tiles picked for a turn of it. */
  readonly handsShown: readonly {
    readonly gameId: string;
    readonly hand: number;
    readonly selected?: { readonly turn: number; readonly tiles: Tiles };
  }[];
  /** The games of challenges that wait for their first roll, and so have no record. Latest first. */
  readonly unrolled: readonly { readonly header: GameHeader; readonly takenOn: Day }[];
}

export const DEFAULT_SETTINGS: Settings = {
  language: 'system',
  theme: 'system',
  pace: 'relaxed',
  talk: 'talkative',
  mood: 'sharp',
  littleBox: false,
  finish: HOUSE_FINISH,
  volume: 60,
  muted: false,
  zoom: 1,
  bigAndPlain: false,
  ownSums: false,
  markOutOfPlay: true,
  liftOnlyMove: false,
  shutWhenExact: false,
  odds: false,
  tutor: false,
  lessonsLearnt: [],
  lastSetup: null,
  lastFriends: null,
  knownFriends: [],
  signature: null,
  atTable: null,
  resultShown: null,
  handsShown: [],
  unrolled: [],
};

/** These are the same for everybody. The rest are each person's own. */
export const SHARED_SETTINGS: readonly (keyof Settings)[] = [
  'volume',
  'muted',
  'knownFriends',
  'lastFriends',
];

export function defaultSettings({ isChild }: Person): Settings {
  return isChild
    ? { ...DEFAULT_SETTINGS, mood: 'sleepy', littleBox: true, ownSums: true }
    : DEFAULT_SETTINGS;
}

/** The rules of a game that is started at one press, and that every screen opens on. */
export function homeRules({ littleBox }: Settings): Rules {
  return littleBox ? LITTLE_BOX : CLASSIC;
}
