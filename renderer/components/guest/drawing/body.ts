// Every guest sits the same way, leaning on the table with arms folded.
import { svg, type SVGTemplateResult } from 'lit';
import { bothSides, brush, dab, fill, line } from '../../marge/drawing/brush.ts';
import type { Likeness } from './likeness.ts';

export const TORSO =
  'M200 312C160 312 150 322 112 334C90 342 84 360 86 390L100 502H300L314 390C316 360 310 342 288 334C250 322 240 312 200 312Z';

const CREASE = '#00000042';
const SHINE = '#ffffff2b';

const UPPER_ARM =
  'M112 334C76 342 62 366 54 402C46 440 30 480 28 506L104 510C108 470 122 410 112 334Z';
const FAR_FOREARM =
  'M372 500C376 528 356 540 326 538L120 520L116 474C190 466 270 462 320 462C350 462 368 478 372 500Z';
const NEAR_FOREARM =
  'M28 500C22 534 46 552 82 551C130 550 190 540 240 529C248 514 246 494 236 479C180 474 130 468 84 462C52 460 32 478 28 500Z';
const FINGERS = [
  'M282 514Q304 518 317 528',
  'M286 503Q314 504 332 517',
  'M286 492Q318 490 338 503',
  'M282 482Q312 475 332 487',
];

export function neck({ contour }: Likeness): SVGTemplateResult {
  return svg`
    ${fill('neck', 'M166 250V312C160 322 150 326 140 330L200 400L260 330C250 326 240 322 234 312V250Z')}
    ${fill(`${contour}66`, 'M166 270V296C184 318 214 326 234 312V270Z')}
  `;
}

function hand({ skin, contour }: Likeness): SVGTemplateResult {
  const back = 'M244 486C260 482 274 472 296 474L300 516C282 526 264 522 248 521Z';
  return svg`
    ${dab('shadow', [300, 516], [54, 24], 8)}
    ${FINGERS.map((finger) => svg`${line(contour, 14.5, finger)}${line(skin[1], 12, finger)}`)}
    <g transform="translate(0 -2.5)">${FINGERS.map((finger) => line(`${skin[0]}99`, 3.5, finger))}</g>
    ${fill(skin[1], back)}
    ${brush(contour, 2, [244, 486, 260, 482, 272, 472, 298, 473], [248, 521, 262, 522, 276, 525, 292, 522])}
    ${dab('hollow', [266, 516], [32, 10])}${line(`${skin[0]}66`, 7, 'M258 492Q276 484 292 486')}
  `;
}

export const UPPER_ARMS = svg`
  ${bothSides(svg`
    ${fill('sleeve', UPPER_ARM)}
    ${brush(CREASE, 4, [112, 334, 122, 400, 110, 450, 104, 500], [56, 452, 70, 446, 88, 450, 104, 466], [76, 400, 86, 416, 98, 428, 110, 432])}
  `)}
  ${brush(SHINE, 9, [100, 344, 70, 354, 62, 400, 52, 446])}
  ${fill('#00000038', 'M288 334C324 342 338 366 346 402C354 440 370 480 372 506L296 510C292 470 278 410 288 334Z')}
`;

export function forearms(likeness: Likeness): SVGTemplateResult {
  return svg`
    ${dab('shadow', [214, 538], [215, 38])}${dab('fold', [200, 470], [130, 26])}
    ${fill('sleeve', FAR_FOREARM)}${fill('#00000030', FAR_FOREARM)}
    ${brush(SHINE, 6, [220, 472, 260, 468, 310, 464, 350, 474])}
    ${hand(likeness)}${fill('sleeve', NEAR_FOREARM)}
    ${fill(likeness.cuff, 'M230 478L249 482C256 494 258 512 253 526L234 531C241 514 240 494 230 478Z')}
    ${fill('#00000036', 'M28 508C28 538 48 552 82 551C130 550 190 540 253 526L255 514C180 526 70 548 28 508Z')}
    ${brush(SHINE, 8, [70, 474, 110, 474, 170, 484, 222, 487])}
    ${brush(CREASE, 3.5, [84, 462, 76, 472, 72, 488, 76, 504], [104, 465, 98, 476, 100, 490, 108, 500], [230, 478, 240, 494, 241, 514, 234, 531], [56, 466, 110, 458, 170, 476, 240, 479])}
  `;
}

/** The ear on our left. */
export function ear({ skin, contour }: Pick<Likeness, 'skin' | 'contour'>): SVGTemplateResult {
  return svg`
    ${fill(skin[1], 'M6-18C-6-30-20-20-16-2C-14 10-10 14-8 20C-4 28 8 24 10 14Z')}
    ${dab('rouge', [-6, 0], [11, 20])}
    ${brush(`${contour}b3`, 3.4, [0, -12, -12, -22, -13, 0, -2, 12])}
    ${brush(contour, 1.6, [2, -21, -24, -34, -18, 6, -7, 22])}
  `;
}
