// The marks that mats are printed from. A drawing names its inks only by their part, so that one
// which is not earned yet can be struck blind, in the colours of the wall.
import { svg, type SVGTemplateResult } from 'lit';
import { range } from '../../../shared/lists.ts';
import type { Face } from '../../../shared/rules/dice.ts';
import { centresOf } from '../dice/pips.ts';
import { polar, rosette, SHAPES, type Shape } from './shapes.ts';
import { setIn } from './typesetting.ts';

export const INKS = {
  black: '#26201c',
  navy: '#1c2f58',
  brown: '#4d2511',
  bottle: '#17492f',
  plum: '#561c3f',
  red: '#bd2a1f',
  orange: '#dc651c',
  green: '#4c8a3a',
  teal: '#18797a',
  blue: '#2d6fae',
  gold: '#e9ae2c',
  sky: '#93c2d4',
  pink: '#eba597',
} as const;

type Ink = keyof typeof INKS;
export type Imprint = SVGTemplateResult | readonly Imprint[];

export interface Drawing {
  readonly shape: Shape;
  readonly inks: readonly [dark: Ink, bright: Ink, pale: Ink];
  /** Its lettering is in the language of the moment. */
  readonly print: () => Imprint;
}

export const DARK = 'var(--dark)';
export const BRIGHT = 'var(--bright)';
export const PALE = 'var(--pale)';
/** No ink at all. */
export const BOARD = 'var(--board)';
export type Paint = typeof DARK | typeof BRIGHT | typeof PALE | typeof BOARD | 'none';

export function fill(paint: Paint, outline: string): Imprint {
  return svg`<path fill=${paint} d=${outline} />`;
}

export function line(paint: Paint, width: number, path: string): Imprint {
  return svg`<path fill="none" stroke=${paint} stroke-width=${width} d=${path} />`;
}

/** A shape with a key line round it. */
export function keyed(paint: Paint, outline: string, width = 3, key: Paint = DARK): Imprint {
  return svg`<path fill=${paint} stroke=${key} stroke-width=${width} d=${outline} />`;
}

export function circle(radius: number, x = 0, y = 0): string {
  return `M${x} ${y - radius}a${radius} ${radius} 0 0 1 0 ${2 * radius} ${radius} ${radius} 0 0 1 0 ${-2 * radius}Z`;
}

export function disc(paint: Paint, radius: number, x = 0, y = 0): Imprint {
  return fill(paint, circle(radius, x, y));
}

type Place = readonly [x: number, y: number, scale?: number, degrees?: number];

export function at([x, y, scale = 1, degrees = 0]: Place, ...marks: Imprint[]): Imprint {
  return svg`<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${scale})">${marks}</g>`;
}

export function mirrored(...marks: Imprint[]): Imprint {
  return svg`${marks}<g transform="scale(-1 1)">${marks}</g>`;
}

export function around(count: number, ...marks: Imprint[]): Imprint {
  return range(1, count).map((step) => at([0, 0, 1, (360 * step) / count], marks));
}

/** Ink all over, up to the mat's bare margin. */
export function ground(paint: Paint): Imprint {
  return band(paint, -100, 100);
}

export function band(paint: Paint, top: number, bottom: number): Imprint {
  return fill(paint, `M-100 ${top}H100V${bottom}H-100Z`);
}

export function border(paint: Paint, shape: Shape, scale: number, width = 2): Imprint {
  return at([0, 0, scale], line(paint, width, SHAPES[shape]));
}

export function rays(paint: Paint, count: number, reach = 200): Imprint {
  return fill(
    paint,
    rosette(count, (to) => `0 0L${to(reach, -0.25)}L${to(reach, 0.25)}`),
  );
}

export function star(paint: Paint, radius: number, x: number, y: number, points = 5): Imprint {
  const waist = radius * (points === 4 ? 0.26 : 0.44);
  return at(
    [x, y],
    fill(
      paint,
      rosette(points, (to) => `${to(radius, 0)}L${to(waist, 0.5)}`),
    ),
  );
}

/** A die seen square on, 40 across. */
export function die(face: Face, body: Paint, pips: Paint): Imprint {
  return [
    keyed(body, 'M-13-20H13Q20-20 20-13V13Q20 20 13 20H-13Q-20 20-20 13V-13Q-20-20-13-20Z'),
    centresOf(face).map(([x, y]) => disc(pips, 4.2, 44 * x, 44 * y)),
  ];
}

/** The share of its size by which a letter's middle is above its foot. */
const WAIST = 0.35;

/** Lettering fits itself to a `size` and a `width`. At full size, `y` is its foot. */
function lettering(face: 'fat' | 'script') {
  return (paint: Paint, words: string, y: number, size: number, width: number): Imprint => {
    const set = setIn({ size, width }, words, face);
    return svg`<text class=${face} fill=${paint} y=${y - (size - set.size) * WAIST} font-size=${set.size} textLength=${set.width} lengthAdjust="spacingAndGlyphs">${words}</text>`;
  };
}

export const fat = lettering('fat');
export const script = lettering('script');

/** Lettering that names a drink, and what a child's mat has in its place. */
export function unlessChild(grownUps: Imprint, childs: Imprint): Imprint {
  return svg`<g class="grown-ups">${grownUps}</g><g class="childs">${childs}</g>`;
}

/** Fat letters with a block of shadow. */
export function shaded(
  [face, shadow]: readonly [Paint, Paint],
  ...setting: [words: string, y: number, size: number, width: number]
): Imprint {
  return [[1, 2.2].map((step) => at([step, step], fat(shadow, ...setting))), fat(face, ...setting)];
}

/** Letters that stand on a circle, over its top or under its foot, and take up `degrees` of it. */
function curved(side: 'over' | 'under') {
  const [from, to, sweep] = side === 'over' ? [-0.375, 0.375, 1] : [-0.125, 0.125, 0];
  return (paint: Paint, words: string, radius: number, size: number, degrees: number): Imprint => {
    const id = `${side}-${radius}`;
    const set = setIn({ size, width: (radius * degrees * Math.PI) / 180 }, words, 'curved');
    const foot = radius + (size - set.size) * (side === 'over' ? WAIST : -WAIST);
    const path = `M${polar(foot, from)}A${foot} ${foot} 0 1 ${sweep} ${polar(foot, to)}`;
    return svg`<path id=${id} fill="none" d=${path} />
      <text class="fat" fill=${paint} font-size=${set.size}><textPath href="#${id}" startOffset="50%" textLength=${set.width} lengthAdjust=${set.size < size ? 'spacingAndGlyphs' : 'spacing'}>${words}</textPath></text>`;
  };
}

export const over = curved('over');
export const under = curved('under');

/** A scroll with forked ends, for lettering 20 high with its middle at `y`. */
export function ribbon(paint: Paint, y: number, half: number): Imprint {
  return at(
    [0, y],
    mirrored(
      keyed(paint, `M${half - 8}-7h22l-7 13 7 13h-22z`, 2),
      fill(DARK, `M${half - 8} 13h8l-8 6z`),
    ),
    keyed(paint, `M${-half}-13H${half}V13H${-half}Z`, 2),
  );
}
