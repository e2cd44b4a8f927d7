// Eyes, brows and spectacles. The eye on our left is drawn, and mirrored for the other.
import { svg, type SVGTemplateResult } from 'lit';
import { bothSides, brush, dab, fill, line, MIRROR, type Point } from './brush.ts';
import { CREASE, FINE_CREASE, SKIN_LIGHT } from './face.ts';
import type { EyePose, Features } from './faces.ts';

const LASHES = '#3b2224';

const LAUGHING_EYE = svg`
  ${brush(LASHES, 4.2, [-17, 4, -9, -8, 7, -9, 16, 3])}
  ${brush(CREASE, 1.6, [-14, -5, -6, -13, 7, -13, 14, -5], [-11, 7, -4, 2, 5, 2, 12, 6])}
`;

/** `facing` is −1 in the mirror, so that the gaze and the glint do not turn with the eye. */
function openEye({ upper, lower }: EyePose, [x, y]: Point, facing: number): SVGTemplateResult {
  const lid = `M-15 2C-10 ${-upper} 9 ${-upper - 1} 15 2`;
  const opening = `${lid}C8 ${lower + 2} -8 ${lower + 2} -15 2Z`;
  const fold = -Math.max(upper, 11) - 5;
  return svg`
    ${fill('#b07f7c80', `M-17 1C-12 ${fold} 10 ${fold} 16 1Z`)}
    <clipPath id="eye${facing}"><path d=${opening} /></clipPath>
    <g clip-path="url(#eye${facing})">
      ${fill(facing > 0 ? '#fbf3ea' : '#e9dcd3', opening)}
      <g transform="translate(1 -1) scale(${facing} 1) translate(${x} ${y})">
        <circle r="7.6" fill="url(#iris)" stroke="#22394a" />
        <circle r="4" fill="#17131a" />
        <circle cx="-2.8" cy="-1.6" r="1.9" fill="#fff8ea" />
      </g>
      ${line('#44282a47', 6, lid)}
    </g>
    ${brush(LASHES, 3.4, [-17, 3, -10, -upper - 1, 9, -upper - 2, 16, 3])}
    ${brush(
      CREASE,
      1.8,
      [-21, 2, -13, fold, 9, fold - 1, 16, -3],
      [-15, 2, -8, lower + 3, 8, lower + 3, 15, 2],
    )}
    ${brush(FINE_CREASE, 2, [-14, 9, -6, lower + 12, 7, lower + 10, 15, 6])}
    <g class="lid" opacity="0">
      ${fill(facing > 0 ? '#dcab94' : '#c7917c', `M-18 3C-13 ${fold} 11 ${fold} 17 3C9 ${lower + 4} -9 ${lower + 4} -18 3Z`)}
      ${brush(LASHES, 3, [-17, 2, -8, 9, 8, 9, 16, 2])}
    </g>
  `;
}

function eye(pose: EyePose, look: Point, facing: number): SVGTemplateResult {
  const [outer, arch, inner] = pose.brow;
  return svg`
    <g transform="translate(166 194)">
      ${pose.upper === 0 ? LAUGHING_EYE : openEye(pose, look, facing)}
      ${brush(
        CREASE,
        1.3,
        [-19, 3, -22, 3, -24, 2, -27, 1],
        [-18, 6, -21, 7, -23, 9, -25, 11],
        [-15, 9, -17, 11, -19, 14, -20, 17],
      )}
      ${brush('#6f6369', 5.2, [-22, -24 - outer, -12, -35 - arch, 6, -35 - arch, 22, -28 - inner])}
      ${brush('#d9d2d2b3', 1.3, [
        -14,
        -29 - (outer + arch) / 2,
        -6,
        -35 - arch * 0.8,
        6,
        -34 - arch * 0.8,
        18,
        -30 - inner,
      ])}
    </g>
  `;
}

export function eyes({ left, right }: Features, look: Point): SVGTemplateResult {
  const lift = (left.brow[1] + right.brow[1]) / 3;
  return svg`
    <g transform="translate(0 ${-lift})">
      ${brush(
        FINE_CREASE,
        1.8,
        [160, 147, 182, 139, 212, 143, 238, 149],
        [180, 154, 192, 151, 206, 152, 220, 155],
        [166, 138, 176, 134, 190, 134, 204, 136],
        [195, 162, 196, 166, 196, 171, 195, 176],
        [205, 162, 204, 166, 204, 171, 205, 176],
      )}
      ${brush(SKIN_LIGHT, 1.6, [162, 149.5, 178, 143, 196, 144, 212, 147])}
    </g>
    ${eye(left, look, 1)}
    <g transform=${MIRROR}>${eye(right, look, -1)}</g>
  `;
}

const LENS =
  'M135 180C148 173 172 173 185 179C193 184 191 200 186 208C180 218 156 220 145 212C137 205 134 192 135 180Z';
const FRAME =
  'M124 172C140 171 170 167 187 176C196 182 194 200 188 209C181 221 155 223 143 214C134 206 133 192 129 185C127 181 124 178 124 172Z';

export const SPECTACLES = svg`
  ${brush('#561626', 5, [266, 174, 276, 176, 286, 182, 294, 191])}
  <g fill-rule="evenodd">
    <g transform="translate(3 4.5)">${bothSides(fill('#7d3c2a38', FRAME + LENS))}</g>
    ${bothSides(svg`
      ${fill('#ffffff12', LENS)}${fill('horn', FRAME + LENS)}
      ${brush('#f3a3a399', 1.4, [138, 174, 150, 171.5, 166, 171, 178, 174.5])}
      ${dab('brass', [130.5, 176.5], [2, 2])}
    `)}
  </g>
  ${line('#8c2438', 4, 'M190 186C195 180 205 180 210 186')}
  ${brush(
    '#ffffff73',
    2.4,
    [139, 198, 138, 188, 140, 182, 150, 179],
    [214, 198, 213, 188, 215, 182, 225, 179],
  )}
`;
