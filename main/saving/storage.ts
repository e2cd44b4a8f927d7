import { EventEmitter } from 'node:events';
import type { Database } from 'better-sqlite3';
import type { Amendment } from '../../shared/amendments.ts';
import type { Answer, TaskOutcome, Payload, Refusal, StorageStatus } from '../../shared/bridge.ts';
import { momentOf, type Day } from '../../shared/calendar.ts';
import { joinedByBox, type BoxProgress } from '../../shared/daily-puzzle/progress.ts';
import { latestOfEach, type TakenChallenge } from '../../shared/duels/duel.ts';
import { withHeard, type HeardItem } from '../../shared/heard.ts';
import type { Erasure } from '../../shared/household/people-schemas.ts';
import type { PersonId } from '../../shared/household/people.ts';
import { andThen, ok, refuse, type Result } from '../../shared/result.ts';
import { hasBegun, replay } from '../../shared/rules/game.ts';
import type { GameHeader, GameRecord } from '../../shared/rules/record.ts';
import type { Settings } from '../../shared/settings.ts';
import type { Overview } from '../../shared/statistics/figures.ts';
import type { Recovery, Task, WorkRefusal } from '../../shared/storage.ts';
import { BackupSchedule } from './backup-schedule.ts';
import type { JobInput, JobResult } from '../jobs/jobs.ts';
import { Players } from './players.ts';
import type { Profile } from './profile.ts';
import { Saver } from './saver.ts';
import { solveAhead } from './solve-ahead.ts';
import { readChallenges } from '../store/records/challenges.ts';
import { amend } from '../store/records/corrections.ts';
import { overview } from '../store/figures/overview.ts';
import { catchUpCurrentBackup } from '../store/files/current-backup.ts';
import { readRecord } from '../store/records/games.ts';
import { readHeard } from '../store/records/heard.ts';
import { isInHousehold, PLAYING } from '../store/records/people-changes.ts';
import { isShownTo } from '../store/records/people.ts';
import { readPuzzleBoxes } from '../store/records/puzzle-boxes.ts';
import { readNotice, saveNotice } from '../store/recovery/notice.ts';
import { readSettings, settingsToStore } from '../store/records/settings.ts';
import { UnsavedChanges } from './unsaved-changes.ts';

const DONE = ok(null);

/** The store as the page sees it. A change belongs to this from the moment that it arrives, so reads show it. */
export class Storage extends EventEmitter<{ status: [] }> {
  readonly profile: Profile;
  readonly players: Players;
  readonly #unsaved = new UnsavedChanges();
  readonly backups: BackupSchedule;
  readonly #saver: Saver;
  #outcome: TaskOutcome | null = null;
  /** Undefined until the database has been asked. */
  #recovery: Recovery | null | undefined;

  constructor(profile: Profile) {
    super();
    this.profile = profile;
    this.players = new Players(profile);
    this.backups = new BackupSchedule(profile, () => this.emit('status'));
    this.#saver = new Saver({
      profile,
      unsaved: this.#unsaved,
      backups: this.backups,
      probe: (database) => this.#readOverview(database, this.players.playing, 0),
      tell: () => this.emit('status'),
    });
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
      trouble: this.#saver.trouble ?? (hasRefusedMoves ? 'not-an-extension' : null),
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
    return hasRefusedMoves || (hasMoves && this.#saver.trouble !== null);
  }

  async choosePerson(person: PersonId): Promise<Answer<'choosePerson'>> {
    const isHere = await this.profile.query((database) => isInHousehold(database, person));
    if (!isHere.ok) return isHere;
    if (!isHere.value) return refuse('no-such-person');
    this.players.choose(person);
    this.#unsaved.addSettings({ [PLAYING]: person });
    await this.#saver.save();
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
    if (!stored.ok) return this.#saver.meet(stored.refusal);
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
    const saved = await this.#saver.save();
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
    return this.#saver.save();
  }

  amend(amendment: Amendment): Promise<Answer<'amend'>> {
    return this.changeNow((database) => amend(database, amendment));
  }

  /** It is made at once or refused, since the player is there to be told. */
  async changeNow<Why extends Refusal>(
    change: (database: Database) => Result<null, Why>,
  ): Promise<Result<null, Why | WorkRefusal>> {
    await this.#saver.save();
    const changed = await this.profile.write(change);
    if (changed.ok) this.profile.noteSaved();
    this.backups.soon();
    return andThen(changed, (result) => result);
  }

  saveSettings(changes: Partial<Settings>): Promise<Answer<'saveSettings'>> {
    this.#unsaved.addSettings(settingsToStore(this.players.playing, changes));
    return this.#saver.save();
  }

  savePractice(answer: Payload<'savePractice'>): Promise<Answer<'savePractice'>> {
    this.#unsaved.addAnswer(this.players.playing, answer);
    return this.#saver.save();
  }

  readHeard(): Promise<Answer<'readHeard'>> {
    return this.players.query((database, person) =>
      withHeard(readHeard(database, person), this.#unsaved.heardBy(person)),
    );
  }

  saveHeard(items: readonly HeardItem[]): Promise<Answer<'saveHeard'>> {
    this.#unsaved.addHeard(this.players.playing, items);
    return this.#saver.save();
  }

  readPuzzleBoxes(): Promise<Answer<'readPuzzleBoxes'>> {
    return this.players.query((database, person) =>
      joinedByBox([...readPuzzleBoxes(database, person), ...this.#unsaved.puzzleBoxesOf(person)]),
    );
  }

  savePuzzleBox(progress: BoxProgress): Promise<Answer<'savePuzzleBox'>> {
    this.#unsaved.addPuzzleBox(this.players.playing, progress);
    if (progress.doneOn !== null) this.backups.soon();
    return this.#saver.save();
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

  retry(): Promise<Answer<'retrySaving'>> {
    return this.#saver.retry();
  }

  saveNow(): void {
    this.#saver.saveNow();
  }

  /** The system is about to end the app, perhaps before another turn of the event loop. */
  saveAndBackUpNow(): void {
    this.saveNow();
    if (this.profile.work) return;
    this.profile.useNow((database) => catchUpCurrentBackup(database, this.profile.folder));
  }

  close(): Promise<void> {
    return this.#saver.close();
  }

  #readOverview(database: Database, person: PersonId, today: Day): Overview {
    if (this.#recovery === undefined) {
      this.#recovery = readNotice(database);
      if (this.#recovery) this.emit('status');
    }
    const stored = overview(database, person, today, momentOf(new Date()).offset);
    const isTheirs = (header: GameHeader): boolean => isShownTo(database, person, header);
    return { ...stored, unfinished: this.#unsaved.unfinished(stored.unfinished, isTheirs) };
  }

  #forgetRefused(): void {
    if (!this.#unsaved.hasRefusedMoves) return;
    this.#unsaved.forgetRefused();
    this.emit('status');
  }
}
