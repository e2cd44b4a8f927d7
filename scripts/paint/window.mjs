// The leaded window: its frame, which the room's light falls on, and its glass, which has its own.
import {
  blurred,
  clipped,
  downward,
  glow,
  hairline,
  inset,
  moulding,
  mottle,
  outline,
  rect,
  repeat,
  seeded,
} from './canvas.mjs';
import { board } from './wood.mjs';

/** @import { Area } from './canvas.mjs' */
/** @import { Hour } from './light.mjs' */

/** @type {Area} */
const FRAME = [140, 94, 358, 228];
/** @type {readonly Area[]} */
const CASEMENTS = [
  [166, 120, 144, 180],
  [328, 120, 144, 180],
];
const [ACROSS, DOWN] = [36, 60];

const OUTSIDE = {
  day: {
    sky: { 0: '#b4cfd6', 45: '#e9edd8', 100: '#c8cf9c' },
    tree: '#7d9a5c',
    glint: '#fffbe8',
    lead: '#3d3a30',
  },
  evening: {
    sky: { 0: '#101a30', 60: '#243a58', 100: '#3d4a5c' },
    tree: '#0b1319',
    glint: '#5d7ba3',
    lead: '#0e0b09',
  },
};

/** @returns {string} */
export function windowFrame() {
  const [x, y, width, height] = FRAME;
  /** @type {Area} */
  const sill = [x - 14, y + height - 6, width + 28, 18];
  const chance = seeded(3);
  return `${blurred(5, rect([x - 8, y, width + 22, height + 26], '#0d0501', 'opacity=".75"'))}
    ${board(FRAME, 'upright', '#6f4322', chance)}
    ${moulding(FRAME, [
      [2, 1],
      [4, 0.3],
      [3, -0.7],
      [2, 0.5],
    ])}
    ${CASEMENTS.map(
      (area) =>
        rect(inset(area, -4), '#c9a06a', 'opacity=".5"') +
        moulding(inset(area, -7), [
          [2, -1],
          [5, -0.5],
        ]),
    ).join('')}
    ${board(sill, 'level', '#8a5a30', chance)}${moulding(sill, [
      [4, 1],
      [2, 0.3],
    ])}`;
}

/** @type {(area: Area, draw: (pane: string) => string) => string} */
function eachPane([left, top, width, height], draw) {
  return repeat((2 * height) / DOWN + 1, (row) =>
    repeat(width / ACROSS + 1, (column) => {
      const [x, y] = [left + (column + (row % 2) / 2) * ACROSS, top + ((row - 1) * DOWN) / 2];
      return draw(
        `M${x} ${y}l${ACROSS / 2} ${DOWN / 2}l${-ACROSS / 2} ${DOWN / 2}l${-ACROSS / 2} ${-DOWN / 2}Z`,
      );
    }),
  );
}

/** No two panes of old glass lie flat, so each takes the light differently. @type {(hour: Hour) => string} */
export function windowGlass(hour) {
  const { sky, tree, glint, lead } = OUTSIDE[hour];
  const chance = seeded(11);
  const trees = repeat(26, () =>
    glow([chance(150, 500), chance(240, 330)], [chance(26, 60), chance(30, 70)], tree, 0.6),
  );
  const lights = CASEMENTS.map((area) =>
    clipped(
      area,
      `${rect(area, 'url(#sky)')}${trees}${mottle(area, glint, [0.04, 0.09], 0.5, 0.3)}
      ${eachPane(area, (pane) => `<path d="${pane}" fill="${chance(0, 1) < 0.5 ? glint : tree}" opacity="${chance(0, 0.55) ** 2}"/>`)}
      <g fill="none" stroke="${glint}" opacity=".4" transform="translate(2 1)">${eachPane(area, (pane) => `<path d="${pane}"/>`)}</g>
      <g fill="none" stroke="${lead}" stroke-width="2.8">${eachPane(area, (pane) => `<path d="${pane}"/>`)}</g>
      ${rect(area, 'none', `stroke="${lead}" stroke-width="7"`)}`,
    ),
  );
  return downward('sky', sky) + lights.join('');
}

/** @returns {string} */
export function windowEdges() {
  const leads = CASEMENTS.map((area) => {
    const [left, top, width, height] = area;
    const run = (height * ACROSS) / DOWN;
    const lines = repeat((width + 2 * run) / ACROSS, (line) => {
      const x = left - run + (line + 0.5) * ACROSS;
      return `M${x} ${top}l${run} ${height}M${x} ${top}l${-run} ${height}`;
    });
    return clipped(
      area,
      hairline(lines, 'groove', 0.55, 2.8) + hairline(outline(area), 'groove', 0.5, 7),
    );
  });
  return leads.join('') + hairline(outline(inset(FRAME, 8)), 'groove', 0.4);
}

/**
 * The shape that the sun takes on through the glass, with the window's corner at the origin. Old
 * glass scatters it too much for the leads to cast a shadow.
 * @type {(colour: string) => string}
 */
export function sunThroughWindow(colour) {
  return `<g transform="translate(-166 -120)">${CASEMENTS.map((area) => rect(area, colour)).join('')}</g>`;
}
