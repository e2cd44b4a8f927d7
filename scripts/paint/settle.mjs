// The back of the settle that Marge sits on: buttoned oxblood leather in an oak frame.
import { blurred, glow, hairline, HORIZON, mottle, outward, repeat, RIGHT } from './canvas.mjs';

const START = 1196;
const TOP = 262;
const ACROSS = 66;
const DOWN = 47;

const EDGE = `M${START} ${HORIZON + 20}V${TOP + 74}q0-22 20-26q4-48 60-48H${RIGHT + 20}`;
const OUTLINE = `${EDGE}V${HORIZON + 20}Z`;

/** @type {(draw: (x: number, y: number) => string) => string} */
function atEachButton(draw) {
  return repeat(6, (row) =>
    repeat(14, (column) => draw(START + (column - (row % 2) / 2) * ACROSS, TOP + row * DOWN)),
  );
}

/** @type {(x: number, y: number) => string} */
function tuft(x, y) {
  const half = ACROSS / 2;
  return `<path d="M${x} ${y}l${half} ${DOWN}l${-half} ${DOWN}l${-half} ${-DOWN}Z" fill="url(#tuft)"/>
    ${glow([x - 8, y + DOWN - 10], [13, 20], '#ffc4a8', 0.2 + 0.08 * Math.sin(x * y))}`;
}

/** @type {(x: number, y: number) => string} */
function pleats(x, y) {
  const half = ACROSS / 2;
  return `<path d="M${x - half} ${y + DOWN}Q${x - 19} ${y + 20} ${x} ${y}Q${x + 19} ${y + 20} ${x + half} ${y + DOWN}"
    fill="none" stroke="#220506" stroke-opacity=".7" stroke-width="2"/>`;
}

/** @type {(x: number, y: number) => string} */
function button(x, y) {
  return `${glow([x, y], [19, 22], '#170304', 0.85)}
    <circle cx="${x}" cy="${y}" r="5.5" fill="url(#button)" stroke="#1b0404"/>`;
}

/** @returns {string} */
export function settle() {
  return `${outward('tuft', [0.4, 0.42], 0.56, { 0: '#a23c34', 50: '#7f2524', 100: '#3f0d10' })}
    ${outward('button', [0.35, 0.3], 0.7, { 0: '#d98270', 40: '#862826', 100: '#380a0c' })}
    ${blurred(9, `<path d="${OUTLINE}" fill="#0d0501" opacity=".75" transform="translate(-6 -10)"/>`)}
    <clipPath id="settle"><path d="${OUTLINE}"/></clipPath>
    <g clip-path="url(#settle)">
      <path d="${OUTLINE}" fill="#6d1e1e"/>
      ${blurred(1.4, atEachButton(tuft) + atEachButton(pleats))}${atEachButton(button)}
      ${mottle([START, TOP, RIGHT - START, 200], '#1d0404', [0.05, 0.07], 0.48, 0.3)}
      ${blurred(5, `<path d="${EDGE}" fill="none" stroke="#140303" stroke-width="52" opacity=".7"/>`)}
      <path d="${EDGE}" fill="none" stroke="#5d1919" stroke-width="40"/>
    </g>
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <g stroke-dasharray="0 11">
        <path d="${EDGE}" stroke="#8f6826" stroke-width="6.5" transform="translate(13 14)"/>
        <path d="${EDGE}" stroke="#f5d98c" stroke-width="2.4" transform="translate(12 13)"/>
      </g>
      <path d="${EDGE}" stroke="#241004" stroke-width="19"/>
      <path d="${EDGE}" stroke="#6b3d1c" stroke-width="13" transform="translate(-1.5 -2)"/>
      ${blurred(1.4, `<path d="${EDGE}" stroke="#d9a468" stroke-width="2.6" transform="translate(-3.5 -4.5)"/>`)}
    </g>`;
}

/** @returns {string} */
export function settleEdges() {
  const buttons = atEachButton((x, y) =>
    x > START + 30 && y > TOP && y < HORIZON ? `M${x - 5.5} ${y}a5.5 5.5 0 1 1 0 .1` : '',
  );
  return `${hairline(buttons, 'groove', 0.7)}
    <g transform="translate(-3.5 -4.5)">${hairline(EDGE, 'ridge', 0.25)}</g>
    <g stroke-dasharray="0 11" stroke-linecap="round" transform="translate(12 13)">${hairline(EDGE, 'ridge', 0.45, 2.4)}</g>`;
}
