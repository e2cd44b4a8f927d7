// What dice are made of, and its colour under the room's one light.
import type { Finish } from '../../../shared/mats/finishes.ts';
import { dot, unit, add, type Vector } from '../../services/dice/space.ts';
import { TO_EYE, unproject } from '../../services/dice/tray.ts';

/** High, behind and to the left, so that the top face is much the brightest. */
export const TO_LIGHT: Vector = unit([-0.46, 0.22, 1]);
/** A surface that faces this way mirrors the light into the eye. */
const GLINT = unit(add(unit([-0.75, 0.05, 0.7]), TO_EYE));

type Colour = readonly [red: number, green: number, blue: number];

interface Palette {
  readonly shade: Colour;
  readonly halfLit: Colour;
  readonly lit: Colour;
  /** The ink in a pip, and the light in its hollow. */
  readonly pip: Colour;
  readonly hollow: Colour;
  /** How much it has yellowed, and how brightly the rim of a pip shines: from 0 to 1. */
  readonly age: number;
  readonly rim: number;
}

const WHITE: Colour = [255, 255, 255];

function mix(from: Colour, to: Colour, share: number): Colour {
  const kept = 1 - share;
  return [
    from[0] * kept + to[0] * share,
    from[1] * kept + to[1] * share,
    from[2] * kept + to[2] * share,
  ];
}

/** From 0 to 1. Light soaks into a die, so it fades round it and has no hard edge. */
function lightOn(normal: Vector): number {
  return Math.min(1, Math.max(0, (dot(normal, TO_LIGHT) + 0.7) / 1.6));
}

function colourOf({ shade, halfLit, lit }: Palette, normal: Vector): Colour {
  const light = lightOn(normal) * 2;
  const matt = light < 1 ? mix(shade, halfLit, light) : mix(halfLit, lit, light - 1);
  return mix(matt, WHITE, Math.max(0, dot(normal, GLINT)) ** 50);
}

/** A canvas this small gains nothing from the GPU, and starting that would delay the first screen. */
export const IN_SOFTWARE: CanvasRenderingContext2DSettings = { willReadFrequently: true };

/** In pixels. Both are so smooth that they bear enlarging to 4K. */
const BALL_RADIUS = 16;
const GLEAM_RADIUS = 6;

/** A round picture, painted when it is first asked for. `x` and `y` run from -1 to 1. */
function sprite(
  radius: number,
  colourAt: (x: number, y: number) => Colour,
  opacityAt: (fromEdge: number) => number,
): () => ImageBitmap {
  let bitmap: ImageBitmap | undefined;
  return () => {
    if (bitmap) return bitmap;
    const size = 2 * radius;
    const image = new ImageData(size, size);
    for (let pixel = 0; pixel < size * size; pixel++) {
      const x = ((pixel % size) + 0.5) / radius - 1;
      const y = (Math.floor(pixel / size) + 0.5) / radius - 1;
      const opacity = opacityAt(1 - Math.hypot(x, y));
      if (opacity <= 0) continue;
      image.data.set(colourAt(x, y), pixel * 4);
      image.data[pixel * 4 + 3] = 255 * opacity;
    }
    const canvas = new OffscreenCanvas(size, size);
    canvas.getContext('2d', IN_SOFTWARE)?.putImageData(image, 0, 0);
    bitmap = canvas.transferToImageBitmap();
    return bitmap;
  };
}

export interface Material extends Palette {
  facing(normal: Vector): string;
  /** A ball of it. Every corner of a die is a part of that, whichever way the die is turned. */
  ball(): ImageBitmap;
  gleam(): ImageBitmap;
}

function material(palette: Palette): Material {
  return {
    ...palette,
    facing: (normal) => `rgb(${colourOf(palette, normal).map(Math.round).join()})`,
    ball: sprite(
      BALL_RADIUS,
      (x, y) => colourOf(palette, unit(unproject(x, y, Math.sqrt(Math.max(0, 1 - x * x - y * y))))),
      (fromEdge) => fromEdge * BALL_RADIUS + 0.5,
    ),
    gleam: sprite(
      GLEAM_RADIUS,
      () => palette.hollow,
      (fromEdge) => 0.8 * fromEdge,
    ),
  };
}

export const MATERIALS: Readonly<Record<Finish['dice'], Material>> = {
  bone: material({
    shade: [128, 103, 70],
    halfLit: [208, 187, 146],
    lit: [252, 245, 224],
    pip: [30, 12, 2],
    hollow: [132, 84, 50],
    age: 1,
    rim: 1,
  }),
  amber: material({
    shade: [122, 48, 4],
    halfLit: [214, 116, 14],
    lit: [255, 190, 62],
    pip: [40, 12, 0],
    hollow: [140, 70, 20],
    age: 0.8,
    rim: 0.6,
  }),
  jet: material({
    shade: [4, 4, 6],
    halfLit: [20, 20, 25],
    lit: [58, 58, 68],
    pip: [255, 250, 236],
    hollow: [190, 180, 160],
    age: 0.1,
    rim: 0.2,
  }),
};
