// The mats that are won from Marge.
import { t } from '../../../../shared/language/translate.ts';
import { range } from '../../../../shared/lists.ts';
import {
  at,
  band,
  BOARD,
  border,
  BRIGHT,
  circle,
  DARK,
  disc,
  fat,
  fill,
  ground,
  keyed,
  line,
  mirrored,
  over,
  PALE,
  script,
  shaded,
  star,
  under,
  unlessChild,
  type Drawing,
  type Imprint,
} from '../printing.ts';

const spectacles = mirrored(
  keyed(BRIGHT, 'M5-10C20-22 44-18 62-28 60-2 52 16 30 16 14 16 6 6 5-2H0V-9Z', 2, BRIGHT),
  fill(BOARD, 'M12-6C22-14 40-12 51-16 49 0 42 10 30 10 19 10 13 3 12-6Z'),
  disc(BOARD, 1.6, 56, -21),
);

const curls = range(-4, 4).map((curl) =>
  at(
    [0, 4, 1, curl * 23],
    keyed(BOARD, circle(13, 0, -42), 2),
    line(DARK, 1.4, 'M-5-42a5 5 0 1 1 6 5'),
  ),
);

const firstWin: Drawing = {
  shape: 'scallop',
  inks: ['bottle', 'red', 'pink'],
  print: () => [
    ground(DARK),
    at(
      [0, -22, 1.08],
      range(-4, 4).map((bead) => at([0, 6, 1, bead * 13], disc(BOARD, 4.6, 0, 52))),
      keyed(BOARD, circle(44, 0, -4), 2),
      curls,
      keyed(PALE, 'M0-26C26-30 38-10 37 10 36 36 18 50 0 50S-36 36-37 10C-38-10-26-30 0-26Z', 2),
      [-22, -8, 8, 22].map((x) => keyed(BOARD, circle(9.5, x, -30 + Math.abs(x) / 4), 1.6)),
      at(
        [0, 8, 0.66],
        spectacles,
        line(DARK, 3.5, 'M14-24Q30-30 44-27M20-1Q31 6 42-3M-5 20Q0 25 6 20'),
        disc(DARK, 6.5, -29, -2),
        fill(BRIGHT, 'M-20 38Q-8 31 0 35 9 29 22 33 14 50 0 49-12 48-20 38Z'),
        line(DARK, 2, 'M-20 38Q2 44 22 33'),
      ),
    ),
    under(BOARD, t('mat-print-first-win-main'), 76, 24, 134),
  ],
};

const whitewash: Drawing = {
  shape: 'square',
  inks: ['navy', 'red', 'sky'],
  print: () => [
    ground(DARK),
    line(
      PALE,
      0.8,
      'M-90-62H90M-90-38H90M-90-14H90M-90 10H90M-90 34H90M-40-90v28M20-90v28M-60 10v24M0 10v24M60 10v24',
    ),
    at(
      [0, -22, 1, -9],
      fill(
        BOARD,
        'M40-34H-66l8 5-16 4 10 6-14 5 12 5-10 7 12 4-12 7 14 5-10 6 14 4-6 6H-40v10a4 4 0 0 0 8 0V30H-4v18a4 4 0 0 0 8 0V30H40Z',
      ),
      at([-16, 0], fat(BRIGHT, '3–0', 18, 56, 80)),
      fill(PALE, 'M30-34H46V30H30l5-6-7-5 7-6-7-5 7-6-7-5 7-6-7-5 7-6-7-6Z'),
      keyed(BOARD, 'M46-35H55V31H46Z', 2),
      keyed(BRIGHT, 'M55-33C66-33 60-10 72-9H100V5H72C60 6 66 29 55 29Z', 2, BOARD),
    ),
    band(BRIGHT, 42, 100),
    shaded([BOARD, DARK], t('mat-print-whitewash-main'), 72, 28, 152),
  ],
};

const comeback: Drawing = {
  shape: 'shield',
  inks: ['black', 'red', 'gold'],
  print: () => [
    ground(DARK),
    at([0, -22], disc(PALE, 50)),
    mirrored(
      keyed(
        BRIGHT,
        'M6-22C24-22 30-44 34-56 44-68 60-72 74-74 72-62 64-56 56-53L73-53C68-43 60-40 52-39L67-35C60-27 52-26 45-27L56-19C48-13 40-14 34-17L40-6C28-2 18-4 6 2Z',
        2,
      ),
      line(PALE, 1.6, 'M56-53 42-50M52-39 37-39M45-27 31-30M34-17 23-22'),
    ),
    keyed(
      BRIGHT,
      'M-3-66C8-68 13-58 10-48 8-40 15-30 14-14 13 0 6 10 0 22-6 10-14 0-14-14-14-30 0-36-3-48-8-49-12-52-12-57-12-62-8-65-3-66Z',
      2,
    ),
    keyed(BOARD, 'M-11-61Q-22-60-23-49-17-53-9-51Z', 1.6),
    fill(BRIGHT, 'M-4-66Q-4-78 6-82 2-74 6-70 10-78 20-78 12-72 11-60Z'),
    line(PALE, 1.6, 'M-7-20q3.5 5 7 0 3.5 5 7 0M-7-10q3.5 5 7 0 3.5 5 7 0M-3.5 0q3.5 5 7 0'),
    disc(BOARD, 2.4, -2, -58),
    fill(
      PALE,
      'M0 88C-22 82-38 70-38 54Q-32 62-25 63-27 55-21 49-19 59-11 61-10 52 0 46-1 56 10 61 18 58 21 49 27 55 25 63 32 62 38 54C38 70 22 82 0 88Z',
    ),
    fill(BRIGHT, 'M0 84Q-16 80-18 68-12 73-7 72-7 65 0 61 1 69 7 72 12 73 18 68 16 80 0 84Z'),
    band(BOARD, 13, 45),
    fat(BRIGHT, t('mat-print-comeback-main'), 39, 28, 134),
  ],
};

const lastTile: Drawing = {
  shape: 'round',
  inks: ['black', 'red', 'gold'],
  print: () => [
    line(DARK, 5, circle(88)),
    disc(BRIGHT, 56),
    over(DARK, t('mat-print-last-tile-top'), 63, 24, 176),
    under(BRIGHT, t('mat-print-last-tile-foot'), 77, 17, 112),
    mirrored(disc(DARK, 3.5, 68, 20)),
    at(
      [0, -1, 0.95, 14],
      line(DARK, 5, circle(7, 0, -41)),
      keyed(BOARD, circle(8, 7, 35)),
      keyed(PALE, 'M0-36C26-36 20 0 30 16Q38 22 37 30H-37Q-38 22-30 16C-20 0-26-36 0-36Z', 3.5),
      line(DARK, 2.5, 'M-30 17H30'),
      line(BOARD, 3.5, 'M-11-25Q-16-16-17 4'),
      at([2, 0], fat(DARK, '1', 9, 40, 19)),
    ),
    line(BOARD, 2.5, 'M-33-22Q-42-12-43 2M-41-26Q-47-18-49-9M36-12Q42 0 40 12M44-12Q48-3 48 5'),
  ],
};

function sherry(x: number, measure: string): Imprint {
  const bowl = 'M-13-40H13C13-26 20-18 18-6 16 4 8 9 0 9S-16 4-18-6C-20-18-13-26-13-40Z';
  return at([x, -14], fill(PALE, measure), line(BOARD, 3, `${bowl}M0 9V34M-13 36Q0 31 13 36Z`));
}

const threeMoods: Drawing = {
  shape: 'cushion',
  inks: ['plum', 'orange', 'gold'],
  print: () => [
    ground(DARK),
    script(BRIGHT, t('mat-print-three-moods-first'), -60, 30, 90),
    sherry(-48, 'M-15-28H15C20-12 22 8 0 9-22 8-20-12-15-28Z'),
    sherry(0, 'M-18-15H18C20-2 12 9 0 9S-20-2-18-15Z'),
    sherry(48, 'M-16-1H16Q11 9 0 9T-16-1Z'),
    band(PALE, 29, 61),
    unlessChild(
      fat(DARK, t('mat-print-three-moods-second'), 55, 28, 148),
      fat(DARK, t('mat-print-three-moods-second-child'), 55, 28, 116),
    ),
    fat(BOARD, t('mat-print-three-moods-foot'), 74, 9, 108),
  ],
};

const rabbit = [
  mirrored(
    keyed(BOARD, 'M2-14C-2-34 6-50 14-50 22-42 18-24 11-12Z', 2.4),
    line(BRIGHT, 3, 'M8-22Q8-34 12-41'),
  ),
  keyed(BOARD, 'M0-19C16-19 22 0 19 10H-19C-22 0-16-19 0-19Z', 2.4),
  mirrored(disc(DARK, 2.3, 7.5, -7), line(DARK, 1.3, 'M9 0 27-4M9 2H27')),
  fill(BRIGHT, 'M-3.5-3H3.5L0 2Z'),
];

const hatTrick: Drawing = {
  shape: 'triangle',
  inks: ['black', 'red', 'gold'],
  print: () => [
    ground(PALE),
    border(DARK, 'triangle', 0.86, 1.6),
    at([0, -26, 0.95], rabbit),
    fill(DARK, 'M-44-20Q0-13 44-20 44-8 27-8L31 32H-31L-27-8Q-44-8-44-20Z'),
    fill(BRIGHT, 'M-27-7H27L28 2H-28Z'),
    fat(BOARD, '3', 26, 27, 18),
    mirrored(star(BRIGHT, 10, 52, 10, 4)),
    band(BRIGHT, 32, 100),
    shaded([BOARD, DARK], t('mat-print-hat-trick-main'), 62, 29, 156),
    [-18, 0, 18].map((x) => star(PALE, 6, x, 76)),
  ],
};

export const AGAINST_MARGE = {
  'first-win': firstWin,
  whitewash,
  comeback,
  'last-tile': lastTile,
  'three-moods': threeMoods,
  'hat-trick': hatTrick,
};
