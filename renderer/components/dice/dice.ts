import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { HOUSE_FINISH, type Finish } from '../../../shared/mats/finishes.ts';
import type { Face } from '../../../shared/rules/dice.ts';
import type { Die } from '../../services/dice/die.ts';
import { restingDice, SPARE_DIE } from '../../services/dice/resting.ts';
import { liftedDice, thrownDice, type Throw } from '../../services/dice/throws.ts';
import { PICK_UP } from '../../services/play/pace.ts';
import { diceStyles } from './dice.styles.ts';
import { IN_SOFTWARE, MATERIALS } from './materials.ts';
import type { Pen } from './paint-die.ts';
import { TrayCanvas } from './tray-canvas.ts';

/** The hand is not drawn, so dice fade into it, and out of it over this share of their flight. */
const ARRIVAL = 0.06;

/** The system's colours change with either of these. */
const FORCED_COLOURS = matchMedia('(forced-colors: active)');
const DARK_SCHEME = matchMedia('(prefers-color-scheme: dark)');

const SYSTEM_PEN: Pen = { ink: 'CanvasText', paper: 'Canvas' };
const PLAIN_PEN: Pen = { ink: 'black', paper: 'white' };

/** The dice, in flight or at rest. It covers the baize, and draws nothing of the box. */
@customElement('pub-dice')
export class PubDice extends LitElement {
  static override styles = diceStyles;

  /** What the dice show once they rest: none, one or two. */
  @property({ attribute: false }) faces: readonly Face[] = [];
  /** A throw with a new key starts a flight. */
  @property({ attribute: false }) throw: Throw | undefined;
  /** The milliseconds that the whole throw takes. 0 lands it at once. */
  @property({ type: Number }) flight = 0;
  /** Chooses how the dice lie when there is no throw. */
  @property() seed = '';
  @property() material: Finish['dice'] = HOUSE_FINISH.dice;

  /** A line drawing of the top faces, as in forced colours. */
  @property({ type: Boolean }) isPlain = false;
  /** Lays one more at the right, to be picked up alone. */
  @property({ type: Boolean }) hasSpare = false;

  @query('canvas') private readonly canvas!: HTMLCanvasElement;

  readonly #resizes = new ResizeObserver(([entry]) => this.#resize(entry));
  #tray: TrayCanvas | undefined;
  /** From 0 as the dice are picked up to 1 at rest, as it stood at the time `#progressAt`. */
  #progress = 1;
  #progressAt = 0;
  #frame = 0;
  /** As they last lay, for the next throw to pick up. */
  #lying: readonly Die[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    FORCED_COLOURS.addEventListener('change', this.#paint);
    DARK_SCHEME.addEventListener('change', this.#paint);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    FORCED_COLOURS.removeEventListener('change', this.#paint);
    DARK_SCHEME.removeEventListener('change', this.#paint);
    this.#resizes.disconnect();
    cancelAnimationFrame(this.#frame);
    this.#progress = 1;
  }

  protected override render(): TemplateResult {
    return html`<canvas aria-hidden="true"></canvas>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (!this.isConnected) return;
    this.#resizes.observe(this.canvas, { box: 'device-pixel-content-box' });
    if (changed.has('throw') && changed.get('throw')?.key !== this.throw?.key) {
      this.#progress = 0;
      this.#progressAt = performance.now();
    }
    if (!this.throw || this.flight <= 0) this.#progress = 1;
    cancelAnimationFrame(this.#frame);
    if (this.#progress < 1) this.#frame = requestAnimationFrame(this.#fly);
    else this.#paint();
  }

  #resize(entry: ResizeObserverEntry | undefined): void {
    const size = entry?.devicePixelContentBoxSize[0];
    const context = this.canvas.getContext('2d', IN_SOFTWARE);
    if (!size || !context) return;
    this.#tray ??= new TrayCanvas(context);
    this.#tray.resize(size.inlineSize, size.blockSize);
    this.#paint();
  }

  readonly #fly = (now: number): void => {
    // A frame's time can be a little before the throw that asked for it.
    const elapsed = Math.max(0, now - this.#progressAt);
    this.#progress = Math.min(1, this.#progress + elapsed / this.flight);
    this.#progressAt += elapsed;
    this.#paint();
    if (this.#progress < 1) this.#frame = requestAnimationFrame(this.#fly);
  };

  #scene(): { dice: readonly Die[]; opacity: number } {
    const { faces, throw: thrown } = this;
    const lifted = this.#progress / PICK_UP;
    if (thrown && lifted < 1)
      return { dice: liftedDice(thrown, this.#lying, lifted), opacity: 1 - lifted ** 3 };
    const flown = (this.#progress - PICK_UP) / (1 - PICK_UP);
    const rolled =
      thrown?.recording.tracks.length === faces.length
        ? thrownDice(thrown, faces, flown)
        : restingDice(this.seed, faces);
    const dice = this.hasSpare ? [...rolled, SPARE_DIE] : rolled;
    return { dice, opacity: Math.min(1, flown / ARRIVAL) };
  }

  readonly #paint = (): void => {
    const { dice, opacity } = this.#scene();
    if (this.#progress === 1) this.#lying = dice;
    const material = MATERIALS[this.material];
    const pen = FORCED_COLOURS.matches ? SYSTEM_PEN : this.isPlain ? PLAIN_PEN : undefined;
    this.#tray?.paint(dice, { opacity, material, pen });
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'pub-dice': PubDice;
  }
}
