import type { Database } from 'better-sqlite3';
import type { Payload } from '../../shared/bridge.ts';
import type { BoxProgress } from '../../shared/daily-puzzle/progress.ts';
import type { TakenChallenge } from '../../shared/duels/duel.ts';
import type { HeardItem } from '../../shared/heard.ts';
import type { Erasure } from '../../shared/household/people-schemas.ts';
import { HOUSEHOLD, type PersonId } from '../../shared/household/people.ts';
import type { Result } from '../../shared/result.ts';
import { isSettled, recordOf, type Game } from '../../shared/rules/game.ts';
import {
  compareRecords,
  personOf,
  type GameHeader,
  type GameRecord,
} from '../../shared/rules/record.ts';
import type { Settings } from '../../shared/settings.ts';
import { GAME_KINDS, kindOf } from '../../shared/statistics/figures.ts';
import type { WorkRefusal } from '../../shared/storage.ts';
import { saveChallenge } from '../store/records/challenges.ts';
import { saveGame } from '../store/records/games.ts';
import { saveHeard } from '../store/records/heard.ts';
import { saveAnswer } from '../store/records/practice.ts';
import { savePuzzleBox } from '../store/records/puzzle-boxes.ts';
import { saveSettings, settingsAmong, type StoredSettings } from '../store/records/settings.ts';

type Write = <Value>(change: (database: Database) => Value) => Result<Value, WorkRefusal>;

type Personal<Change> = Change & { readonly person: PersonId };

/** What main has been given and the database does not yet hold. It outlives the page. */
export class UnsavedChanges {
  /** The latest state of each game, the one last played at the end. */
  readonly #games = new Map<string, Game>();
  /** Games that have gone another way than the stored ones, and so can never be saved. */
  readonly #refused = new Set<string>();
  #settings: StoredSettings = {};
  #answers: Personal<Payload<'savePractice'>>[] = [];
  #heard: Personal<{ readonly items: readonly HeardItem[] }>[] = [];
  #challenges: TakenChallenge[] = [];
  #puzzleBoxes: Personal<{ readonly progress: BoxProgress }>[] = [];

  get games(): GameRecord[] {
    return [...this.#games.values()].map(recordOf);
  }

  settingsOf(person: PersonId): Partial<Settings> {
    return settingsAmong(person, this.#settings);
  }

  heardBy(person: PersonId): HeardItem[] {
    return this.#heard.flatMap((heard) => (heard.person === person ? heard.items : []));
  }

  puzzleBoxesOf(person: PersonId): BoxProgress[] {
    return this.#puzzleBoxes.flatMap((held) => (held.person === person ? held.progress : []));
  }

  get hasMoves(): boolean {
    return this.#games.size > 0 || this.#puzzleBoxes.length > 0;
  }

  get hasRefusedMoves(): boolean {
    return this.#refused.size > 0;
  }

  get isEmpty(): boolean {
    const lists = [Object.keys(this.#settings), this.#answers, this.#heard, this.#challenges];
    return !this.hasMoves && lists.every(({ length }) => length === 0);
  }

  record(id: string): GameRecord | undefined {
    const game = this.#games.get(id);
    return game && recordOf(game);
  }

  /** Latest first. */
  challengesOf(id: string): TakenChallenge[] {
    return this.#challenges.filter(({ gameId }) => gameId === id).reverse();
  }

  isRefused(id: string): boolean {
    return this.#refused.has(id);
  }

  /** The latest unfinished game of each kind, given those that are stored. */
  unfinished(
    stored: readonly GameRecord[],
    isWanted: (header: GameHeader) => boolean,
  ): GameRecord[] {
    const open = [...this.#games.values()]
      .filter((game) => !isSettled(game) && isWanted(game.header))
      .map(recordOf);
    const all = [...stored.filter(({ header }) => !this.#games.has(header.id)), ...open];
    return GAME_KINDS.flatMap(
      (kind) => all.findLast(({ header }) => kindOf(header) === kind) ?? [],
    );
  }

  addGame(game: Game): void {
    const { id } = game.header;
    const held = this.#games.get(id);
    const standing = held ? compareRecords(game, held) : 'ahead';
    if (standing === 'diverged') this.#refused.add(id);
    else this.#refused.delete(id);
    if (standing !== 'ahead') return;
    this.#games.delete(id);
    this.#games.set(id, game);
  }

  addSettings(changes: StoredSettings): void {
    this.#settings = { ...this.#settings, ...changes };
  }

  addAnswer(person: PersonId, answer: Payload<'savePractice'>): void {
    this.#answers.push({ person, ...answer });
  }

  addChallenge(challenge: TakenChallenge): void {
    this.#challenges.push(challenge);
  }

  addPuzzleBox(person: PersonId, progress: BoxProgress): void {
    this.#puzzleBoxes.push({ person, progress });
  }

  addHeard(person: PersonId, items: readonly HeardItem[]): void {
    this.#heard.push({ person, items });
  }

  /** For when the page has taken up the stored games, and so no longer shows the refused moves. */
  forgetRefused(): void {
    this.#refused.clear();
  }

  /** For after an erase, which these would otherwise undo in part. */
  forgetPlay(erasure: Erasure): void {
    const erased = 'person' in erasure ? erasure.person : erasure.kind;
    const stays = ({ person }: { person: string }): boolean =>
      erased !== 'everyone' && erased !== person;
    for (const [id, { header }] of this.#games)
      if (!stays({ person: personOf(header) ?? HOUSEHOLD })) this.#games.delete(id);
    this.#refused.clear();
    this.#answers = this.#answers.filter(stays);
    this.#heard = this.#heard.filter(stays);
    this.#puzzleBoxes = this.#puzzleBoxes.filter(stays);
    if (erased === 'everyone') this.#challenges = [];
  }

  /** Writes all that it can, each on its own. @returns why anything is left */
  flush(write: Write, isReady: (game: Game) => boolean): WorkRefusal | undefined {
    let trouble: WorkRefusal | undefined;
    const isSaved = (change: (database: Database) => void): boolean => {
      // Other trouble would meet every write alike. A fault of ours may be about just one.
      if (trouble && trouble !== 'failed') return false;
      const written = write(change);
      if (!written.ok) trouble = written.refusal;
      return written.ok;
    };

    for (const [id, game] of this.#games) {
      const save = (database: Database): void => {
        if (!saveGame(database, game).ok) this.#refused.add(id);
      };
      if (isReady(game) && isSaved(save)) this.#games.delete(id);
    }
    this.#challenges = this.#challenges.filter(
      (challenge) => !isSaved((database) => saveChallenge(database, challenge)),
    );
    this.#answers = this.#answers.filter(
      ({ person, exercise, day, right }) =>
        !isSaved((database) => saveAnswer(database, person, exercise, day, right)),
    );
    this.#heard = this.#heard.filter(
      ({ person, items }) => !isSaved((database) => saveHeard(database, person, items)),
    );
    this.#puzzleBoxes = this.#puzzleBoxes.filter(
      ({ person, progress }) => !isSaved((database) => savePuzzleBox(database, person, progress)),
    );
    const hasSettings = Object.keys(this.#settings).length > 0;
    if (hasSettings && isSaved((database) => saveSettings(database, this.#settings)))
      this.#settings = {};
    return trouble;
  }
}
