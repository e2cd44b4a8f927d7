import type { Bridge } from '../../../shared/bridge.ts';
import { withHeard, type HeardItem, type Hearings } from '../../../shared/heard.ts';
import { Watched } from '../watched.ts';

/** What the player has been told: Marge's remarks and tales, and the beer mats that they have seen. */
export class Heard extends Watched {
  /** Undefined until the store has answered. */
  known: Hearings | undefined;
  readonly #bridge: Bridge;
  #loading: Promise<void> | undefined;
  /** Those told since the last load began, which its answer may not have. */
  #since: HeardItem[] = [];

  constructor(bridge: Bridge) {
    super();
    this.#bridge = bridge;
  }

  /** Asks the store when first wanted, so that the start is not held up. */
  async ready(): Promise<Hearings | undefined> {
    await (this.#loading ??= this.#load());
    return this.known;
  }

  /** For when the store has changed behind the page. */
  async reload(): Promise<void> {
    if (this.#loading) await (this.#loading = this.#load());
  }

  /** For when somebody else is playing. */
  forget(): void {
    this.known = this.#loading = undefined;
  }

  add(...items: HeardItem[]): void {
    if (items.length === 0) return;
    this.#since.push(...items);
    this.known &&= withHeard(this.known, items);
    void this.#bridge.saveHeard(items);
    this.changed();
  }

  async #load(): Promise<void> {
    this.#since = [];
    const stored = await this.#bridge.readHeard();
    if (!stored.ok) {
      this.#loading = undefined;
      return;
    }
    this.known = withHeard(stored.value, this.#since);
    this.changed();
  }
}
