// What History asks of the store, and the rows that it gets.
import type { Day, Moment } from '../calendar.ts';
import type { Scorecard } from '../duels/duel.ts';
import type { Tie } from '../cup/ties.ts';
import type { Outcome } from '../formats/format.ts';
import type { Format } from '../formats/index.ts';
import { EVERY_MOOD } from '../opponents/index.ts';
import type { GameStatus } from '../rules/game.ts';
import { hasOwner, isDailyBox, moodOf, type DiceSource, type GameHeader } from '../rules/record.ts';
import type { Tiles } from '../rules/tiles.ts';
import { EVERY_HABIT } from '../strategy/grades.ts';
import type { Filter } from './figures.ts';
import type { Player } from './players.ts';

export const HISTORY_PAGE = 15;
/** `score` is by average too, but puts finished games before the rest. */
export const HISTORY_SORTS = ['date', 'mode', 'rounds', 'average', 'score'] as const;
export const ROUND_SORTS = ['date', 'score'] as const;

/** Every game is in exactly one. A match goes by the opponent's mood. */
export const CATEGORIES = ['solo', 'daily', 'cup', ...EVERY_MOOD, 'friends'] as const;
export type Category = (typeof CATEGORIES)[number];

export function categoryOf(header: GameHeader): Category {
  if (!hasOwner(header)) return 'friends';
  if (header.tie) return 'cup';
  return moodOf(header) ?? (isDailyBox(header) ? 'daily' : 'solo');
}

export const MODE_CATEGORIES: Readonly<Record<Filter['mode'], readonly Category[]>> = {
  own: ['solo', 'daily', 'cup', ...EVERY_MOOD],
  solo: ['solo', 'daily', 'cup'],
  match: EVERY_MOOD,
  friends: ['friends'],
};

export const OUTCOMES = ['won', 'lost', 'tied'] as const satisfies readonly Outcome[];
export const STATUSES = ['finished', 'abandoned', 'open'] as const satisfies readonly GameStatus[];
export const RESULTS = [...OUTCOMES, 'close', ...STATUSES] as const;
export type GameResult = (typeof RESULTS)[number];

/** A game on totals, or to one round, is close if it was decided by no more points than this. */
export const CLOSE_POINTS = 3;

/** But for challenges, only a figure leads to these: History has no control that chooses one. */
export const TRAITS = ['sets-bests', 'random-dice', 'counted-daily', 'challenge'] as const;
export type Trait = (typeof TRAITS)[number];

/** The same for rounds. `opponents` lists theirs in place of the owner's. */
export const ROUND_SETS = ['opponents', 'records', 'longest-wait', ...EVERY_HABIT] as const;
export type RoundSet = (typeof ROUND_SETS)[number];

/** Each that is given narrows the list further. */
export interface GameFilter {
  readonly category?: Category | undefined;
  /** The owner's; or with `player`, that friend's; or with `rival` too, against that friend alone. */
  readonly result?: GameResult | undefined;
  readonly hasShutBox?: boolean | undefined;
  readonly player?: Player | undefined;
  readonly rival?: Player | undefined;
  /** The games in the head-to-head with this rival, whom `result` is then against. */
  readonly challenger?: string | undefined;
  readonly trait?: Trait | undefined;
}

/** A score, a tile left standing, or the total of the roll that would not go. */
export const ENDING_MEASURES = ['score', 'standing', 'stuck'] as const;
export type RoundEnding =
  | { readonly kind: (typeof ENDING_MEASURES)[number]; readonly value: number }
  | { readonly kind: 'outcome'; readonly value: Outcome };

export interface RoundFilter {
  readonly category?: Category | undefined;
  readonly player?: Player | undefined;
  readonly ending?: RoundEnding | undefined;
  readonly among?: RoundSet | undefined;
}

/** Where a page begins: after so many rows, or in order of date, with the rows of a day's month. */
export type PageStart = { readonly row: number } | { readonly month: Day };

export interface HistoryQuery {
  readonly filter: Filter;
  readonly sort: (typeof HISTORY_SORTS)[number];
  readonly descending: boolean;
  readonly start: PageStart;
  readonly only: GameFilter;
}

export interface RoundsQuery {
  readonly filter: Filter;
  readonly sort: (typeof ROUND_SORTS)[number];
  readonly descending: boolean;
  readonly start: PageStart;
  readonly only: RoundFilter;
}

interface PastPlay extends Moment {
  /** The game's. */
  readonly id: string;
  readonly category: Category;
  readonly dice: DiceSource['kind'];
}

export interface HistoryRow extends PastPlay {
  readonly status: GameStatus;
  readonly format: Format;
  readonly helped: boolean;
  /** A daily box from a second computer, of a day that another counts for. */
  readonly isSpareDaily: boolean;
  /** The owner's finished hands, their sum and their shut boxes; in a Friends game, everyone's. */
  readonly rounds: number;
  readonly points: number;
  readonly boxesShut: number;
  /** The rounds that the owner and the opponent took in a match. */
  readonly wins: number;
  readonly losses: number;
  /** The owner's place, once the game is finished. */
  readonly place: number | null;
  /** The opponent's total on the dice of a finished daily box or tie. */
  readonly par: number | null;
  /** The challenges and replies that it was set against, latest first. */
  readonly challenges: readonly Scorecard[];
  readonly tie?: Tie;
  /** A Friends game's players in the order of their seats, and who came first once the game was finished. */
  readonly players: readonly Player[];
  readonly winners: readonly Player[];
}

export interface RoundRow extends PastPlay {
  readonly round: number;
  readonly seat: number;
  /** Null for the owner. */
  readonly player: Player | null;
  readonly score: number;
  readonly open: Tiles;
  /** The total of the roll that would not go, or null if the box was shut. */
  readonly stuckOn: number | null;
  readonly outcome: Outcome | null;
}

interface Page<Row> {
  /** How many rows come before these. */
  readonly skipped: number;
  readonly rows: readonly Row[];
  /** The friends who played within the mode, rules and period. */
  readonly friends: readonly Player[];
}

export interface HistoryPage extends Page<HistoryRow> {
  readonly games: number;
  /** Whether any game within the mode, rules and period had one. */
  readonly hasChallenges: boolean;
}

export interface RoundsPage extends Page<RoundRow> {
  readonly rounds: number;
}
