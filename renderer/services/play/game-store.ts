import type { Answer, Bridge, Refusal } from '../../../shared/bridge.ts';
import { dayOf, type Day } from '../../../shared/calendar.ts';
import {
  dayOfDaily,
  type DailyGame,
  type Days,
  type ParRecord,
} from '../../../shared/duels/daily.ts';
import { itemAt } from '../../../shared/lists.ts';
import { andThen, ok, unwrap, type Result } from '../../../shared/result.ts';
import {
  hasBegun,
  isSettled,
  newGame,
  play,
  recordOf,
  replay,
  type Game,
} from '../../../shared/rules/game.ts';
import {
  isDailyBox,
  OWNER_SEAT,
  type Deed,
  type GameHeader,
} from '../../../shared/rules/record.ts';
import { totalOf } from '../../../shared/rules/scores.ts';
import {
  GAME_KINDS,
  kindOf,
  type GameKind,
  type Overview,
} from '../../../shared/statistics/figures.ts';
import { TROUBLES } from '../../../shared/storage.ts';
import { solveGameInSteps } from '../../../shared/strategy/solver.ts';
import type { Clock } from '../clock.ts';
import type { StorageNews } from '../saving/storage-news.ts';
import { Watched } from '../watched.ts';
import type { Challenges } from './challenges.ts';

/** The one owner of every game that the page has in hand, and the way that each move is saved. */
export class GameStore extends Watched {
  overview: Overview | undefined;
  readonly #bridge: Bridge;
  readonly #clock: Clock;
  readonly #storage: StorageNews;
  readonly #challenges: Challenges;
  readonly #games = new Map<string, Game>();
  /** Games whose latest move main has yet to answer for. */
  readonly #sent = new Set<string>();
  /** Why main would not take a game. Any other failed save is main's to try again. */
  readonly #refused = new Map<string, Refusal>();
  #onScreen: string | undefined;
  #sending: Promise<unknown> = Promise.resolve();

  constructor(bridge: Bridge, clock: Clock, storage: StorageNews, challenges: Challenges) {
    super();
    this.#bridge = bridge;
    this.#clock = clock;
    this.#storage = storage;
    this.#challenges = challenges;
  }

  /** Why the moves of a game in hand will never be saved. */
  get refusal(): Refusal | undefined {
    return [...this.#refused.values()].at(-1);
  }

  /** The latest of each kind. Nothing abandons a daily box, so an old one is left to the calendar. */
  get everyUnfinished(): Game[] {
    const yesterday = this.#clock.today() - 1;
    return GAME_KINDS.flatMap((kind) => this.unfinished(kind) ?? []).filter(
      (game) =>
        !isDailyBox(game.header) || !hasBegun(game) || dayOf(itemAt(game.actions, -1)) >= yesterday,
    );
  }

  /** A game that is on screen, or has just been opened. */
  game(id: string): Game {
    const game = this.#games.get(id);
    if (!game) throw new Error(`Game ${id} has not been opened`);
    return game;
  }

  /** The latest of its kind. History has the others. A challenge has its place before its first roll. */
  unfinished(kind: GameKind): Game | undefined {
    const unrolled = this.#challenges.offered.find(({ header }) => kindOf(header) === kind);
    if (unrolled) return unrolled;
    return [...this.#games.values()]
      .filter((game) => kindOf(game.header) === kind && !isSettled(game) && hasBegun(game))
      .sort((one, other) => itemAt(one.actions, -1).at - itemAt(other.actions, -1).at)
      .at(-1);
  }

  /** Nothing is stored until its first roll. An earlier game that never had one is forgotten. */
  begin(header: GameHeader): void {
    for (const [id, game] of this.#games) {
      if (!hasBegun(game) && id !== this.#onScreen) this.#games.delete(id);
    }
    this.#games.set(header.id, newGame(header));
  }

  async read(id: string): Promise<Result<Game, Refusal>> {
    const inHand = this.#inHand(id);
    if (inHand) return ok(inHand);
    const stored = await this.#bridge.readGame(id);
    // It may have been rolled on another computer, or just before a crash.
    if (stored.ok && this.#challenges.unrolledGame(id)) {
      this.#challenges.stopWaiting(id);
      this.#games.delete(id);
    }
    const unrolled = this.#challenges.unrolledGame(id);
    return unrolled ? ok(unrolled) : andThen(stored, replay);
  }

  /** Reads a game, and prepares it. */
  async open(id: string): Promise<Result<Game, Refusal>> {
    const game = await this.read(id);
    if (!game.ok) return game;
    await this.prepare(game.value);
    return ok(this.#inHand(id) ?? game.value);
  }

  /** Gets its challenges, and all that the solver needs for it. */
  async prepare(game: Game): Promise<void> {
    await this.#challenges.read(game.header.id);
    await this.#clock.gradually(solveGameInSteps(game));
  }

  /** The game on screen stays in hand, whatever a refresh finds. */
  keepOnScreen(game: Game | undefined): void {
    this.#onScreen = game?.header.id;
    if (game) this.#games.set(game.header.id, game);
  }

  /** Saves at once, so that quitting with the dice in the air loses nothing. */
  play(id: string, ...deeds: readonly Deed[]): Game {
    const now = this.#clock.now();
    let game = this.game(id);
    for (const deed of deeds) game = unwrap(play(game, { ...deed, ...now }));
    this.#games.set(id, game);
    if (!hasBegun(game)) return game;
    this.#send(game);
    this.#challenges.stopWaiting(id);
    return game;
  }

  /** A game may have ended, or been erased, while the player was being asked about it. */
  abandon(id: string): void {
    this.#challenges.stopWaiting(id);
    const game = this.#games.get(id);
    // One that lacks only its last sum has been played out, and stands.
    if (game && !isSettled(game))
      this.play(id, { kind: game.status === 'open' ? 'abandon' : 'sums-shown' });
  }

  /** Resolves once every save so far has been answered. */
  async settled(): Promise<void> {
    await this.#sending;
  }

  /** The daily boxes of these days, with every move made so far. */
  async dailies(days: Days): Promise<Answer<'dailies'>> {
    await this.settled();
    return this.#bridge.dailies(days);
  }

  /** The one game that counts on a day's code. With the database out of reach, one in hand will do. */
  async dailyGame(day: Day): Promise<DailyGame | undefined> {
    const answer = await this.dailies({ first: day, last: day });
    const [stored] = answer.ok ? answer.value.games : [];
    const inHand = [...this.#games.values()].find(
      (game) => hasBegun(game) && dayOfDaily(game.header) === day,
    );
    if (stored || !inHand) return stored;
    const { header, hands, status } = inHand;
    const total = totalOf(hands, OWNER_SEAT);
    return { day, id: header.id, dice: header.dice.kind, status, total, par: null };
  }

  /** The streak as this game left it, whatever the day is now. Only a day's first game has one. */
  async streakAfter(header: GameHeader): Promise<number | undefined> {
    const day = dayOfDaily(header);
    if (header.dice.kind !== 'daily' || day === null) return undefined;
    const answer = await this.dailies({ first: day, last: day });
    return answer.ok && answer.value.games[0]?.id === header.id ? answer.value.streak : undefined;
  }

  /** Up to a day, with every move made so far. Nothing, until there is a box to count. */
  async parRecord(day: Day | null): Promise<ParRecord | undefined> {
    if (day === null) return undefined;
    await this.settled();
    const answer = await this.#bridge.parRecord(day);
    return answer.ok && answer.value.days > 0 ? answer.value : undefined;
  }

  /** Reads what Home shows, and lets go of the games that main can give back. */
  async refresh(): Promise<void> {
    const answered = [...this.#games].filter(([id, game]) => hasBegun(game) && !this.#sent.has(id));
    const answer = await this.#bridge.overview(this.#clock.today());
    if (answer.ok) {
      this.overview = answer.value;
      for (const [id, game] of answered) this.#letGo(id, game);
    }
    // With the database out of reach, main still has the moves that it could not save.
    const records = answer.ok ? answer.value.unfinished : (await this.#storage.ask()).unsaved.games;
    for (const record of records) {
      const { id } = record.header;
      if (!this.#games.has(id)) this.#games.set(id, unwrap(replay(record)));
    }
    this.changed();
  }

  /** For when somebody else is playing. Main has every move, and keeps any that it cannot save yet. */
  async forget(): Promise<void> {
    const theirs = new Set(this.overview?.unfinished.map(({ header }) => header.id));
    await this.settled();
    for (const id of this.#games.keys()) if (!theirs.has(id)) this.#games.delete(id);
    this.#refused.clear();
    this.changed();
  }

  /** A challenge that was left unrolled is made afresh, since its day may have gone by. */
  #inHand(id: string): Game | undefined {
    const game = this.#games.get(id);
    const isLeft = id !== this.#onScreen && this.#challenges.unrolledGame(id);
    return isLeft ? undefined : game;
  }

  #letGo(id: string, game: Game): void {
    // One that has moved on since the question is ahead of the answer.
    if (this.#games.get(id) !== game) return;
    if (id !== this.#onScreen) {
      this.#games.delete(id);
      this.#refused.delete(id);
    } else if (this.#refused.has(id)) {
      // Main takes an overview to mean that the page has given such moves up.
      this.#send(game);
    }
  }

  /** Sends at once, without waiting for earlier answers: quitting must find nothing queued here. */
  #send(game: Game): void {
    const { id } = game.header;
    this.#sent.add(id);
    const saved = this.#bridge.saveGame(recordOf(game)).then((answer) => {
      if (this.#games.get(id) === game) this.#sent.delete(id);
      const before = this.refusal;
      if (answer.ok || TROUBLES.some((trouble) => trouble === answer.refusal))
        this.#refused.delete(id);
      else this.#refused.set(id, answer.refusal);
      if (this.refusal !== before) this.changed();
    });
    this.#sending = Promise.all([this.#sending, saved]).then(() => undefined);
  }
}
