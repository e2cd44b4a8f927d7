import type { Bridge, StorageStatus } from '../../../shared/bridge.ts';
import { Watched } from '../watched.ts';

export const ALL_WELL: StorageStatus = {
  trouble: null,
  backupTrouble: null,
  unsaved: { games: [], settings: {} },
  work: null,
  outcome: null,
  recovery: null,
};

/** Main's latest word on the player's files. The page keeps no account of its own. */
export class StorageNews extends Watched {
  status = ALL_WELL;
  readonly #bridge: Bridge;

  constructor(bridge: Bridge) {
    super();
    this.#bridge = bridge;
  }

  /** Takes up what happened before this page was loaded, and listens from then on. */
  async follow(): Promise<void> {
    this.#bridge.onStorage((status) => this.#take(status));
    await this.ask();
  }

  async ask(): Promise<StorageStatus> {
    const known = this.status;
    const answer = await this.#bridge.storageStatus();
    // A notice that came meanwhile is at least as fresh.
    if (answer.ok && this.status === known) this.#take(answer.value);
    return this.status;
  }

  #take(status: StorageStatus): void {
    this.status = status;
    this.changed();
  }
}
