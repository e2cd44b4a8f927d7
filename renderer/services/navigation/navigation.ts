import type { Day } from '../../../shared/calendar.ts';
import type { PuzzleId } from '../../../shared/daily-puzzle/ids.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { MatId } from '../../../shared/mats/mats.ts';
import type { Game } from '../../../shared/rules/game.ts';
import type { GameHeader, Mode } from '../../../shared/rules/record.ts';
import type { Rules } from '../../../shared/rules/rules.ts';
import { homeRules } from '../../../shared/settings.ts';
import type { Terms } from '../../../shared/setup.ts';
import { unopenedGame } from '../../words/starting/games.ts';
import type { GameStore } from '../play/game-store.ts';
import type { Preferences } from '../preferences.ts';
import type { Questions } from './questions.ts';
import { Watched } from '../watched.ts';

export type Route =
  | { readonly screen: 'home' | 'statistics' | 'help' | 'cup' }
  | { readonly screen: 'corner' | 'mats' | 'form' | 'tales' | 'practice' }
  | { readonly screen: 'course' }
  | { readonly screen: 'setup'; readonly mode?: Mode }
  | { readonly screen: 'daily'; readonly day?: Day; readonly of?: 'puzzles' }
  | { readonly screen: 'daily-puzzle'; readonly puzzle?: PuzzleId }
  | { readonly screen: 'table'; readonly gameId: string }
  | ReviewRoute;

/** A child's is not graded until that `isAskedFor`. */
export type ReviewRoute = { readonly screen: 'review'; readonly isAskedFor?: true } & (
  | { readonly gameId: string; readonly mat?: MatId }
  // No id would do, since every way that a game went has the same one.
  | { readonly struck: Game }
);

/** A stack of routes on top of Home. It holds each screen once, so going back always ends. */
export class Navigation extends Watched {
  areSettingsOpen = false;
  /** False for the screen that the app opens on. */
  hasMoved = false;
  /** The game last on the table, whose rules and format are in force. */
  lastAtTable: GameHeader | undefined;
  /** What More ways to play would start, as it was last left. */
  beingSetUp: Terms | undefined;
  /** Set by the screen on show, while it has an earlier view of its own to go back to. */
  innerBack: (() => void) | undefined;
  readonly #games: GameStore;
  readonly #preferences: Preferences;
  readonly #questions: Questions;
  #stack: readonly Route[] = [{ screen: 'home' }];
  /** Counts requests, so that a game which is slow to open cannot overrule a later one. */
  #requests = 0;

  constructor(games: GameStore, preferences: Preferences, questions: Questions) {
    super();
    this.#games = games;
    this.#preferences = preferences;
    this.#questions = questions;
  }

  get route(): Route {
    return itemAt(this.#stack, -1);
  }

  get rulesInForce(): Rules {
    return this.lastAtTable?.rules ?? homeRules(this.#preferences.settings);
  }

  /** The game that How to play explains. */
  get gameInQuestion(): Terms | undefined {
    return this.previous?.screen === 'setup' ? this.beingSetUp : this.lastAtTable;
  }

  /** Where going back leads, if anywhere. */
  get previous(): Route | undefined {
    return this.#stack.at(-2);
  }

  go(route: Route): Promise<void> {
    // Always the same route, so that a Home which is already there stays.
    if (route.screen === 'home') return this.#request(this.#stack.slice(0, 1));
    return this.#request([...this.#stack.filter(({ screen }) => screen !== route.screen), route]);
  }

  async back(): Promise<void> {
    if (this.innerBack) this.innerBack();
    else if (this.previous) await this.#request(this.#stack.slice(0, -1));
  }

  /** Back then passes over a game that has been struck out, or has become another way. */
  forget(gameId: string): void {
    this.#stack = this.#stack.filter((route) => !('gameId' in route) || route.gameId !== gameId);
    this.changed();
  }

  /** For somebody else: a new Home, and nothing behind it. */
  startAfresh(): void {
    this.#requests++;
    this.lastAtTable = this.beingSetUp = undefined;
    this.#arrive([{ screen: 'home' }], undefined);
  }

  showSettings(areOpen: boolean): void {
    this.areSettingsOpen = areOpen;
    this.changed();
  }

  async #request(stack: readonly Route[]): Promise<void> {
    const request = ++this.#requests;
    const route = itemAt(stack, -1);
    if (!('gameId' in route)) return this.#arrive(stack, undefined);

    const game = await this.#games.open(route.gameId);
    if (request !== this.#requests) return;
    if (game.ok) return this.#arrive(stack, game.value);
    // It may have been erased, and must not block the way back.
    this.#stack = this.#stack.filter((each) => each !== route);
    this.changed();
    await this.#questions.tell(() => unopenedGame(game.refusal));
  }

  #arrive(stack: readonly Route[], game: Game | undefined): void {
    this.hasMoved ||= stack.length > 1;
    this.#stack = stack;
    this.innerBack = undefined;
    this.areSettingsOpen = false;
    this.#games.keepOnScreen(game);
    const header = this.route.screen === 'table' ? game?.header : undefined;
    this.lastAtTable = header ?? this.lastAtTable;
    const atTable = header?.id ?? null;
    if (atTable !== this.#preferences.settings.atTable) this.#preferences.set({ atTable });
    this.changed();
  }
}
