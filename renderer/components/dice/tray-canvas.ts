import type { Die } from '../../services/dice/die.ts';
import { dot } from '../../services/dice/space.ts';
import {
  HEADROOM,
  SEEN_HEIGHT,
  TO_EYE,
  TRAY_WIDTH,
  type Bounds,
} from '../../services/dice/tray.ts';
import type { Material } from './materials.ts';
import { paintDie, paintPlainDie, type Pen } from './paint-die.ts';
import { boundsWithShadow, paintShadow } from './shadow.ts';

export interface Look {
  /** From 0 to 1. */
  readonly opacity: number;
  readonly material: Material;
  /** With one, the dice are a line drawing. */
  readonly pen: Pen | undefined;
}

/** Paints dice on a canvas that covers the tray and its headroom, touching only what changes. */
export class TrayCanvas {
  readonly #context: CanvasRenderingContext2D;
  #painted: readonly Bounds[] = [];

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context;
  }

  /** In device pixels. If the shape is not the tray's, the tray is fitted into the middle. */
  resize(width: number, height: number): void {
    Object.assign(this.#context.canvas, { width, height });
    this.#context.imageSmoothingQuality = 'medium';
    const baizeHeight = height / (1 + HEADROOM);
    const scale = Math.min(width / TRAY_WIDTH, baizeHeight / SEEN_HEIGHT);
    this.#context.setTransform(scale, 0, 0, scale, width / 2, height - baizeHeight / 2);
  }

  paint(dice: readonly Die[], { opacity, material, pen }: Look): void {
    const context = this.#context;
    for (const { left, top, right, bottom } of this.#painted) {
      context.clearRect(left, top, right - left, bottom - top);
    }
    this.#painted = dice.map(boundsWithShadow);

    if (!pen) for (const die of dice) paintShadow(context, die);
    const farToNear = dice.toSorted((a, b) => dot(a.centre, TO_EYE) - dot(b.centre, TO_EYE));
    for (const die of farToNear) {
      if (pen) paintPlainDie(context, die, pen);
      else paintDie(context, die, material);
    }
    if (opacity < 1) this.#fade(opacity);
  }

  /** Fades the finished picture: fading each stroke would show a die's insides. */
  #fade(opacity: number): void {
    const context = this.#context;
    context.save();
    context.globalCompositeOperation = 'destination-out';
    context.fillStyle = `rgb(0 0 0 / ${1 - opacity})`;
    context.beginPath();
    for (const { left, top, right, bottom } of this.#painted) {
      context.rect(left, top, right - left, bottom - top);
    }
    context.fill();
    context.restore();
  }
}
