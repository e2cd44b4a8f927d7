import { EventEmitter } from 'node:events';
import type { Database } from 'better-sqlite3';
import type { Amendment } from '../../shared/amendments.ts';
import type { Answer, TaskOutcome, Payload, Refusal, StorageStatus } from '../../shared/bridge.ts';
import { momentOf, type Day } from '../../shared/calendar.ts';
import { joinedByBox, type BoxProgress } from '../../shared/daily-puzzle/progress.ts';
import { latestOfEach, type TakenChallenge } from '../../shared/duel.ts';
import { withHeard, type HeardItem } from '../../shared/heard.ts';
import type { Erasure } from '../../shared/people-schemas.ts';
import { HOUSEHOLD, type PersonId } from '../../shared/people.ts';
import { andThen, ok, refuse, type Result } from '../../shared/result.ts';
import { hasBegun, replay, type Game } from '../../shared/rules/game.ts';
import type { GameHeader, GameRecord } from '../../shared/rules/record.ts';
import type { Settings } from '../../shared/settings.ts';
import type { Overview } from '../../shared/statistics/figures.ts';
import type { Recovery, Task, WorkRefusal } from '../../shared/storage.ts';
import { BackupSchedule } from './backup-schedule.ts';
import type { JobInput, JobResult } from '../jobs/jobs.ts';
import { Players } from './players.ts';
import type { Profile } from './profile.ts';
import { solveAhead } from './solve-ahead.ts';
import { readChallenges } from '../store/challenges.ts';
import { amend } from '../store/corrections.ts';
import { PATIENT_MS } from '../store/database.ts';
import { overview } from '../store/figures/overview.ts';
import { catchUpCurrentBackup } from '../store/files/current-backup.ts';
import { readRecord } from '../store/games.ts';
import { readHeard } from '../store/heard.ts';
import { isInHousehold, PLAYING } from '../store/household.ts';
import { ownerOf } from '../store/people.ts';
import { readPuzzleBoxes } from '../store/puzzle-boxes.ts';
import { readNotice, saveNotice } from '../store/recovery/notice.ts';
import { readSettings, settingsToStore } from '../store/settings.ts';
import { UnsavedChanges } from './unsaved-changes.ts';

const FIRST_PAUSE_MS = 250;
export const LONGEST_PAUSE_MS = 4000;
/** A repair that keeps failing may take a tenth of the time, and no more. */
const PAUSE_PER_TRY = 10;

const DONE = ok(null);

/**
 * The store as the page sees it. A change belongs to this from the moment that it arrives: reads
 * show it, and saving it is tried again for as long as there is trouble.
 */
export class Storage extends EventEmitter<{ status: [] }> {
  readonly profile: Profile;
  readonly players: Players;
  readonly #unsaved = new UnsavedChanges();
  readonly backups: BackupSchedule;
  #trouble: WorkRefusal | null = null;
  #outcome: TaskOutcome | null = null;
  /** Undefined until the database has been asked. */
  #recovery: Recovery | null | undefined;
  #retry: NodeJS.Timeout | undefined;
  #pause = FIRST_PAUSE_MS;
  #isClosing = false;

  constructor(profile: Profile) {
    super();
    this.profile = profile;
    this.players = new Players(profile);
    this.backups = new BackupSchedule(profile, () => this.emit('status'));
    profile.on('work', () => this.emit('status'));
    profile.on('repaired', (recovery) => {
      this.#recovery = recovery ?? this.#recovery ?? undefined;
      this.backups.soon();
    });
  }

  get status(): StorageStatus {
    const { games, hasRefusedMoves } = this.#unsaved;
    const settings = this.#unsaved.settingsOf(this.players.playing);
    return {
      trouble: this.#trouble ?? (hasRefusedMoves ? 'not-an-extension' : null),
      backupTrouble: this.backups.trouble,
      unsaved: { games, settings },
      work: this.profile.work,
      outcome: this.#outcome,
      recovery: this.#recovery ?? null,
    };
  }

  /** Whether quitting now would lose moves. Those that only wait for long work are saved at quit. */
  get hasUnsavedMoves(): boolean {
    const { hasMoves, hasRefusedMoves } = this.#unsaved;
    return hasRefusedMoves || (hasMoves && this.#trouble !== null);
  }

  async choosePerson(person: PersonId): Promise<Answer<'choosePerson'>> {
    const isHere = await this.profile.query((database) => isInHousehold(database, person));
    if (!isHere.ok) return isHere;
    if (!isHere.value) return refuse('no-such-person');
    this.players.choose(person);
    this.#unsaved.addSettings({ [PLAYING]: person });
    await this.#save();
    return DONE;
  }

  readSettings(): Promise<Answer<'readSettings'>> {
    return this.players.query((database, person) => ({
      ...readSettings(database, person),
      ...this.#unsaved.settingsOf(person),
    }));
  }

  async overview(today: Day): Promise<Answer<'overview'>> {
    const stored = await this.players.query((database, person) =>
      this.#readOverview(database, person, today),
    );
    if (!stored.ok) return this.#refuse(stored.refusal);
    this.backups.soon();
    this.#forgetRefused();
    return stored;
  }

  async readGame(id: string): Promise<Answer<'readGame'>> {
    if (this.#unsaved.isRefused(id)) this.#forgetRefused();
    const unsaved = this.#unsaved.record(id);
    if (unsaved) return ok(unsaved);
    const stored = await this.profile.query((database) => readRecord(database, id));
    return andThen(stored, (found) => found);
  }

  async saveGame(record: GameRecord): Promise<Answer<'saveGame'>> {
    const game = replay(record);
    if (!game.ok || !hasBegun(record)) return andThen(game, () => DONE);
    const { id } = record.header;
    const wasRefused = this.#unsaved.hasRefusedMoves;
    this.#unsaved.addGame(game.value);
    await solveAhead(game.value);
    const saved = await this.#save();
    if (game.value.status !== 'open') this.backups.soon();
    if (wasRefused !== this.#unsaved.hasRefusedMoves) this.emit('status');
    if (this.#unsaved.isRefused(id)) return refuse('not-an-extension');
    return this.#unsaved.record(id) ? saved : DONE;
  }

  async readChallenges(gameId: string): Promise<Answer<'readChallenges'>> {
    const stored = await this.profile.query((database) => readChallenges(database, gameId));
    const unsaved = this.#unsaved.challengesOf(gameId);
    // With the database out of reach, a challenge that was just taken up can still be played.
    if (!stored.ok && unsaved.length === 0) return stored;
    return ok(latestOfEach([...unsaved, ...(stored.ok ? stored.value : [])]));
  }

  saveChallenge(challenge: TakenChallenge): Promise<Answer<'saveChallenge'>> {
    this.#unsaved.addChallenge(challenge);
    return this.#save();
  }

  amend(amendment: Amendment): Promise<Answer<'amend'>> {
    return this.changeNow((database) => amend(database, amendment));
  }

  /** It is made at once or refused, since the player is there to be told. */
  async changeNow<Why extends Refusal>(
    change: (database: Database) => Result<null, Why>,
  ): Promise<Result<null, Why | WorkRefusal>> {
    await this.#save();
    const changed = await this.profile.write(change);
    if (changed.ok) this.profile.noteSaved();
    this.backups.soon();
    return andThen(changed, (result) => result);
  }

  saveSettings(changes: Partial<Settings>): Promise<Answer<'saveSettings'>> {
    this.#unsaved.addSettings(settingsToStore(this.players.playing, changes));
    return this.#save();
  }

  savePractice(answer: Payload<'savePractice'>): Promise<Answer<'savePractice'>> {
    this.#unsaved.addAnswer(this.players.playing, answer);
    return this.#save();
  }

  readHeard(): Promise<Answer<'readHeard'>> {
    return this.players.query((database, person) =>
      withHeard(readHeard(database, person), this.#unsaved.heardBy(person)),
    );
  }

  saveHeard(items: readonly HeardItem[]): Promise<Answer<'saveHeard'>> {
    this.#unsaved.addHeard(this.players.playing, items);
    return this.#save();
  }

  readPuzzleBoxes(): Promise<Answer<'readPuzzleBoxes'>> {
    return this.players.query((database, person) =>
      joinedByBox([...readPuzzleBoxes(database, person), ...this.#unsaved.puzzleBoxesOf(person)]),
    );
  }

  savePuzzleBox(progress: BoxProgress): Promise<Answer<'savePuzzleBox'>> {
    this.#unsaved.addPuzzleBox(this.players.playing, progress);
    if (progress.doneOn !== null) this.backups.soon();
    return this.#save();
  }

  /** Its outcome is kept until dismissed, since the page that asked may be gone by then. */
  async run<Name extends Task>(task: Name, input: JobInput<Name>): Promise<JobResult<Name>> {
    this.saveNow();
    this.#outcome = null;
    const result = await this.profile.runExclusive(task, input);
    if (!result.ok && result.refusal === 'work-under-way') return result;
    if (task === 'erase' && result.ok) this.#unsaved.forgetPlay(input as Erasure);
    this.#outcome = { task, result } as TaskOutcome;
    this.emit('status');
    this.backups.soon();
    return result;
  }

  dismissOutcome(): void {
    this.#outcome = null;
    this.emit('status');
  }

  async dismissRecovery(): Promise<Answer<'dismissRecovery'>> {
    this.#recovery = null;
    this.emit('status');
    const saved = await this.profile.write((database) => saveNotice(database, null));
    return andThen(saved, () => DONE);
  }

  /** Tries the database again, with any repair that failed, and then all that is unsaved. */
  async retry(): Promise<Answer<'retrySaving'>> {
    const start = performance.now();
    this.profile.allowRepair();
    // What the page will ask for as soon as it hears that the trouble has gone.
    const probe = (): Result<Overview, WorkRefusal> =>
      this.profile.useNow((database) => this.#readOverview(database, this.players.playing, 0));
    let probed = probe();
    if (!probed.ok) {
      this.saveNow();
      await this.profile.repairsEnded();
      probed = probe();
    }
    const spent = performance.now() - start;
    const saved = probed.ok ? await this.#save(true) : this.#refuse(probed.refusal);
    this.#retryLater(PAUSE_PER_TRY * spent);
    if (saved.ok && this.backups.trouble) await this.backups.now();
    return saved;
  }

  /** For when there may be no later: it waits for nothing, not even the solver. */
  saveNow(): void {
    if (!this.profile.work) this.#flush(() => true);
  }

  /** The system is about to end the app, perhaps before another turn of the event loop. */
  saveAndBackUpNow(): void {
    this.saveNow();
    if (this.profile.work) return;
    this.profile.useNow((database) => catchUpCurrentBackup(database, this.profile.folder));
  }

  /** Gives whatever is unsaved a last try, with patience for a lock or a repair. */
  async close(): Promise<void> {
    this.#isClosing = true;
    clearTimeout(this.#retry);
    this.profile.cancelWork();
    if (!this.#unsaved.isEmpty) {
      this.profile.allowRepair();
      await this.profile.write((database) => database.pragma(`busy_timeout = ${PATIENT_MS}`));
      this.saveNow();
      await this.profile.repairsEnded();
      this.saveNow();
    }
    await this.profile.close();
  }

  #readOverview(database: Database, person: PersonId, today: Day): Overview {
    if (this.#recovery === undefined) {
      this.#recovery = readNotice(database);
      if (this.#recovery) this.emit('status');
    }
    const stored = overview(database, person, today, momentOf(new Date()).offset);
    const isTheirs = (header: GameHeader): boolean =>
      [person, HOUSEHOLD].includes(ownerOf(database, header));
    return { ...stored, unfinished: this.#unsaved.unfinished(stored.unfinished, isTheirs) };
  }

  #forgetRefused(): void {
    if (!this.#unsaved.hasRefusedMoves) return;
    this.#unsaved.forgetRefused();
    this.emit('status');
  }

  async #save(isRetry = false): Promise<Result<null, WorkRefusal>> {
    let trouble;
    do {
      await this.profile.settled();
      trouble = this.#flush((game) => !solveAhead(game), isRetry);
    } while (trouble && this.profile.work);
    return trouble ? refuse(trouble) : DONE;
  }

  #flush(isReady: (game: Game) => boolean, isRetry = false): WorkRefusal | undefined {
    if (this.#unsaved.isEmpty && !isRetry) return undefined;
    const trouble = this.#unsaved.flush((change) => this.profile.useNow(change), isReady);
    if (!trouble) this.profile.noteSaved();
    // A write that began a repair is made again after it, and is no trouble yet.
    if (trouble && !this.profile.work) this.#refuse(trouble);
    if (!trouble && this.#trouble) {
      this.#trouble = null;
      this.#pause = FIRST_PAUSE_MS;
      clearTimeout(this.#retry);
      this.#retry = undefined;
      this.emit('status');
      this.backups.soon();
    }
    return trouble;
  }

  #refuse(trouble: WorkRefusal): Result<never, WorkRefusal> {
    this.#trouble = trouble;
    this.emit('status');
    if (!this.#retry) this.#retryLater(0);
    return refuse(trouble);
  }

  #retryLater(shortestPause: number): void {
    clearTimeout(this.#retry);
    this.#retry = undefined;
    // Only an update helps with a newer database.
    if (!this.#trouble || this.#trouble === 'newer-database' || this.#isClosing) return;
    const pause = Math.max(this.#pause, shortestPause);
    this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE_MS);
    this.#retry = setTimeout(() => void this.retry(), pause).unref();
  }
}
