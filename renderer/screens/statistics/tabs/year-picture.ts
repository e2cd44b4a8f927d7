// The year, chalked on a slate. It is laid out at one size, so what is saved never depends on the window.
import { t } from '../../../../shared/language/translate.ts';
import { range } from '../../../../shared/lists.ts';
import type { Face } from '../../../../shared/rules/dice.ts';
import { centresOf } from '../../../components/dice/pips.ts';
import { monthNames, number } from '../../../words/formatting/format.ts';
import type { Chalked } from '../../../words/statistics/year.ts';

export interface YearSheet {
  readonly title: string;
  readonly subtitle: string;
  readonly figures: readonly Chalked[];
  /** Rounds, from January. */
  readonly months: readonly number[];
  /** The roll that ended most rounds, and the tile left standing in most. */
  readonly roll: number | undefined;
  readonly tile: number | undefined;
}

const [WIDTH, HEIGHT] = [1600, 1000];
const SAVED_PIXELS = 2400;
const FRAME = 34;
const [LEFT, RIGHT] = [110, WIDTH - 110];
/** Where the figures end and the keepsakes begin. */
const DIVIDE = 1170;
const HAND = (size: number): string => `600 ${size}px Caveat`;
const PRINT = (size: number, weight = 500): string => `${weight} ${size}px Fraunces`;

type Box = readonly [x: number, y: number, width: number, height: number];

/** Draws in the colours of the page's tokens, named without their dashes. */
class Brush {
  readonly context: CanvasRenderingContext2D;
  readonly #tokens = getComputedStyle(document.documentElement);

  constructor(context: CanvasRenderingContext2D) {
    this.context = context;
  }

  #colour(token: string): string {
    return this.#tokens.getPropertyValue(`--${token}`);
  }

  /** Several tokens shade it from the top down. */
  box([x, y, width, height]: Box, radius: number, ...tokens: string[]): void {
    const { context } = this;
    const shading = context.createLinearGradient(x, y, x + width / 8, y + height);
    tokens.forEach((token, index) =>
      shading.addColorStop(index / Math.max(1, tokens.length - 1), this.#colour(token)),
    );
    context.fillStyle = shading;
    context.beginPath();
    context.roundRect(x, y, width, height, radius);
    context.fill();
  }

  widthOf(text: string, font: string): number {
    this.context.font = font;
    return this.context.measureText(text).width;
  }

  /** The font at this size, or as much smaller as it takes for each of the texts to fit. */
  fitting(
    font: (size: number) => string,
    size: number,
    texts: readonly string[],
    room: number,
  ): string {
    const fits = (tried: number): boolean =>
      texts.every((text) => this.widthOf(text, font(tried)) <= room);
    return font(range(1, size).findLast(fits) ?? 1);
  }

  write(
    text: string,
    [x, y]: readonly [number, number],
    font: string,
    token: string,
    textAlign: CanvasTextAlign = 'left',
  ): void {
    Object.assign(this.context, { font, textAlign, fillStyle: this.#colour(token) });
    this.context.fillText(text, x, y);
  }

  /** Draws about a centre, a little askew, as a thing put down by hand. */
  askew(x: number, y: number, turn: number, draw: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(turn);
    draw();
    this.context.restore();
  }
}

function slate(brush: Brush): void {
  const inset = (by: number): Box => [by, by, WIDTH - 2 * by, HEIGHT - 2 * by];
  brush.box(inset(0), 0, 'walnut-light', 'walnut', 'walnut-dark');
  brush.box(inset(FRAME - 8), 14, 'brass-dark', 'brass', 'brass-dark');
  brush.box(inset(FRAME - 5), 12, 'recess');
  brush.box(inset(FRAME), 9, 'slate-light', 'slate');
}

function heading(brush: Brush, { title, subtitle }: YearSheet): void {
  const hand = brush.fitting(HAND, 140, [title], (RIGHT - LEFT) / 2);
  const room = RIGHT - LEFT - brush.widthOf(title, hand) - 50;
  const game = t('year-picture-game');
  const bold = brush.fitting((size) => PRINT(size, 650), 52, [game], room);
  const print = brush.fitting(PRINT, 30, [subtitle], room);
  brush.write(title, [LEFT, 180], hand, 'chalk-gold');
  brush.write(game, [RIGHT, 140], bold, 'chalk', 'right');
  brush.write(subtitle, [RIGHT, 188], print, 'chalk-soft', 'right');
  brush.box([LEFT, 232, RIGHT - LEFT, 3], 2, 'chalk-faint');
}

function figures(brush: Brush, list: readonly Chalked[]): void {
  const width = (DIVIDE - LEFT) / 3;
  const hand = brush.fitting(
    HAND,
    104,
    list.map(({ figure }) => figure),
    width - 80,
  );
  const print = brush.fitting(
    PRINT,
    26,
    list.map(({ caption }) => caption),
    width - 28,
  );
  list.forEach(({ figure, caption }, index) => {
    const [x, y] = [LEFT + (index % 3) * width, 375 + Math.floor(index / 3) * 170];
    brush.write(figure, [x, y], hand, 'chalk');
    brush.write(caption, [x + 4, y + 46], print, 'chalk-soft');
  });
}

function months(brush: Brush, rounds: readonly number[]): void {
  const [floor, tallest, width] = [876, 125, (RIGHT - LEFT) / 12];
  const most = Math.max(...rounds);
  brush.write(t('year-picture-months'), [LEFT, 688], PRINT(26), 'chalk-soft');
  brush.box([LEFT, floor, RIGHT - LEFT, 3], 2, 'chalk-soft');
  const names = monthNames('short');
  const print = brush.fitting(PRINT, 26, names, width - 12);
  const hand = brush.fitting(HAND, 36, [number(most)], width - 8);
  names.forEach((name, month) => {
    const count = rounds[month] ?? 0;
    const [middle, height] = [LEFT + (month + 0.5) * width, Math.max(4, (tallest * count) / most)];
    const chalk = count === most ? 'chalk-gold' : 'chalk';
    brush.write(name, [middle, floor + 40], print, 'chalk-soft', 'center');
    if (count === 0) return;
    brush.box(
      [middle - 34, floor - 6 - height, 68, height],
      5,
      count === most ? chalk : 'chalk-faint',
    );
    brush.write(number(count), [middle, floor - 16 - height], hand, chalk, 'center');
  });
}

function die(brush: Brush, face: Face): void {
  brush.box([-40, -36, 88, 88], 16, 'cast');
  brush.box([-44, -44, 88, 88], 16, 'ivory', 'ivory', 'ivory-shade');
  for (const [x, y] of centresOf(face))
    brush.box([Math.sign(x) * 23 - 8, Math.sign(y) * 23 - 8, 16, 16], 8, 'burnt');
}

function keepsakes(brush: Brush, { roll, tile }: YearSheet): void {
  const middle = (DIVIDE + RIGHT) / 2 + 20;
  if (roll === undefined || tile === undefined) return;
  const [ofRoll, ofTile] = [t('year-picture-roll'), t('year-picture-tile')];
  const print = brush.fitting(PRINT, 26, [ofRoll, ofTile], 2 * (middle - DIVIDE - 24));
  brush.box([DIVIDE, 290, 2, 315], 1, 'chalk-faint');
  const faces = [Math.ceil(roll / 2), Math.floor(roll / 2)].filter((face) => face > 0) as Face[];
  faces.forEach((face, index) =>
    brush.askew(middle + (index - (faces.length - 1) / 2) * 112, 338, 0.2 * index - 0.12, () =>
      die(brush, face),
    ),
  );
  brush.write(ofRoll, [middle, 421], print, 'chalk-soft', 'center');
  brush.askew(middle, 505, 0.05, () => {
    brush.box([-32, -44, 72, 100], 9, 'cast');
    brush.box([-36, -50, 72, 100], 9, 'maple-light', 'maple', 'maple-dark');
    brush.write(String(tile), [0, 18], PRINT(54, 700), 'burnt', 'center');
  });
  brush.write(ofTile, [middle, 591], print, 'chalk-soft', 'center');
}

export async function paintYear(canvas: HTMLCanvasElement, sheet: YearSheet): Promise<void> {
  await Promise.all([HAND(1), PRINT(1)].map((font) => document.fonts.load(font)));
  // In the page it has twice the pixels of its box: scaled down any further, its lettering breaks up.
  const width = canvas.isConnected
    ? Math.ceil(2 * canvas.clientWidth * devicePixelRatio)
    : SAVED_PIXELS;
  Object.assign(canvas, { width, height: (width * HEIGHT) / WIDTH });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('A canvas has no context to draw in');
  context.scale(width / WIDTH, width / WIDTH);
  const brush = new Brush(context);
  slate(brush);
  heading(brush, sheet);
  figures(brush, sheet.figures);
  keepsakes(brush, sheet);
  months(brush, sheet.months);
}

export async function yearAsPng(sheet: YearSheet): Promise<Uint8Array> {
  const canvas = document.createElement('canvas');
  await paintYear(canvas, sheet);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error('The picture could not be encoded');
  return new Uint8Array(await blob.arrayBuffer());
}
