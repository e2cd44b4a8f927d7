// The table: five planks of oak, and what a century of drinkers has done to them.
import {
  blurred,
  downward,
  glow,
  hairline,
  HEIGHT,
  HORIZON,
  LEFT,
  mottle,
  rect,
  repeat,
  RIGHT,
  seeded,
  through,
  WIDTH,
} from './canvas.mjs';
import { board } from './wood.mjs';

/** @import { Area, Chance, Point } from './canvas.mjs' */

/** Each is broader than the last, because it is nearer. */
const PLANKS = [74, 92, 112, 134, 160];

/** @type {readonly Point[]} */
const RING_STAINS = [
  [1492, 650],
  [1524, 672],
  [1290, 722],
  [214, 664],
  [96, 742],
  [640, 560],
  [-150, 560],
  [1760, 580],
];

/** @type {(top: number, chance: Chance) => string} */
function seam(top, chance) {
  /** @type {Point[]} */
  const points = Array.from({ length: 80 }, (_, step) => [
    LEFT + step * 30,
    top + chance(-0.2, 0.2),
  ]);
  const line = `d="${through(points)}" fill="none"`;
  return `<path ${line} stroke="#221003" stroke-width="14" opacity=".12"/>
    <path ${line} stroke="#ffdba6" stroke-width="1.6" opacity=".3" transform="translate(0 2.6)"/>
    <path ${line} stroke="#1a0b02" stroke-width="${top / 230}" opacity=".9"/>`;
}

/** A cut is dark, and its near lip catches the light. @type {(chance: Chance) => string} */
function scar(chance) {
  const [x, y] = [chance(LEFT, RIGHT), chance(HORIZON + 14, 860)];
  const length = chance(2, 9) ** 2;
  const [across, down] = [length * chance(-1, 1), length * chance(-0.3, 0.3)];
  const gape = chance(1, 3.6);
  const cut = `M${x} ${y}q${across / 2} ${down / 2 - gape} ${across} ${down}q${-across / 2} ${-down / 2} ${-across} ${-down}`;
  return `<g opacity="${chance(0.25, 0.8)}"><path d="${cut}" fill="#ffe0b0" opacity=".6" transform="translate(.6 1.4)"/>
    <path d="${cut}" fill="#251003"/></g>`;
}

/** @type {(centre: Point, chance: Chance) => string} */
function ringStain([x, y], chance) {
  const oval = `cx="${x}" cy="${y}" rx="${y / 15}" ry="${y / 27}"`;
  const arcs = repeat(
    4,
    () =>
      `<ellipse ${oval} fill="none" stroke-width="${chance(1.5, 8)}" stroke-opacity=".11"
        stroke-dasharray="${chance(60, 170)} ${chance(20, 90)}" stroke-dashoffset="${chance(0, 200)}"/>`,
  );
  return `<ellipse ${oval} fill="#2a1204" opacity=".06"/><g stroke="#200d02" stroke-linecap="round">${arcs}</g>`;
}

/** @type {(centre: Point, size: number) => string} */
function knot([x, y], size) {
  const eye = repeat(6, (ring) => {
    const reach = size * (0.3 + ring * 0.22);
    const tail = reach * (1.5 + ring * 0.8);
    return `<path d="M${x - tail} ${y}C${x - reach} ${y} ${x - reach} ${y - reach * 0.6} ${x} ${y - reach * 0.6}S${x + reach} ${y} ${x + tail} ${y}
      C${x + reach} ${y} ${x + reach} ${y + reach * 0.5} ${x} ${y + reach * 0.5}S${x - reach} ${y} ${x - tail} ${y}"
      fill="#2b1305" fill-opacity=".07" stroke="#2b1305" stroke-opacity="${0.45 - ring * 0.06}"/>`;
  });
  return `${eye}${glow([x, y], [size, size * 0.55], '#1c0b02', 0.9)}`;
}

/** @returns {string} */
export function table() {
  const chance = seeded(21);
  /** @type {Area} */
  const top = [LEFT, HORIZON, WIDTH, HEIGHT - HORIZON];
  let far = HORIZON;
  const planks = PLANKS.map((breadth) => {
    const edge = far;
    far += breadth;
    return board([LEFT, edge, WIDTH, breadth], 'level', '#b47c43', chance) + seam(edge, chance);
  });
  return `${downward('gap', { 0: '#0a040100', 60: '#0a040166', 100: '#0a0401d9' })}
    ${rect([LEFT, HORIZON - 60, WIDTH, 60], 'url(#gap)')}
    ${planks.join('')}
    ${mottle(top, '#2b1305', [0.035, 0.7], 0.52, 0.5)}
    ${mottle(top, '#2b1305', [0.003, 0.07], 0.45, 0.3)}
    ${mottle(top, '#f0c487', [0.004, 0.016], 0.5, 0.3)}
    ${mottle(top, '#2b1305', [0.006, 0.014], 0.47, 0.3)}
    ${knot([1345, 662], 15)}${knot([150, 562], 12)}${knot([900, 484], 9)}
    ${repeat(230, () => scar(chance))}
    ${blurred(0.8, RING_STAINS.map((centre) => ringStain(centre, chance)).join(''))}
    ${downward('arris', { 0: '#2b1305', 25: '#ffdca8b3', 100: '#ffdca800' })}
    ${rect([LEFT, HORIZON, WIDTH, 8], 'url(#arris)')}`;
}

/** The nearest seams are lost in the gloom. @returns {string} */
export function seamEdges() {
  /** @type {(offset: number) => string} */
  const seams = (offset) =>
    repeat(4, (plank) => {
      const top = PLANKS.slice(0, plank).reduce((sum, breadth) => sum + breadth, HORIZON);
      return `M${LEFT} ${top + offset}H${RIGHT}`;
    });
  return hairline(seams(0), 'groove', 0.6, 1.4) + hairline(seams(1.4), 'ridge', 0.12);
}
