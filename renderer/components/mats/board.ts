// A drawing, printed on pulp board that has seen some use.
import { html, svg, type TemplateResult } from 'lit';
import { range } from '../../../shared/lists.ts';
import type { MatId } from '../../../shared/mats/mats.ts';
import { seededRandom } from '../../../shared/seeded-random.ts';
import { DRAWINGS } from './drawings/index.ts';
import { INKS, type Imprint } from './printing.ts';
import { SHAPES } from './shapes.ts';

/** The share of the board that takes ink. */
const PRINTED = 0.935;
/** Layers make a soft shadow without a filter, which would be slow with no GPU. */
const SHADOW_SPREADS = [0, 2.5, 5, 8];

/**
 * A clean edge to the print, fibres that the ink missed, and the ring of a wet glass. Each mat has
 * its own, always the same.
 */
function wear(id: MatId, outline: string): Imprint {
  const random = seededRandom(id);
  const within = (reach: number): string => ((2 * random() - 1) * reach).toFixed(1);
  const fibres = (count: number, length: number): string =>
    range(1, count)
      .map(() => `M${within(98)} ${within(98)}l${within(length)} ${within(length)}`)
      .join('');
  return svg`<g fill="none" clip-path="url(#cut)">
    <path stroke="var(--board)" d=${outline} transform="scale(${PRINTED})" />
    <path stroke="var(--board)" stroke-width="0.7" opacity="0.4" d=${fibres(420, 0.9)} />
    <path stroke="#6b4a22" stroke-width="0.45" opacity="0.25" d=${fibres(160, 2)} />
    <circle r="62" stroke="#7a4a12" stroke-width="4" opacity="0.12" stroke-dasharray="170 14 50 60 20 76"
      transform="translate(${within(34)} ${within(34)}) rotate(${within(180)})" />
    <path fill="url(#light)" d="M-100-100H100V100H-100Z" />
  </g>`;
}

export function printedMat(id: MatId, isEarned: boolean): TemplateResult {
  const { shape, inks, print } = DRAWINGS[id];
  const outline = SHAPES[shape];
  const [dark, bright, pale] = inks.map((ink) => INKS[ink]);
  const thickness = svg`${SHADOW_SPREADS.map((spread) => svg`<path class="shadow" d=${outline} stroke-width=${spread} transform="translate(3 4.5)" />`)}
    <path class="edge" d=${outline} transform="translate(1 2.2)" />`;
  return html`<svg
    viewBox="-104 -104 208 208"
    aria-hidden="true"
    class=${isEarned ? 'earned' : 'blind'}
    .style=${isEarned ? `--dark: ${dark}; --bright: ${bright}; --pale: ${pale}` : ''}
  >
    <clipPath id="cut"><path d=${outline} /></clipPath>
    <clipPath id="plate"><path d=${outline} transform="scale(${PRINTED})" /></clipPath>
    <linearGradient id="light" x2="1" y2="1">
      <stop stop-color="#fff3d0" stop-opacity="0.12" />
      <stop offset="0.5" stop-color="#8a6a40" stop-opacity="0.03" />
      <stop offset="1" stop-color="#301800" stop-opacity="0.16" />
    </linearGradient>
    ${isEarned ? thickness : ''}
    <path class="board" d=${outline} />
    <g class="print" clip-path="url(#plate)">${print()}</g>
    ${isEarned ? wear(id, outline) : ''}
  </svg>`;
}
