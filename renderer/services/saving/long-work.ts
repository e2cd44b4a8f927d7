import type { Bridge, TaskOutcome, StorageStatus } from '../../../shared/bridge.ts';
import type { Erasure, Join } from '../../../shared/household/people-schemas.ts';
import { BACKUPS_KEPT, isRepair, type Copy, type Recovery } from '../../../shared/storage.ts';
import type { News } from '../../words/question.ts';
import { recoveryNews } from '../../words/saving/recovery.ts';
import { eraseQuestion, outcomeNews, restoreQuestion } from '../../words/saving/storage.ts';
import type { Services } from '../index.ts';
import { Watched } from '../watched.ts';

type Needs = Pick<
  Services,
  | 'bridge'
  | 'catalogue'
  | 'games'
  | 'heard'
  | 'household'
  | 'preferences'
  | 'questions'
  | 'storage'
  | 'navigation'
  | 'statisticsView'
>;

/** Starts export, backup, import, erase and join, and tells how they and any recovery ended. */
export class LongWork extends Watched {
  /** Counts the times that the store changed behind the page, so that a screen can tell it is stale. */
  finished = 0;
  readonly #needs: Needs;
  /** Whether this page owes the player the next outcome, though an earlier page asked for it. */
  #hasInherited = false;
  #catchingUp: Promise<void> | undefined;
  #isAsking = false;
  #isTellingOfRecovery = false;

  constructor(needs: Needs) {
    super();
    this.#needs = needs;
  }

  /** From when work is asked for, or begins by itself, until its news has been read. */
  get isUnderWay(): boolean {
    const { work, outcome, recovery } = this.#needs.storage.status;
    return this.#isAsking || (work ?? outcome ?? recovery) !== null;
  }

  /** Follows main's news for as long as the page lives. */
  async follow(): Promise<void> {
    const { storage } = this.#needs;
    await storage.follow();
    const { work, outcome } = storage.status;
    this.#hasInherited = outcome !== null || (work !== null && !isRepair(work.kind));
    let before: StorageStatus = { ...storage.status, outcome: null };
    const react = (): void => {
      this.#react(before, storage.status);
      before = storage.status;
    };
    storage.watch(react);
    react();
  }

  async exportRounds(): Promise<void> {
    await this.#run(async (bridge) => ({ task: 'export', result: await bridge.exportRounds() }));
  }

  async exportWorkbook(): Promise<void> {
    await this.#run(async (bridge) => ({ task: 'export', result: await bridge.exportWorkbook() }));
  }

  async backUp(): Promise<void> {
    await this.#run(async (bridge) => ({ task: 'backUp', result: await bridge.backUp() }));
  }

  async importBackup(): Promise<void> {
    await this.#run(async (bridge) => ({ task: 'import', result: await bridge.importBackup() }));
  }

  async restore(copy: Copy): Promise<void> {
    if (!(await this.#needs.questions.ask(() => restoreQuestion(copy)))) return;
    await this.#run(async (bridge) => ({
      task: 'import',
      result: await bridge.restoreBackup(copy.name),
    }));
  }

  async eraseAll(): Promise<void> {
    const folder = await this.#needs.bridge.dataFolder();
    const copies = folder.ok ? folder.value.copies : [];
    const displaced = copies
      .filter(({ reason }) => reason === 'before-erase')
      .slice(BACKUPS_KEPT['before-erase'] - 1);
    const remaining = copies.filter(
      (copy) => copy.reason !== 'current' && !displaced.includes(copy),
    );
    const { household, questions } = this.#needs;
    if (await questions.ask(() => eraseQuestion(remaining, household.people.length)))
      await this.erase({ kind: 'everyone' });
  }

  /** These two ask nothing, and say whether they were done. If they were, `news` is what is told. */
  erase(erasure: Erasure, news?: () => News): Promise<boolean> {
    return this.#run(
      async (bridge) => ({ task: 'erase', result: await bridge.erase(erasure) }),
      news,
    );
  }

  join(join: Join, news: () => News): Promise<boolean> {
    return this.#run(
      async (bridge) => ({ task: 'join', result: await bridge.joinPeople(join) }),
      news,
    );
  }

  async #run(ask: (bridge: Bridge) => Promise<TaskOutcome>, news?: () => News): Promise<boolean> {
    this.#isAsking = true;
    const outcome = await ask(this.#needs.bridge);
    await this.#tell(outcome, outcome.result.ok ? news : undefined);
    this.#isAsking = false;
    this.changed();
    return outcome.result.ok;
  }

  async #tell(outcome: TaskOutcome, news = () => outcomeNews(outcome)): Promise<void> {
    const { result } = outcome;
    await this.#caughtUp();
    if (result.ok || result.refusal !== 'cancelled') await this.#needs.questions.tell(news);
    await this.#needs.bridge.dismissOutcome();
  }

  #react(before: StorageStatus, { trouble, work, outcome, recovery }: StorageStatus): void {
    const isBack = before.trouble !== null && trouble === null;
    if (isBack || (before.work !== null && work === null)) this.#catchingUp = this.catchUp();
    if (recovery && !this.#isTellingOfRecovery) void this.#tellOf(recovery);
    if (!outcome || before.outcome || this.#isAsking) return;
    // Work that another user of the bridge asked for has had its answer.
    void (this.#hasInherited ? this.#tell(outcome) : this.#needs.bridge.dismissOutcome());
    this.#hasInherited = false;
  }

  async #tellOf(recovery: Recovery): Promise<void> {
    const { bridge, questions, storage } = this.#needs;
    this.#isTellingOfRecovery = true;
    await this.#caughtUp();
    await questions.tell(() => recoveryNews(recovery));
    const latest = storage.status.recovery;
    if (latest && JSON.stringify(latest) !== JSON.stringify(recovery)) return this.#tellOf(latest);
    await bridge.dismissRecovery();
    this.#isTellingOfRecovery = false;
  }

  /** By then the progress has gone, and any dialog that waited on the work is open: news goes on top. */
  async #caughtUp(): Promise<void> {
    await this.#needs.storage.ask();
    await this.#catchingUp;
  }

  /** Reads again all that the page holds of the store. Somebody else may now be playing. */
  async catchUp(): Promise<void> {
    const { catalogue, games, heard, household, preferences } = this.#needs;
    const before = household.playing.id;
    await Promise.all([household.load(), games.refresh(), heard.reload(), preferences.load()]);
    if (household.playing.id !== before) await this.#forgetLastPerson();
    await catalogue.settled();
    this.finished++;
    this.changed();
  }

  /** A service that holds anything of one person's lets go of it here. */
  async #forgetLastPerson(): Promise<void> {
    const { games, heard, navigation, statisticsView } = this.#needs;
    heard.forget();
    statisticsView.forget();
    navigation.startAfresh();
    await games.forget();
  }
}
