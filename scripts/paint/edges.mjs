// The room's hard edges alone, as strokes. On a screen with more pixels than the painting has, they
// lie over it and keep it sharp. They are only dark or light, so one drawing serves every hour.
import { EVERYWHERE, HORIZON, LEFT, RIGHT } from './canvas.mjs';
import { settleEdges } from './settle.mjs';
import { seamEdges } from './table.mjs';
import { wallEdges } from './wall.mjs';
import { windowEdges } from './window.mjs';

/** Around the window, the shelf, the picture and the settle, which hide the panelling. */
const COVERED =
  'M126 92h386v244h-386zM1556 88h414v150h-414zM-256 120h230v204h-230zM1184 440V320l30-45 45-25H1970V440z';

/** @returns {string} */
export function edges() {
  const bare = `M${LEFT} 0H${RIGHT}V${HORIZON}H${LEFT}z${COVERED}`;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${EVERYWHERE.join(' ')}" preserveAspectRatio="none" fill="none">
    <clipPath id="bare"><path d="${bare}" clip-rule="evenodd"/></clipPath>
    <g clip-path="url(#bare)">${wallEdges()}</g>${windowEdges()}
    <svg x="${LEFT}" width="${RIGHT - LEFT}" height="${HORIZON}" viewBox="${LEFT} 0 ${RIGHT - LEFT} ${HORIZON}">${settleEdges()}</svg>
    ${seamEdges()}
  </svg>\n`.replace(/>\s+</g, '><');
}
