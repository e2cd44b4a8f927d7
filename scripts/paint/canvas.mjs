// The room's measurements, and the marks that every part of it is made from.
// A 16:10 window shows x from 0 to 1600. The canvas runs on to either side, to fill 21:9.

export const LEFT = -370;
export const WIDTH = 2340;
export const RIGHT = LEFT + WIDTH;
export const HEIGHT = 1000;
/** The far edge of the table. */
export const HORIZON = 440;

/** @typedef {readonly [x: number, y: number]} Point */
/** @typedef {readonly [x: number, y: number, width: number, height: number]} Area */
/** @typedef {(least: number, most: number) => number} Chance */

/** @type {Area} */
export const EVERYWHERE = [LEFT, 0, WIDTH, HEIGHT];

/**
 * The same seed paints the same room.
 * @type {(seed: number) => Chance}
 */
export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1);
  return (least, most) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return least + ((most - least) * state) / 2 ** 32;
  };
}

/** @type {(count: number, draw: (index: number) => string) => string} */
export function repeat(count, draw) {
  return Array.from({ length: count }, (_, index) => draw(index)).join('');
}

/** @type {(points: readonly Point[]) => string} */
export function through(points) {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

/** @type {(area: Area, fill: string, more?: string) => string} */
export function rect([x, y, width, height], fill, more = '') {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}" ${more}/>`;
}

/** @type {(area: Area, by: number) => Area} */
export function inset([x, y, width, height], by) {
  return [x + by, y + by, width - 2 * by, height - 2 * by];
}

/** @type {(colours: Record<number, string>) => string} */
function stops(colours) {
  return Object.entries(colours)
    .map(([percent, colour]) => `<stop offset="${percent}%" stop-color="${colour}"/>`)
    .join('');
}

/** @type {(id: string, colours: Record<number, string>) => string} */
export function downward(id, colours) {
  return `<linearGradient id="${id}" x2="0" y2="1">${stops(colours)}</linearGradient>`;
}

/** @type {(id: string, centre: Point, radius: number, colours: Record<number, string>) => string} */
export function outward(id, [x, y], radius, colours) {
  return `<radialGradient id="${id}" cx="${x}" cy="${y}" r="${radius}">${stops(colours)}</radialGradient>`;
}

/**
 * An oval of colour that fades to nothing, as light does.
 * @type {(centre: Point, radii: Point, colour: string, strength: number) => string}
 */
export function glow([x, y], [across, down], colour, strength) {
  const id = `glow${colour.slice(1)}`;
  const fade = repeat(11, (step) => {
    const left = (1 - (step / 10) ** 2) ** 2.5;
    return `<stop offset="${step / 10}" stop-color="${colour}" stop-opacity="${left}"/>`;
  });
  return `<radialGradient id="${id}">${fade}</radialGradient>
    <ellipse cx="${x}" cy="${y}" rx="${across}" ry="${down}" fill="url(#${id})" opacity="${strength}"/>`;
}

/** @type {(spread: number, marks: string) => string} */
export function blurred(spread, marks) {
  return `<filter id="blur${spread}" filterUnits="userSpaceOnUse" x="${LEFT}" y="0" width="${WIDTH}" height="${HEIGHT}">
    <feGaussianBlur stdDeviation="${spread}"/></filter><g filter="url(#blur${spread})">${marks}</g>`;
}

/** @type {(area: Area, marks: string) => string} */
export function clipped(area, marks) {
  const id = `clip${area.join('_')}`;
  return `<clipPath id="${id}">${rect(area, '#000')}</clipPath><g clip-path="url(#${id})">${marks}</g>`;
}

/**
 * Noise in one colour: `frequency` is across and down, and a higher `cut` leaves only its peaks.
 * @type {(area: Area, colour: string, frequency: Point, cut: number, strength: number) => string}
 */
export function mottle(area, colour, frequency, cut, strength) {
  const seed = Math.abs(Math.round(area[0] + area[1] + cut * 100));
  const id = `mottle${frequency.join('_')}_${seed}`;
  return `<filter id="${id}" x="0" y="0" width="1" height="1">
      <feTurbulence type="fractalNoise" baseFrequency="${frequency.join(' ')}" numOctaves="3" seed="${seed}"/>
      <feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 4 0 0 0 ${-4 * cut}"/>
      <feComposite in="SourceGraphic" operator="in"/>
    </filter>${rect(area, colour, `filter="url(#${id})" opacity="${strength}"`)}`;
}

/**
 * One step of a mitred moulding, lit from the upper left. `slope` runs from 1, where it rises
 * toward the middle, to −1, where it falls.
 * @type {(area: Area, breadth: number, slope: number) => string}
 */
function bevel([x, y, width, height], breadth, slope) {
  const [right, bottom] = [x + width, y + height];
  /** @type {(path: string, light: number) => string} */
  const side = (path, light) =>
    `<path d="${path}Z" fill="${light > 0 ? '#ffd9a0' : '#120701'}" opacity="${light > 0 ? light * 0.42 : -light * 0.8}"/>`;
  return [
    side(`M${x} ${y}H${right}l${-breadth} ${breadth}H${x + breadth}`, slope * 0.8),
    side(`M${x} ${y}V${bottom}l${breadth} ${-breadth}V${y + breadth}`, slope),
    side(`M${x} ${bottom}H${right}l${-breadth} ${-breadth}H${x + breadth}`, -slope),
    side(`M${right} ${y}V${bottom}l${-breadth} ${-breadth}V${y + breadth}`, -slope * 0.8),
  ].join('');
}

/**
 * A frame of bevels, from the outside in.
 * @type {(area: Area, profile: readonly (readonly [breadth: number, slope: number])[]) => string}
 */
export function moulding(area, profile) {
  let depth = 0;
  return profile
    .map(([breadth, slope]) => bevel(inset(area, (depth += breadth) - breadth), breadth, slope))
    .join('');
}

/** @type {(area: Area) => string} */
export function outline([x, y, width, height]) {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/**
 * A fine line in a groove, or on the ridge beside one.
 * @type {(path: string, kind: 'groove' | 'ridge', strength: number, width?: number) => string}
 */
export function hairline(path, kind, strength, width = 0.8) {
  const colour = kind === 'groove' ? '#120701' : '#ffd9a0';
  return `<path d="${path}" stroke="${colour}" stroke-opacity="${strength}" stroke-width="${width}"/>`;
}
