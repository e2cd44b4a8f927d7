import type { Bridge, Refusal } from '../../shared/bridge.ts';
import { AS_TYPED, type Naming } from '../../shared/household/company.ts';
import { DEFAULT_SETTINGS, ZOOM_STEPS, type Settings } from '../../shared/settings.ts';
import { durationsAt, type Durations } from './play/pace.ts';
import { renamedFriends } from './play/usual.ts';
import type { StorageNews } from './saving/storage-news.ts';
import { Watched } from './watched.ts';

export class Preferences extends Watched {
  settings: Settings = DEFAULT_SETTINGS;
  /** What friends and people are called now. */
  naming: Naming = AS_TYPED;
  /** Why a change is not saved yet. */
  trouble: Refusal | null = null;
  readonly #bridge: Bridge;
  readonly #storage: StorageNews;
  /** Those made since the last load began, which its answer may not have. */
  #changes: Partial<Settings> = {};
  #isMotionReduced = false;

  constructor(bridge: Bridge, storage: StorageNews) {
    super();
    this.#bridge = bridge;
    this.#storage = storage;
    storage.watch(() => this.#noteTrouble());
  }

  get durations(): Durations {
    return durationsAt(this.settings.pace, this.#isMotionReduced);
  }

  async load(): Promise<void> {
    this.#changes = {};
    const [stored, naming] = await Promise.all([
      this.#bridge.readSettings(),
      this.#bridge.naming(),
    ]);
    const known = stored.ok ? stored.value : (await this.#storage.ask()).unsaved.settings;
    if (naming.ok) this.naming = naming.value;
    const settings = { ...this.settings, ...known, ...this.#changes };
    this.#apply({ ...settings, ...renamedFriends(settings, this.naming) });
  }

  /** A change applies at once. If it cannot be saved yet, main keeps it and tries again. */
  set(changes: Partial<Settings>): void {
    this.#changes = { ...this.#changes, ...changes };
    void this.#bridge.saveSettings(changes);
    this.#apply(changes);
  }

  stepZoom(step: 1 | -1): void {
    const zoom = ZOOM_STEPS[ZOOM_STEPS.indexOf(this.settings.zoom) + step];
    if (zoom !== undefined) this.set({ zoom });
  }

  /** The system's setting, which is not stored. */
  reduceMotion(isReduced: boolean): void {
    this.#isMotionReduced = isReduced;
    this.changed();
  }

  #noteTrouble(): void {
    const { trouble, unsaved } = this.#storage.status;
    const own = Object.keys(unsaved.settings).length > 0 ? trouble : null;
    if (own === this.trouble) return;
    this.trouble = own;
    this.changed();
  }

  #apply(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.changed();
  }
}
