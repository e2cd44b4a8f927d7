// Puts the room together, back to front.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../setup/run.mjs';
import { blurred, EVERYWHERE } from './canvas.mjs';
import { gloom, haze, light } from './light.mjs';
import { settle } from './settle.mjs';
import { table } from './table.mjs';
import { wall } from './wall.mjs';
import { windowFrame, windowGlass } from './window.mjs';

/** @import { Hour } from './light.mjs' */

const SHADOW = `
  <filter id="shadow" x="-.5" y="-.5" width="2" height="2">
    <feGaussianBlur in="SourceAlpha" stdDeviation="4.5"/><feOffset dx="11" dy="8"/>
    <feColorMatrix values="0 0 0 0 .05 0 0 0 0 .02 0 0 0 0 0 0 0 0 .65 0"/>
    <feComposite in="SourceGraphic"/>
  </filter>`;

/**
 * One of the drawings in assets/room, hung with its top left corner at a point.
 * @type {(name: string, x: number, y: number) => string}
 */
function place(name, x, y) {
  const drawing = readFileSync(join(ROOT, 'assets', 'room', `${name}.svg`), 'utf8');
  return `<g transform="translate(${x} ${y})" filter="url(#shadow)">${drawing}</g>`;
}

/** @type {(hour: Hour) => string} */
export function room(hour) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${EVERYWHERE.join(' ')}" color-interpolation-filters="sRGB">
    ${SHADOW}${blurred(0.7, wall() + windowFrame() + settle())}
    ${place('shelf', 1560, 92)}
    ${place('picture', -250, 130)}
    ${table()}${light(hour)}${windowGlass(hour)}
    ${haze(hour)}${gloom()}
  </svg>`;
}
