// Her head and shoulders in a round brass frame, 400 units across.
import { svg, type SVGTemplateResult } from 'lit';
import type { Expression } from '../../../words/marge/expression.ts';
import { CLOTHES } from './clothes.ts';
import { FACES } from './faces.ts';
import { head, NECK } from './head.ts';
import { PAINTS } from './paints.ts';
import { upperArm } from './sleeves.ts';

const SHOULDERS = svg`
  <g transform="translate(206 373) rotate(118) scale(1 -1)">${upperArm('sleeve')}</g>
  <g transform="translate(414 371) rotate(58)">${upperArm('far-sleeve')}</g>
`;

export const RIM = svg`
  <g fill="none">
    <circle cx="200" cy="200" r="188" stroke="#3a1d0c" stroke-opacity=".3" stroke-width="6" />
    <circle cx="200" cy="200" r="194.5" stroke="#6b4716" stroke-width="11" />
    <circle cx="200" cy="200" r="194.5" stroke="url(#brass)" stroke-width="8" />
    <circle cx="200" cy="200" r="195.5" stroke="#fff3c9" stroke-opacity=".45" stroke-width="1.4" />
  </g>
`;

export function cameo(expression: Expression): SVGTemplateResult {
  const { tilt, dip } = FACES[expression];
  const [x, y] = NECK;
  return svg`
    ${PAINTS}
    <clipPath id="frame"><circle cx="200" cy="200" r="194" /></clipPath>
    <g clip-path="url(#frame)">
      <rect width="400" height="400" fill="url(#backdrop)" />
      <g transform="translate(200 268) scale(.98) translate(${-x} ${-y})">
        ${SHOULDERS}${CLOTHES}
        <g transform="translate(${x} ${y + dip}) rotate(${tilt * 0.7})">${head(expression)}</g>
      </g>
    </g>
    ${RIM}
  `;
}
