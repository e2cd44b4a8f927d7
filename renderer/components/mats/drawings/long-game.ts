// The mats that are rare, or slow to come.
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
  under,
  unlessChild,
  type Drawing,
} from '../printing.ts';

const swan = [
  fill(
    BOARD,
    'M12-32C10-52 40-56 40-32 40-18 22-8 22 2 32-12 52-8 62-22 64-16 63-12 60-8L76-16C76 8 62 22 32 22 10 22 4 8 10-4 16-16 31-24 31-34 31-44 20-42 20-35L14-26Z',
  ),
  fill(BRIGHT, 'M12-35 17-29 3-20Z'),
  disc(DARK, 1.7, 17, -38),
  line(DARK, 1.8, 'M30 7Q46 16 62 2M36 1Q46 5 55-3'),
];

const double: Drawing = {
  shape: 'cushion',
  inks: ['navy', 'orange', 'sky'],
  print: () => [
    ground(DARK),
    at([0, -20], mirrored(swan)),
    band(PALE, -1, 100),
    line(DARK, 2, `M-96 7${'q8 6 16 0'.repeat(12)}`),
    script(DARK, t('mat-print-double-first'), 32, 24, 110),
    shaded([BRIGHT, DARK], t('mat-print-double-second'), 64, 37, 140),
  ],
};

const ear = [
  line(PALE, 2.6, 'M0 0V-48'),
  keyed(PALE, 'M0-78Q9-62 0-46-9-62 0-78Z', 1.3),
  line(DARK, 1, 'M-3-68 0-65 3-68M-4-62 0-58 4-62M-3-55 0-52 3-55'),
];

const bakersDozen: Drawing = {
  shape: 'octagon',
  inks: ['brown', 'red', 'gold'],
  print: () => [
    ground(DARK),
    at(
      [0, -2],
      range(-6, 6).map((stalk) => at([0, 0, 1, stalk * 10], ear)),
      range(-3, 3).map((stalk) => line(PALE, 3, `M${stalk} 0 ${stalk * 8} 32`)),
      keyed(BRIGHT, circle(18), 2.5, BOARD),
      fat(BOARD, '13', 8, 23, 24),
    ),
    band(BOARD, 29, 57),
    fat(BRIGHT, t('mat-print-bakers-dozen-first'), 52, 26, 124),
    fat(BOARD, t('mat-print-bakers-dozen-second'), 79, 22, 78),
  ],
};

const mouse = [
  line(DARK, 2.2, 'M16 26C36 30 40 12 30 6S30-10 36-10'),
  keyed(
    BOARD,
    'M-22-14C-14-24 0-24 4-12 22-2 26 28 8 28H-12L-6 22C-12 14-12 4-10-4Q-18-7-22-14Z',
    2.4,
  ),
  keyed(BOARD, circle(9, 2, -24), 2.4),
  disc(BRIGHT, 4, 2, -24),
  disc(DARK, 2.4, -22, -14),
  disc(DARK, 1.8, -10, -15),
  line(DARK, 2.2, 'M-2 5-18 6M12 14Q2 12 2 22'),
];

const under15: Drawing = {
  shape: 'cap',
  inks: ['bottle', 'red', 'gold'],
  print: () => [
    ground(DARK),
    keyed(PALE, circle(56), 2.5, BOARD),
    unlessChild(
      over(BOARD, t('mat-print-under-15-top'), 63, 22, 160),
      over(BOARD, t('mat-print-under-15-top-child'), 63, 22, 148),
    ),
    unlessChild(
      under(PALE, t('mat-print-under-15-foot'), 77, 14, 132),
      under(PALE, t('mat-print-under-15-foot-child'), 77, 14, 132),
    ),
    at(
      [-17, 0],
      fill(DARK, 'M-5-42H5C5-22 15-20 15-6V34Q15 38 11 38H-11Q-15 38-15 34V-6C-15-20-5-22-5-42Z'),
      keyed(BRIGHT, 'M-6-45H6V-40H-6Z', 1.5),
      fill(BOARD, 'M-13 2H13V26H-13Z'),
      fat(BRIGHT, '15', 21, 20, 21),
    ),
    at([18, 13, 0.86], mouse),
  ],
};

const twelveTiles: Drawing = {
  shape: 'wide',
  inks: ['navy', 'red', 'sky'],
  print: () => [
    ground(PALE),
    line(DARK, 3, 'M0-72V4'),
    keyed(BOARD, 'M-34-62H34Q44-38 36-14 0-22-36-14-28-38-34-62Z', 2.5),
    fill(
      BRIGHT,
      'M-22-61h11q7 22 0 43l-11 1q7-22 0-44M0-61h11q8 22 0 43H0q8-22 0-43M22-61H33Q42-38 35-15L23-17Q31-38 22-61',
    ),
    fill(
      DARK,
      'M-60-4C-66-14-58-26-60-36L-76-32-72-38-79-41C-70-52-52-50-51-38-50-24-56-8-40-4H44C62-8 66-18 62-28A7 7 0 1 1 72-34C78-10 66 22 36 22H-32C-46 22-55 10-60-4Z',
    ),
    disc(BOARD, 1.7, -63, -43),
    range(0, 11).map((shield) =>
      keyed(shield % 2 ? BRIGHT : BOARD, circle(4.6, shield * 9.4 - 50, 1), 1.3),
    ),
    keyed(DARK, `M-104 18${'q8 8 16 0'.repeat(13)}V100H-104Z`, 2.5, BOARD),
    shaded([BOARD, BRIGHT], t('mat-print-twelve-tiles-main'), 51, 26, 132),
    script(PALE, t('mat-print-twelve-tiles-foot'), 68, 17, 66),
  ],
};

const bottleTops = range(0, 143)
  .map((top) => circle(5.4, (top % 12) * 13.4 - 73.7, Math.floor(top / 12) * 13.4 - 73.7))
  .join('');

const gross: Drawing = {
  shape: 'square',
  inks: ['plum', 'orange', 'gold'],
  print: () => [
    ground(BRIGHT),
    fill(PALE, bottleTops),
    at(
      [0, 0, 1, -8],
      keyed(DARK, 'M-110-42H110V44H-110Z', 3, BOARD),
      shaded([BOARD, BRIGHT], '144', 13, 66, 120),
      fat(PALE, t('mat-print-gross-main'), 35, 16, 140),
    ),
  ],
};

const cornerTable: Drawing = {
  shape: 'shield',
  inks: ['black', 'red', 'gold'],
  print: () => [
    ground(BRIGHT),
    fill(DARK, 'M0-100H100V0H0ZM0 0H-100V100H0Z'),
    border(PALE, 'shield', 0.86),
    at(
      [0, -42],
      keyed(PALE, 'M-32 16-42-16-20-2 0-28 20-2 42-16 32 16Z', 2.5),
      keyed(
        BOARD,
        `M-33 16H33V26H-33Z${circle(5, 0, -30)}${circle(4.5, -43, -19)}${circle(4.5, 43, -19)}`,
        2.2,
      ),
      [-20, 0, 20].map((x) => disc(DARK, 2.2, x, 21)),
      keyed(BRIGHT, 'M0-6 6 3 0 12-6 3Z', 1.5),
    ),
    keyed(BOARD, 'M-100-8H100V24H-100Z', 2.5, PALE),
    fat(DARK, t('mat-print-corner-table-main'), 17, 24, 150),
    fill(
      PALE,
      'M-34 35H34V41H4C10 48 2 52 5 60Q18 60 22 72H15Q10 65 0 66-10 65-15 72H-22Q-18 60-5 60C-2 52-10 48-4 41H-34Z',
    ),
  ],
};

export const LONG_GAME = {
  double,
  'bakers-dozen': bakersDozen,
  'under-15': under15,
  'twelve-tiles': twelveTiles,
  gross,
  'corner-table': cornerTable,
};
