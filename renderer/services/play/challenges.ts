import type { Bridge } from '../../../shared/bridge.ts';
import { dayOfDaily } from '../../../shared/duels/daily.ts';
import { scorecardOf, type Scorecard, type TakenChallenge } from '../../../shared/duels/duel.ts';
import { withCurrentName } from '../../../shared/household/renames.ts';
import { hasBegun, newGame, type Game } from '../../../shared/rules/game.ts';
import { isDailyBox, type GameHeader } from '../../../shared/rules/record.ts';
import { MOST_UNROLLED } from '../../../shared/settings.ts';
import type { Clock } from '../clock.ts';
import type { Preferences } from '../preferences.ts';

/** The challenges that games are set against, and the games that so far have nothing else. */
export class Challenges {
  readonly #bridge: Bridge;
  readonly #clock: Clock;
  readonly #preferences: Preferences;
  readonly #byGame = new Map<string, readonly TakenChallenge[]>();

  constructor(bridge: Bridge, clock: Clock, preferences: Preferences) {
    this.#bridge = bridge;
    this.#clock = clock;
    this.#preferences = preferences;
  }

  /** Latest first. */
  get unrolled(): Game[] {
    return this.#preferences.settings.unrolled.map(({ header }) => this.#waitingGame(header));
  }

  /** Those that Home offers. As with any daily box, an old one is left to the calendar. */
  get offered(): Game[] {
    const yesterday = this.#clock.today() - 1;
    return this.#preferences.settings.unrolled
      .filter(({ header, takenOn }) => !isDailyBox(header) || takenOn >= yesterday)
      .map(({ header }) => this.#waitingGame(header));
  }

  unrolledGame(gameId: string): Game | undefined {
    return this.unrolled.find(({ header }) => header.id === gameId);
  }

  /** Latest first, for a game that has been opened. */
  on(gameId: string): readonly TakenChallenge[] {
    return this.#byGame.get(gameId) ?? [];
  }

  /** The same for showing, with each rival as the player has since named them. */
  shownOn(gameId: string): TakenChallenge[] {
    return this.on(gameId).map((card) => withCurrentName(card, this.#preferences.naming.renames));
  }

  /** With the database out of reach, those last read will do. */
  async read(gameId: string): Promise<void> {
    const answer = await this.#bridge.readChallenges(gameId);
    if (answer.ok) this.#byGame.set(gameId, answer.value);
  }

  /** Main keeps one that cannot be saved yet, and tries again. */
  takeUp(game: Game, card: Scorecard): void {
    const { header } = game;
    void this.#bridge.saveChallenge({ gameId: header.id, ...scorecardOf(card) });
    if (hasBegun(game)) return;
    const others = this.#preferences.settings.unrolled.filter(
      (each) => each.header.id !== header.id,
    );
    const unrolled = [{ header, takenOn: this.#clock.today() }, ...others].slice(0, MOST_UNROLLED);
    this.#preferences.set({ unrolled });
  }

  /** The game has been rolled, or never will be. */
  stopWaiting(gameId: string): void {
    const { unrolled } = this.#preferences.settings;
    const rest = unrolled.filter(({ header }) => header.id !== gameId);
    if (rest.length < unrolled.length) this.#preferences.set({ unrolled: rest });
  }

  /** A daily box whose day has gone by meanwhile is played late, or it could mend a streak. */
  #waitingGame(header: GameHeader): Game {
    const { dice } = header;
    const isLate = dice.kind === 'daily' && (dayOfDaily(header) ?? 0) < this.#clock.today();
    return newGame(isLate ? { ...header, dice: { ...dice, kind: 'late' } } : header);
  }
}
