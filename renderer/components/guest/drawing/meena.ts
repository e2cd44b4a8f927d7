// The girl from the paper shop, aged nine: plaits, red ribbons, and a cardigan too big for her.
import { svg } from 'lit';
import { range } from '../../../../shared/lists.ts';
import { bothSides, brush, dab, fill, line } from '../../marge/drawing/brush.ts';
import { ear, TORSO } from './body.ts';
import type { Likeness } from './likeness.ts';

const SKIN = { skin: ['#dfa876', '#c08554', '#84502e'], contour: '#63371e' } as const;
const SHINE = '#9aa3c280';

const PLAIT = svg`
  ${range(0, 5).map(
    (
      link,
    ) => svg`<g transform="translate(${130 + link * 2} ${346 - link * 21}) scale(${0.8 + link * 0.05})">
      ${fill('#1b151c', 'M0 22C-20 12-20-8-12-18L0-8L12-22C22-8 18 12 0 22Z')}
      ${brush(SHINE, 2.6, [-12, -8, -13, 2, -8, 9, -1, 14], [12, -10, 13, -3, 10, 3, 5, 7])}
    </g>`,
  )}
  ${fill('#1b151c', 'M124 366C116 380 116 394 122 406L128 398L132 408C142 396 142 380 136 366Z')}
  ${fill('#d42f35', 'M130 366C118 350 102 350 103 366C102 382 118 380 130 366C142 380 158 382 157 366C158 350 142 350 130 366Z')}
  ${brush('#7c1219', 2.6, [110, 366, 116, 364, 122, 365, 128, 366], [150, 366, 144, 364, 138, 365, 132, 366])}
  ${line('#ef5550', 10, 'M130 366v0')}
`;

export const MEENA: Likeness = {
  ...SKIN,
  hair: ['#3d3544', '#1f1922', '#0e0b10'],
  coat: ['#f0c050', '#d19a2c', '#8c5e14'],
  sleeve: ['#ecbb4c', '#d19a2c', '#9c6a18'],
  backdrop: ['#d98f8a', '#9c4a58', '#431a2a'],
  outline:
    'M200 104C152 104 128 134 128 178C128 196 126 212 128 230C132 266 166 296 198 296C232 296 268 266 272 230C274 212 272 196 272 178C272 134 248 104 200 104Z',
  eyes: {
    y: 207,
    apart: 34,
    size: 1.24,
    iris: ['#1f1008', '#6e4020'],
    lids: '#7d462640',
    lashes: 3.8,
    brows: ['#1f1517', 4.2, 24],
  },
  mouth: { y: 263, size: 0.72, lips: ['#93463c', '#b56454'], fullness: 1.05, folds: '#63371e00' },
  build: [0.8, 52],
  framing: [1.2, 226],
  cuff: '#b9821f',
  behind: fill('#0e0b10', 'M122 160C112 210 122 250 144 268H256C278 250 288 210 278 160Z'),
  clothes: svg`
    ${fill('#3d8c94', 'M160 312Q200 344 240 312V502H160Z')}
    <clipPath id="cardigan"><path d="M60 300H158C160 360 186 400 200 420C214 400 240 360 242 300H340V504H60Z" /></clipPath>
    <g clip-path="url(#cardigan)">${fill('coat', TORSO)}</g>
    ${line('#8c5e1459', 3, 'M128 340v160M146 334v166M254 334v166M272 340v160M166 400v100M234 400v100')}
    ${line('#b9821f', 11, 'M156 320C162 366 186 402 200 422V500M244 320C238 366 214 402 200 422')}
    ${line('#5e3416', 13, 'M200 424v0M200 456v0')}
    ${bothSides(fill('#fff8ec', 'M165 304C172 318 186 326 200 329C198 350 176 356 164 344C156 334 156 316 165 304Z'))}
  `,
  underFace: svg`
    ${bothSides(svg`
      ${PLAIT}<g transform="translate(125 220) scale(.85)">${ear(SKIN)}</g>${dab('brass', [122, 238], [3.5, 3.5])}
    `)}
  `,
  complexion: svg`
    ${dab('rouge', [152, 245], [23, 16])}${dab('rouge', [244, 245], [25, 16])}
    ${dab('sheen', [150, 238], [9, 5], -10)}
    ${fill('#63371e42', 'M120 220V100H280V220C266 176 220 166 197 130C176 166 136 176 120 220Z')}
  `,
  nose: svg`
    ${fill('#63371e38', 'M204 212C204 220 207 226 211 231C216 236 214 242 208 243C204 247 195 247 190 242C198 242 204 240 204 234C202 226 202 220 204 212Z')}
    ${dab('sheen', [195, 232], [6, 4.5])}
    ${brush(SKIN.contour, 1.9, [189, 232, 184, 235, 185, 241, 191, 241], [209, 232, 215, 235, 214, 241, 208, 241], [191, 239, 196, 245, 203, 245, 208, 239])}
  `,
  overFace: svg`
    ${fill('hair', 'M198 82C144 78 114 118 116 170C117 188 121 202 128 212C132 172 178 160 197 120C218 160 268 172 272 212C279 202 283 188 284 170C286 118 254 78 198 82Z')}
    ${brush('#b07a4e', 2.4, [197, 124, 196, 110, 197, 98, 198, 86])}
    ${bothSides(brush('#05030699', 2, [192, 108, 170, 140, 130, 150, 122, 186], [190, 94, 156, 110, 128, 128, 121, 160]))}
    ${brush(SHINE, 5, [182, 98, 162, 104, 144, 118, 134, 136], [184, 112, 172, 126, 154, 138, 140, 150], [212, 100, 226, 106, 240, 116, 250, 128])}
    ${line('#d42f35', 5.5, 'M243 152l18-10')}
  `,
};
