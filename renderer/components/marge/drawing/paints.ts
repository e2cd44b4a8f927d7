// Her colours by day and by lamplight, and every gradient. The shadow root keeps their ids apart.
import { svg, type SVGTemplateResult } from 'lit';

type Stops = Readonly<Record<number, string>>;

/** How much red, green and blue the room's light leaves in a colour. */
const DAYLIGHT = [0.96, 0.94, 0.91];
const LAMPLIGHT = [0.93, 0.82, 0.69];

/** A colour, `#rrggbb` or `#rrggbbaa`, as it looks in the room at either hour. */
export function lit(colour: string): string {
  const under = (light: readonly number[]): string => {
    const channels = light.map((share, index) => {
      const level = Number.parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16);
      return Math.round(level * share)
        .toString(16)
        .padStart(2, '0');
    });
    return `#${channels.join('')}${colour.slice(7)}`;
  };
  return `light-dark(${under(DAYLIGHT)}, ${under(LAMPLIGHT)})`;
}

function stops(colours: Stops): SVGTemplateResult[] {
  return Object.entries(colours).map(
    ([percent, colour]) => svg`<stop offset="${percent}%" stop-color=${lit(colour)} />`,
  );
}

/** Runs `across` and `down` the shape, as shares of its size. */
export function linear(
  id: string,
  [across, down]: readonly [number, number],
  colours: Stops,
): SVGTemplateResult {
  return svg`<linearGradient id=${id} x2=${across} y2=${down}>${stops(colours)}</linearGradient>`;
}

export function radial(
  id: string,
  [x, y, radius]: readonly [number, number, number],
  colours: Stops,
): SVGTemplateResult {
  return svg`<radialGradient id=${id} cx=${x} cy=${y} r=${radius}>${stops(colours)}</radialGradient>`;
}

function fading(id: string, colour: string, strength: number): SVGTemplateResult {
  const at = (share: number): string =>
    colour +
    Math.round(255 * strength * share)
      .toString(16)
      .padStart(2, '0');
  return radial(id, [0.5, 0.5, 0.5], { 0: at(1), 35: at(0.78), 72: at(0.22), 100: at(0) });
}

/** Her guests are shaded with these too. */
export const SHADING = [
  linear('brass', [1, 1], { 10: '#fbe7a6', 35: '#d2a247', 55: '#ecc970', 90: '#94661f' }),
  fading('rouge', '#e2686a', 0.42),
  fading('sheen', '#fff4e6', 0.6),
  fading('hollow', '#8f4c40', 0.36),
  fading('fold', '#06191c', 0.55),
  fading('sunlit', '#fff6e0', 0.5),
  fading('shadow', '#120702', 0.72),
];

export const PAINTS = svg`
  <defs>
    ${SHADING}
    ${[
      radial('backdrop', [0.3, 0.3, 0.8], { 0: '#c48a4a', 50: '#84502a', 100: '#3a1f0e' }),
      radial('skin', [0.3, 0.38, 0.76], {
        0: '#fde4cd',
        42: '#f3c6a6',
        74: '#d99c7d',
        100: '#ab6c58',
      }),
      linear('throat', [1, 0], { 0: '#eab898', 45: '#d79c7e', 100: '#9c6250' }),
      radial('pearl', [0.36, 0.3, 0.75], { 0: '#ffffff', 50: '#fbf2e4', 100: '#a3887a' }),
      linear('iris', [0, 1], { 0: '#24465e', 100: '#74aec9' }),
      linear('silver', [0.35, 1], { 0: '#ffffff', 50: '#ebe8e8', 100: '#bab4bd' }),
      linear('pewter', [0.35, 1], { 0: '#e2dee0', 50: '#c2bcc3', 100: '#918a96' }),
      linear('ash', [0.35, 1], { 0: '#b5aeb5', 50: '#958d98', 100: '#6a626f' }),
      linear('wool', [1, 0.25], { 0: '#4a9589', 35: '#31776f', 75: '#1d514e', 100: '#143a3a' }),
      linear('sleeve', [0, 1], { 0: '#3d887c', 24: '#429083', 66: '#28675f', 100: '#173f3e' }),
      linear('far-sleeve', [0, 1], { 0: '#377f76', 35: '#28665f', 75: '#194744', 100: '#0f2b2c' }),
      linear('lap', [0, 1], { 0: '#040f1100', 100: '#040f11b3' }),
      linear('silk', [1, 0.3], { 0: '#fbf1dc', 55: '#e6d5b8', 100: '#ab9679' }),
      linear('horn', [0, 1], { 0: '#a32f42', 100: '#561626' }),
      linear('sherry', [0, 1], { 0: '#9c3f0c', 35: '#d9821c', 70: '#ffc24a' }),
      fading('dusk', '#3d2f3a', 0.36),
      fading('nap', '#a6e0cc', 0.26),
      fading('amber', '#ffb23e', 0.7),
    ]}
  </defs>
`;
