// What each tab is handed: where the player is, and the ways on from there.
import type { StruckGame } from '../../../shared/amendments.ts';
import type { Day } from '../../../shared/calendar.ts';
import type { Filter, Played } from '../../../shared/statistics/figures.ts';
import type { GameFilter, RoundEnding, RoundFilter } from '../../../shared/statistics/history.ts';
import { hasAverages } from '../../../shared/statistics/scores.ts';
import type { Services } from '../../services/index.ts';
import {
  EVERY_GAME,
  TOP,
  type Listing,
  type View,
} from '../../services/navigation/statistics-view.ts';

/** The games or rounds behind a figure, as History shows them. */
export type Drill = Pick<View, 'listing'> & Partial<Pick<View, 'mode' | 'period'>>;

/** A game, and perhaps the hands of one seat that matter. */
export interface GameLink {
  readonly gameId: string;
  readonly rounds?: readonly number[];
  readonly seat?: number;
  readonly struck?: StruckGame;
}

export interface Page {
  readonly services: Services;
  /** As it was when these figures were read. */
  readonly view: View;
  readonly filter: Filter;
  readonly played: readonly Played[];
  readonly struck: readonly StruckGame[];
  readonly today: Day;
  change(changes: Partial<View>): void;
  /** Changes History's list as it is now, which may be ahead of `view`. */
  relist(change: (listing: Listing) => Listing): void;
  drill(drill: Drill): void;
  open(link: GameLink): void;
  putBack(struck: StruckGame): void;
}

export function hasSoloTotals({ filter }: Page): boolean {
  return filter.mode !== 'match' && hasAverages(filter.rules);
}

export function games(only: GameFilter = {}): Drill {
  return { listing: { ...EVERY_GAME, only } };
}

export function rounds(only: RoundFilter = {}): Drill {
  return { listing: { of: 'rounds', only, sort: 'date', descending: true, start: TOP } };
}

export const BEST_GAMES: Drill = {
  listing: { ...EVERY_GAME, only: { trait: 'sets-bests' }, sort: 'score', descending: false },
};
export const SHUT: RoundEnding = { kind: 'score', value: 0 };

/** A child is neither judged nor set against perfect play until they ask. */
export function isGraded({ services, view }: Page): boolean {
  return !services.household.playing.isChild || view.isGradingAskedFor;
}
