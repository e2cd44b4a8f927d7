// What the store reports. docs/reference/statistics.md defines each figure.
import type { Day } from '../calendar.ts';
import type { Tie } from '../cup/ties.ts';
import type { Outcome } from '../formats/format.ts';
import type { Mood } from '../opponents/index.ts';
import type { GameStatus } from '../rules/game.ts';
import {
  isDailyBox,
  modeOf,
  MODES,
  type Choice,
  type GameHeader,
  type GameRecord,
  type Mode,
} from '../rules/record.ts';
import type { Rules } from '../rules/rules.ts';
import type { Accuracy } from '../strategy/analysis.ts';
import type { Unit } from '../rules/goal.ts';
import type { Habit } from '../strategy/grades.ts';
import type { Position } from '../strategy/options.ts';
import type { Dates } from './months.ts';
import type { Player } from './players.ts';
import type { Run } from './runs.ts';

/** `own` is Solo and matches together: friends never enter the owner's figures. */
export const MODE_FILTERS = ['own', ...MODES] as const;

export interface Filter extends Dates {
  readonly mode: (typeof MODE_FILTERS)[number];
  readonly rules: Rules;
  /** A period to compare with. */
  readonly earlier?: Dates | undefined;
}

export interface DayFigures extends Accuracy {
  readonly day: Day;
  readonly rounds: number;
  /** Here and in every other sum of points, digit scores add nothing. */
  readonly points: number;
  /** The sum of the squared scores, from which their spread follows. */
  readonly squares: number;
}

export interface MatchRecord {
  readonly mood: Mood;
  readonly matches: { readonly won: number; readonly lost: number; readonly abandoned: number };
  readonly rounds: { readonly won: number; readonly lost: number; readonly tied: number };
  readonly streak: Streak;
}

export interface Streak {
  readonly current: number;
  readonly longest: number;
}

export interface Ledger {
  readonly rounds: number;
  readonly luck: number;
  readonly cost: number;
}

export interface CostliestHabit {
  readonly habit: Habit;
  readonly unit: Unit;
  readonly times: number;
  readonly cost: number;
  readonly example: {
    readonly gameId: string;
    readonly day: Day;
    readonly position: Position;
    readonly choice: Choice;
  };
}

export interface LeagueRow {
  readonly name: Player;
  readonly games: number;
  readonly wins: number;
  readonly rounds: number;
  readonly points: number;
  readonly boxesShut: number;
}

/** Finished games in which `player` came before `rival`, after, and level. */
export interface HeadToHead extends Readonly<Record<Outcome, number>> {
  readonly player: Player;
  readonly rival: Player;
}

/** The games against one rival's challenges and replies, as they ended for the player. */
export interface RivalRecord extends Readonly<Record<Outcome, number>> {
  readonly name: string;
}

/** Finished daily boxes against Marge's total on the same dice, and the two sums of those totals. */
export interface DailyRecord extends Readonly<Record<Outcome, number>> {
  readonly points: number;
  readonly par: number;
}

/** Amounts by place in `everyScore`, by tile from 1, and by the roll that would not go, from 1. */
export interface Spread {
  readonly scores: readonly number[];
  readonly standing: readonly number[];
  readonly stuck: readonly number[];
}

export interface Figures {
  readonly games: Readonly<Record<GameStatus, number>>;
  /** Counts of the owner's rounds. */
  readonly spread: Spread;
  /** What `spread.stuck` would be on average, with fair dice and the boards that were rolled at. */
  readonly stuckByChance: readonly number[];
  readonly days: readonly DayFigures[];
  /** The same days, as they join up. */
  readonly runs: readonly Run[];
  readonly bestSolo: { readonly total: number; readonly day: Day } | null;
  readonly matchRecords: readonly MatchRecord[];
  readonly dailies: DailyRecord;
  readonly faces: Readonly<Record<'owner' | 'opponent', readonly number[]>>;
  /** `solo` is in points; the other two are in rounds. */
  readonly ledgers: Readonly<Record<'solo' | 'matches' | 'opponent', Ledger>>;
  /** At most one for each unit. */
  readonly habits: readonly CostliestHabit[];
  readonly league: readonly LeagueRow[];
  readonly headToHead: readonly HeadToHead[];
}

export interface Statistics extends Figures {
  /** The spread as chances, for perfect play for the lowest score. */
  readonly perfect: Spread;
  /** The figures of the filter's earlier period, if it names one. */
  readonly earlier: Figures | null;
  readonly rivals: readonly RivalRecord[];
}

/** The games of one mode under one set of rules. */
export interface Played {
  readonly rules: Rules;
  readonly mode: Mode;
  readonly first: Day;
  readonly last: Day;
  readonly games: number;
  readonly gamesInPeriod: number;
}

export interface DailyStanding {
  /** The game of the day's code. `counts` if it was started as the daily box. */
  readonly game: {
    readonly id: string;
    readonly status: GameStatus;
    readonly total: number;
    readonly counts: boolean;
  } | null;
  readonly streak: number;
}

/** Home offers one unfinished game of each kind. */
export const GAME_KINDS = [...MODES, 'daily', 'cup'] as const;
export type GameKind = (typeof GAME_KINDS)[number];

export function kindOf(header: Pick<GameHeader, 'seats' | 'dice' | 'tie'>): GameKind {
  if (header.tie) return 'cup';
  return isDailyBox(header) ? 'daily' : modeOf(header);
}

export interface Overview {
  /** Finished games: their own, and those that they played among friends. */
  readonly gamesPlayed: number;
  readonly friendsGames: number;
  /** The latest of each kind. */
  readonly unfinished: readonly GameRecord[];
  readonly daily: DailyStanding;
  readonly cup: { readonly next: Tie; readonly isOnShelf: boolean };
}

/** The record against an opponent, from before the match in hand. */
export interface Rivalry {
  /** Finished matches under the same rules and mood, as the player counts them. */
  readonly won: number;
  readonly lost: number;
}

/** What the table sets a game against. */
export interface Tallies {
  /** The owner's, under any rules, and with those of this game. */
  readonly boxesShut: number;
  /** The best of the other unaided Solo games under its rules. Null too before its first roll. */
  readonly bestSolo: number | null;
}

export interface FallenRecord {
  readonly kind: 'solo-total' | 'win-streak';
  readonly value: number;
  readonly previous: number;
}

export interface PastMistake {
  readonly position: Position;
  /** When it was last made. */
  readonly day: Day;
}
