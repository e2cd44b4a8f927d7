// The eyes and the mouth, which are all that an expression moves. The poses are Marge's.
import { svg, type SVGTemplateResult } from 'lit';
import type { Expression } from '../../../words/marge/expression.ts';
import { brush, dab, fill, line, MIRROR, type Point } from '../../marge/drawing/brush.ts';
import { FACES, type EyePose } from '../../marge/drawing/faces.ts';
import type { Likeness, Mouth } from './likeness.ts';

const LASHES = '#2e1b1c';
const INSIDE = '#521c24';

/** `facing` is −1 in the mirror, so that the gaze and the glint do not turn with the eye. */
function openEye(
  { eyes, contour }: Likeness,
  { upper, lower }: EyePose,
  [x, y]: Point,
  facing: number,
): SVGTemplateResult {
  const top = upper + 2;
  const lid = `M-15 2C-10 ${-top} 9 ${-top - 1} 15 2`;
  const opening = `${lid}C8 ${lower + 4} -8 ${lower + 4} -15 2Z`;
  const fold = -Math.max(top, 12) - 6;
  return svg`
    ${fill(eyes.lids, `M-19 1C-14 ${fold} 10 ${fold} 17 1Z`)}
    <clipPath id="eye${facing}"><path d=${opening} /></clipPath>
    <g clip-path="url(#eye${facing})">
      ${fill(facing > 0 ? '#fdf7ef' : '#ecdfd5', opening)}
      <g transform="translate(1 -1) scale(${facing} 1) translate(${x * 0.8} ${y + 0.8})">
        <circle r="8" fill="url(#iris)" stroke="#20181a" />
        <circle r="4.2" fill="#17131a" />
        <circle cx="-2.8" cy="-2" r="2" fill="#fff8ea" />
      </g>
      ${line('#44282a40', 5, lid)}
    </g>
    ${brush(LASHES, eyes.lashes, [-14 - eyes.lashes, 3, -10, -top - 1, 9, -top - 2, 16, 3])}
    ${brush(
      `${contour}8c`,
      1.5,
      [-19, -1, -13, fold, 9, fold - 1, 16, -4],
      [-15, 2, -8, lower + 5, 8, lower + 5, 15, 2],
    )}
  `;
}

function eye(likeness: Likeness, pose: EyePose, look: Point, facing: number): SVGTemplateResult {
  const { y, apart, size, lashes, brows } = likeness.eyes;
  const [colour, width, height] = brows;
  const [outer, arch, inner] = pose.brow;
  const raised = (lift: number): number => -height - lift * 0.7;
  const laughing = brush(LASHES, lashes + 1, [-17, 4, -9, -9, 7, -10, 16, 3]);
  return svg`
    <g transform="translate(${200 - apart} ${y}) scale(${size})">
      ${dab('hollow', [4, -4], [27, 19])}
      ${pose.upper === 0 ? laughing : openEye(likeness, pose, look, facing)}
      ${brush(colour, width, [-23, raised(outer) + 8, -12, raised(arch) - 3, 6, raised(arch) - 3, 22, raised(inner) + 4])}
    </g>
  `;
}

export function eyesOf(likeness: Likeness, expression: Expression): SVGTemplateResult {
  const { left, right, look } = FACES[expression];
  return svg`
    ${eye(likeness, left, look, 1)}
    <g transform=${MIRROR}>${eye(likeness, right, look, -1)}</g>
  `;
}

/** About the middle of the mouth: its corners, how far it sags, and how far it is open. */
const MOUTHS: Readonly<Record<Expression, readonly [Point, Point, number, number]>> = {
  calm: [[-26, -3], [27, -4], 6, 0],
  thinking: [[-17, 2], [22, -1], 1, 0],
  wry: [[-21, 2], [30, -9], 6, 0],
  rueful: [[-23, 6], [23, 3], -3, 0],
  pleased: [[-31, -7], [31, -7], 2, 19],
  laughing: [[-32, -9], [32, -9], -2, 36],
  surprised: [[-12, 6], [12, 6], -8, 30],
};

export function mouthOf(mouth: Mouth, expression: Expression): SVGTemplateResult {
  const { y, size, lips, fullness, folds } = mouth;
  const [[x0, y0], [x1, y1], sag, open] = MOUTHS[expression];
  const [near, far] = [x0 * (open > 20 ? 0.8 : 0.5), x1 * (open > 20 ? 0.8 : 0.5)];
  const between = (top: number, bottom: number): string =>
    `M${x0} ${y0}C${near} ${top} ${far} ${top} ${x1} ${y1}C${far} ${bottom} ${near} ${bottom} ${x0} ${y0}Z`;
  const levelAt = (depth: number): number => (y0 + y1) / 8 + depth * 0.75;
  const [bow, chin] = [levelAt(sag) - 7 * fullness, levelAt(sag + open + 12 * fullness)];
  const opened = svg`
    <clipPath id="mouth"><path d=${between(sag, sag + open)} /></clipPath>
    <g clip-path="url(#mouth)">
      ${fill(INSIDE, between(sag, sag + open))}
      ${line('#c9535f', 16, `M-7 ${levelAt(sag + open) + 1}h14`)}
      ${fill('#fbf3e4', `M-34-20H34V${y1}Q0 ${levelAt(sag) * 2 - y1 + (open > 20 ? 13 : 19)} -34 ${y0}Z`)}
    </g>
  `;
  return svg`
    <g transform="translate(200 ${y}) scale(${size})">
      ${dab('hollow', [2, chin + 5], [19, 6])}
      ${brush(folds, 2.2, [-21, -30, x0 - 4, -22, x0 - 13, y0 - 6, x0 - 7, y0 + 9], [21, -30, x1 + 4, -22, x1 + 13, y1 - 6, x1 + 7, y1 + 9])}
      ${fill(lips[1], between(sag, sag + open + 12 * fullness))}
      ${open > 0 ? opened : brush(INSIDE, 2.6, [x0 - 2, y0 - 1, near, sag + 1, far, sag + 1, x1 + 2, y1 - 1])}
      ${fill(lips[0], `M${x0} ${y0}Q-15 ${bow + 3} -6 ${bow}L0 ${bow + 2}L6 ${bow}Q15 ${bow + 3} ${x1} ${y1}C${far} ${sag} ${near} ${sag} ${x0} ${y0}Z`)}
      ${brush('#ffe0d680', 2 * fullness, [-9, chin - 5, -5, chin - 3.5, 0, chin - 3, 5, chin - 4])}
    </g>
  `;
}
