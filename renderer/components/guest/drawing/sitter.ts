// Puts a guest together, back to front. The light is above them and to our left.
import { svg, type SVGTemplateResult } from 'lit';
import type { Expression } from '../../../words/marge/expression.ts';
import { dab, fill, line } from '../../marge/drawing/brush.ts';
import { RIM } from '../../marge/drawing/cameo.ts';
import { FACES } from '../../marge/drawing/faces.ts';
import { linear, radial, SHADING } from '../../marge/drawing/paints.ts';
import { FIGURE_WIDTH, TABLE_EDGE } from '../../marge/measures.ts';
import { forearms, neck, UPPER_ARMS } from './body.ts';
import { eyesOf, mouthOf } from './features.ts';
import type { Likeness } from './likeness.ts';

function paints({ skin, hair, coat, sleeve, backdrop, eyes }: Likeness): SVGTemplateResult {
  const across = ([light, middle, shade]: Likeness['skin']): Record<number, string> => ({
    0: light,
    48: middle,
    100: shade,
  });
  return svg`<defs>
    ${SHADING}
    ${[
      radial('skin', [0.32, 0.38, 0.8], across(skin)),
      radial('backdrop', [0.3, 0.3, 0.8], across(backdrop)),
      linear('neck', [1, 0], { 25: skin[1], 85: skin[2] }),
      linear('hair', [0.8, 0.8], across(hair)),
      linear('coat', [1, 0.25], across(coat)),
      linear('sleeve', [0.5, 1], across(sleeve)),
      linear('iris', [0, 1], { 0: eyes.iris[0], 100: eyes.iris[1] }),
    ]}
  </defs>`;
}

function head(likeness: Likeness, expression: Expression): SVGTemplateResult {
  const { outline, contour } = likeness;
  return svg`
    ${likeness.underFace}${fill('skin', outline)}
    <clipPath id="face"><path d=${outline} /></clipPath>
    <g clip-path="url(#face)">
      <g transform="translate(-15 -9)" fill-rule="evenodd">
        ${fill(`${contour}3d`, `M0 0H420V420H0Z${outline}`)}
      </g>
      ${dab('sheen', [172, 150], [34, 16])}${likeness.complexion}
    </g>
    ${line(`${contour}b3`, 1.4, outline)}${likeness.underMouth}
    <g transform="translate(-4 0)">
      ${mouthOf(likeness.mouth, expression)}${likeness.nose}${eyesOf(likeness, expression)}
    </g>
    ${likeness.overFace}
  `;
}

function broadened({ build: [breadth] }: Likeness): string {
  return `translate(200 0) scale(${breadth} 1) translate(-200 0)`;
}

function bust(likeness: Likeness, expression: Expression): SVGTemplateResult {
  const tilted = `translate(0 7) rotate(${FACES[expression].tilt * 0.6} 200 285)`;
  return svg`
    <g transform=${tilted}>${likeness.behind}</g>
    <g transform=${broadened(likeness)}>${neck(likeness)}${likeness.clothes}${UPPER_ARMS}</g>
    <g transform=${tilted}>${head(likeness, expression)}</g>
  `;
}

/** Head and shoulders in a round brass frame, 400 units across. */
export function cameo(likeness: Likeness, expression: Expression): SVGTemplateResult {
  const [scale, middle] = likeness.framing;
  return svg`
    ${paints(likeness)}
    <clipPath id="frame"><circle cx="200" cy="200" r="194" /></clipPath>
    <g clip-path="url(#frame)" stroke-linecap="round" stroke-linejoin="round">
      <rect width="400" height="400" fill="url(#backdrop)" />
      <g transform="translate(200 200) scale(${scale}) translate(-200 ${-middle})">
        ${bust(likeness, expression)}
      </g>
    </g>
    ${RIM}
  `;
}

/** Across the table, in the units of Marge's figure. */
export function seated(likeness: Likeness, expression: Expression): SVGTemplateResult {
  const [, drop] = likeness.build;
  return svg`
    ${paints(likeness)}
    <g transform="translate(${FIGURE_WIDTH / 2} ${TABLE_EDGE}) scale(1.1) translate(-200 -500)"
      stroke-linecap="round" stroke-linejoin="round">
      <clipPath id="wall"><rect x="-70" y="0" width="540" height="502" /></clipPath>
      <g clip-path="url(#wall)">
        ${dab('shadow', [250, 430 + drop], [210, 170])}${dab('shadow', [245, 215 + drop], [130, 150])}
        <g transform="translate(0 ${drop})">${bust(likeness, expression)}</g>
      </g>
      <g transform=${broadened(likeness)}>${forearms(likeness)}</g>
    </g>
  `;
}
