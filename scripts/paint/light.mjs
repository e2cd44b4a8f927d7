// The room is drawn once, evenly lit. The hour is a map of light that its colours are multiplied by.
import {
  blurred,
  downward,
  EVERYWHERE,
  glow,
  rect,
  clipped,
  LEFT,
  WIDTH,
  HORIZON,
  HEIGHT,
} from './canvas.mjs';
import { sunThroughWindow } from './window.mjs';

/** @import { Area } from './canvas.mjs' */

export const HOURS = /** @type {const} */ (['day', 'evening']);
/** @typedef {(typeof HOURS)[number]} Hour */

/** @type {Area} */
const WALL = [LEFT, 0, WIDTH, HORIZON];
/** @type {Area} */
const TABLE = [LEFT, HORIZON, WIDTH, HEIGHT - HORIZON];

/** @type {(marks: string) => string} */
function added(marks) {
  return `<g style="mix-blend-mode:screen">${marks}</g>`;
}

/** @type {(colour: string) => string} */
function sunOnTable(colour) {
  const patch = `<g transform="matrix(1.5 0 .75 1.15 -40 480)" opacity=".75">${sunThroughWindow(colour)}</g>`;
  return clipped(TABLE, blurred(13, patch) + glow([1440, 540], [420, 170], colour, 0.3));
}

/** @type {(colour: string) => string} */
function sunOnWall(colour) {
  return clipped(WALL, blurred(22, `<path d="M1040 60l470 120v210l-470-110Z" fill="${colour}"/>`));
}

/** @type {Record<Hour, () => string>} */
const LIGHT = {
  day: () => `${rect(EVERYWHERE, '#867a74')}
    ${clipped(WALL, glow([420, 280], [1100, 520], '#f0f0ee', 0.9) + glow([1450, 250], [520, 330], '#e6dccb', 0.55))}
    ${clipped(TABLE, glow([700, 520], [1600, 560], '#dcd5d0', 0.8))}
    ${added(sunOnTable('#fff3d6') + sunOnWall('#fff3d6'))}`,
  evening: () => `${rect(EVERYWHERE, '#2e2730')}
    ${clipped(WALL, glow([320, 270], [900, 480], '#dfae78', 0.75) + glow([220, 190], [300, 280], '#ffe0a8', 0.9) + glow([1440, 250], [560, 320], '#ecbb82', 0.92))}
    ${clipped(TABLE, glow([760, 580], [1700, 520], '#e2b985', 0.9) + glow([240, 500], [520, 200], '#ffdca0', 0.7) + glow([1440, 520], [420, 220], '#e8bd86', 0.6))}`,
};

/** Light that is seen in the air, or reflected in the polish. @type {Record<Hour, () => string>} */
const HAZE = {
  day: () => `${glow([320, 210], [380, 260], '#cfdce0', 0.26)}
    ${clipped(TABLE, glow([320, 470], [330, 150], '#bccbd6', 0.24))}
    <g opacity=".15">${sunOnTable('#ffd596')}${sunOnWall('#8c6a3e')}</g>`,
  evening: () => `${glow([220, 190], [250, 240], '#ff9d3c', 0.3)}
    ${clipped(TABLE, glow([220, 490], [130, 150], '#ffb85c', 0.3))}`,
};

/** @type {(hour: Hour) => string} */
export function light(hour) {
  return `<g style="mix-blend-mode:multiply">${LIGHT[hour]()}</g>`;
}

/** @type {(hour: Hour) => string} */
export function haze(hour) {
  return added(HAZE[hour]());
}

/** Darkens the top and the near edge, where ivory text must be read. @returns {string} */
export function gloom() {
  return `${downward('gloom', { 0: '#0d0704b3', 7: '#0d070466', 13: '#0d070400', 64: '#0d070400', 71: '#0d070426', 78: '#0d070480', 86: '#0d0704c4', 100: '#0d0704ed' })}
    ${rect(EVERYWHERE, 'url(#gloom)')}`;
}
