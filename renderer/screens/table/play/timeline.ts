import type { Services } from '../../../services/index.ts';
import { HURRIED_MS, type Duration } from '../../../services/play/pace.ts';
import type { Beat } from './beats.ts';
import type { Shown } from './shown.ts';

type Needs = Pick<Services, 'clock' | 'dialogs' | 'preferences' | 'sounds'>;

interface Listener {
  /** A beat has begun, and `shown` has changed to suit. */
  onBeat(beat: Beat): void;
  /** The last beat is over. */
  onRest(): void;
  /** The share of its usual time that everything takes just now. */
  tempo(): number;
}

/** How time passes at the table: it shows beats in order, and stands still behind a dialog. */
export class Timeline {
  shown: Shown;
  /** How long the latest beat lasts, in milliseconds. */
  beatLength = 0;
  readonly #needs: Needs;
  readonly #listener: Listener;
  readonly #beats: Beat[] = [];
  #waiting: (() => void) | undefined;
  #cancel: (() => void) | undefined;
  #isHurried = false;

  constructor(needs: Needs, shown: Shown, listener: Listener) {
    this.#needs = needs;
    this.shown = shown;
    this.#listener = listener;
  }

  /** Whether any beat is still to come. */
  get isBehind(): boolean {
    return this.#beats.length > 0;
  }

  play(beats: readonly Beat[]): void {
    this.catchUp();
    this.#beats.push(...beats);
    this.#advance(false);
  }

  /** Whatever was still to come has been undone, and is neither seen nor heard. */
  rewind(beat: Beat): void {
    this.#beats.length = 0;
    this.#isHurried = false;
    this.#needs.sounds.stop();
    this.play([beat]);
  }

  /** Shows at once, and in order, whatever is still to come. */
  catchUp(): void {
    if (!this.isBehind) return;
    this.#hush();
    this.#advance(true);
  }

  /** For a change that has no beat, such as the use of help. */
  amend(changes: Partial<Shown>): void {
    this.shown = { ...this.shown, ...changes };
  }

  /** Does the next thing after a pause, unless a beat is played first. */
  pause(duration: Duration, next: () => void): void {
    this.#wait(this.#lengthOf({ lasts: duration }), next);
  }

  /** Cuts every wait short, until the next hand. */
  hurry(): void {
    this.#hush();
    // Starting the short wait again at each press would hold the table still.
    if (this.#isHurried) return;
    this.#isHurried = true;
    if (this.#waiting) this.#wait(HURRIED_MS, this.#waiting);
  }

  stop(): void {
    this.#cancel?.();
    this.#cancel = this.#waiting = undefined;
  }

  /** Dice that are landed early make none of the knocks that they had left. */
  #hush(): void {
    if (this.shown.flying) this.#needs.sounds.stop();
  }

  #lengthOf({ lasts, stretch = 1 }: Pick<Beat, 'lasts' | 'stretch'>): number {
    const usual = lasts ? this.#needs.preferences.durations[lasts] * stretch : 0;
    return Math.min(
      Math.round(usual * this.#listener.tempo()),
      this.#isHurried ? HURRIED_MS : Infinity,
    );
  }

  #wait(milliseconds: number, next: () => void): void {
    const { clock, dialogs } = this.#needs;
    this.stop();
    this.#waiting = next;
    this.#cancel = clock.after(milliseconds, () => {
      this.stop();
      if (!dialogs.any) return next();
      this.#cancel = dialogs.watch(() => dialogs.any || this.#wait(milliseconds, next));
    });
  }

  #advance(skipsWaits: boolean): void {
    this.stop();
    for (let beat; (beat = this.#beats.shift());) {
      if (beat.kind === 'handover') this.#isHurried = false;
      this.beatLength = skipsWaits ? 0 : this.#lengthOf(beat);
      this.amend(beat.shows ?? {});
      this.#listener.onBeat(beat);
      if (this.beatLength > 0) return this.#wait(this.beatLength, () => this.#advance(false));
    }
    this.#listener.onRest();
  }
}
