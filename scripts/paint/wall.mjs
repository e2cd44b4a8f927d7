// Fielded oak panelling, under a beam.
import {
  blurred,
  downward,
  hairline,
  HORIZON,
  inset,
  LEFT,
  mottle,
  moulding,
  outline,
  rect,
  repeat,
  seeded,
  WIDTH,
} from './canvas.mjs';
import { board } from './wood.mjs';

/** @import { Area, Chance } from './canvas.mjs' */

const PITCH = 196;
const BAYS = 14;
const STILE = 34;
const FIRST = -528;
const BEAM = 72;
const RAIL = 196;

/** @type {(area: Area, chance: Chance) => string} */
function panel(area, chance) {
  return `${board(area, 'upright', '#935f33', chance)}
    ${rect(inset(area, 7), 'none', 'stroke="#1a0b03" stroke-opacity=".16" stroke-width="14"')}
    ${moulding(area, [
      [1.5, -1],
      [2, 0.8],
      [2.5, -0.35],
      [3, -0.9],
      [2, -0.5],
      [13, 0.26],
      [1.8, 0.9],
    ])}`;
}

/** @type {(x: number, y: number) => string} */
function peg(x, y) {
  return `<circle cx="${x}" cy="${y}" r="2.6" fill="#301706" stroke="#b98550" stroke-opacity=".35"/>`;
}

/** @type {(bay: number) => Area[]} */
function panelsOf(bay) {
  const [left, width] = [FIRST + bay * PITCH + STILE, PITCH - STILE];
  return [
    [left, BEAM + 24, width, RAIL - BEAM - 38],
    [left, RAIL + 14, width, 270],
  ];
}

/** @returns {string} */
export function wallEdges() {
  /** @type {(depth: number) => string} */
  const at = (depth) =>
    repeat(BAYS, (bay) =>
      panelsOf(bay)
        .map((area) => outline(inset(area, depth)))
        .join(''),
    );
  return hairline(at(1) + at(9) + at(26), 'groove', 0.42) + hairline(at(2) + at(25), 'ridge', 0.08);
}

/** @returns {string} */
export function wall() {
  const chance = seeded(7);
  const bays = repeat(BAYS, (bay) => {
    const x = FIRST + bay * PITCH;
    return `${board([x, BEAM, STILE, HORIZON], 'upright', '#83512a', chance)}
      ${rect([x, BEAM, STILE, HORIZON], 'none', 'stroke="#1a0b03" stroke-opacity=".4"')}
      ${panelsOf(bay)
        .map((area) => panel(area, chance))
        .join('')}
      ${peg(x + 9, RAIL)}${peg(x + STILE - 9, RAIL)}`;
  });
  return `${board([LEFT, BEAM, WIDTH, 170], 'level', '#83512a', chance)}${bays}
    ${mottle([LEFT, 0, WIDTH, HORIZON], '#1d0c02', [0.5, 0.025], 0.5, 0.3)}
    ${mottle([LEFT, 0, WIDTH, HORIZON], '#1d0c02', [0.008, 0.006], 0.42, 0.3)}
    ${blurred(9, rect([LEFT, BEAM - 20, WIDTH, 38], '#0d0501', 'opacity=".7"'))}
    ${board([LEFT, 0, WIDTH, BEAM], 'level', '#4b2b15', chance)}
    ${downward('cornice', { 0: '#1c0d04', 14: '#94633a', 34: '#57311a', 55: '#221005', 68: '#7a4c28', 100: '#1c0d04' })}
    ${rect([LEFT, BEAM - 4, WIDTH, 13], 'url(#cornice)')}`;
}
