// What makes one guest unlike another. As with Marge, a head is drawn 400 units square, with the
// eyes near y = 194 and the chin near 300. The body goes on down to the table, at 500.
import type { SVGTemplateResult } from 'lit';

/** From the light to the shade. */
type Tones = readonly [string, string, string];

interface Eyes {
  readonly y: number;
  /** From the middle of the face. */
  readonly apart: number;
  readonly size: number;
  readonly iris: readonly [dark: string, light: string];
  readonly lids: string;
  readonly lashes: number;
  readonly brows: readonly [colour: string, width: number, height: number];
}

export interface Mouth {
  readonly y: number;
  readonly size: number;
  readonly lips: readonly [upper: string, lower: string];
  /** How thick they are, where 1 is as full as Marge's. */
  readonly fullness: number;
  /** The colour of the folds beside it. */
  readonly folds: string;
}

export interface Likeness {
  /** Each becomes the gradient of that name. */
  readonly skin: Tones;
  readonly hair: Tones;
  readonly coat: Tones;
  readonly sleeve: Tones;
  readonly backdrop: Tones;
  /** Of the lines that are drawn on the skin. */
  readonly contour: string;
  readonly outline: string;
  readonly eyes: Eyes;
  readonly mouth: Mouth;
  /** How broad the body is, and how far the whole figure is lowered. */
  readonly build: readonly [breadth: number, drop: number];
  /** In a round frame: how much they are enlarged, and the height that comes at its middle. */
  readonly framing: readonly [scale: number, middle: number];
  /** The layers, from back to front. */
  readonly behind: SVGTemplateResult;
  readonly clothes: SVGTemplateResult;
  readonly cuff: string;
  readonly underFace: SVGTemplateResult;
  /** Cut to the outline. */
  readonly complexion: SVGTemplateResult;
  readonly underMouth?: SVGTemplateResult;
  readonly nose: SVGTemplateResult;
  readonly overFace: SVGTemplateResult;
}
