// The mats for coming back.
import { t } from '../../../../shared/language/translate.ts';
import { range } from '../../../../shared/lists.ts';
import {
  around,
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
  rays,
  script,
  shaded,
  star,
  under,
  type Drawing,
} from '../printing.ts';

const PLOUGH = [
  [-64, -22],
  [-42, -42],
  [-18, -38],
  [6, -28],
  [14, 0],
  [48, -4],
  [54, -38],
] as const;

const weekOfDailies: Drawing = {
  shape: 'round',
  inks: ['navy', 'teal', 'gold'],
  print: () => [
    ground(DARK),
    line(BRIGHT, 2.5, `M${PLOUGH.join(' ')} 6-28`),
    PLOUGH.map(([x, y]) => star(PALE, 13, x, y)),
    fill(
      BOARD,
      circle(1.5, -20, -70) +
        circle(2, 16, -64) +
        circle(1.5, 40, -68) +
        circle(1.5, -36, -8) +
        circle(1.5, 74, -14),
    ),
    fill(BRIGHT, 'M-100 22Q-50 2 0 20T100 14V100H-100Z'),
    shaded([BOARD, DARK], t('mat-print-week-of-dailies-main'), 48, 25, 146),
    fat(PALE, t('mat-print-week-of-dailies-weekdays'), 69, 13, 92),
  ],
};

const pump = [
  keyed(DARK, 'M0-70C11-70 9-50 5-30L4-18H-4L-5-30C-9-50-11-70 0-70Z', 1.5),
  line(BOARD, 2, 'M-3-62Q-4-54-2-44'),
  keyed(PALE, `${circle(4, 0, -73)}M-6-22H6V-4Q14 0 14 12H-14Q-14 0-6-4Z`, 2.2),
  keyed(BRIGHT, circle(10, 0, -14), 2.2),
  star(BOARD, 6.5, 0, -14),
];

const regular: Drawing = {
  shape: 'arch',
  inks: ['bottle', 'red', 'gold'],
  print: () => [
    border(BRIGHT, 'arch', 0.89, 5),
    at([0, 4], pump),
    mirrored(at([38, 6, 0.86], pump)),
    band(DARK, 16, 100),
    line(PALE, 3, 'M-100 21H100'),
    script(PALE, t('mat-print-regular-first'), 44, 25, 110),
    shaded([BOARD, BRIGHT], t('mat-print-regular-second'), 76, 38, 134),
  ],
};

const hundredGames: Drawing = {
  shape: 'diamond',
  inks: ['black', 'orange', 'gold'],
  print: () => [
    ground(BRIGHT),
    mirrored(
      keyed(
        BOARD,
        'M22-26C34-28 44-36 50-46Q58-34 50-26 58-26 64-28 64-14 52-10 56-8 62-8 54 4 30 4Z',
        2.5,
      ),
      line(DARK, 2, 'M50-26 34-16M52-10 36-6'),
    ),
    line(DARK, 6, circle(11, 0, -56)),
    keyed(DARK, 'M-24-44H24L38 12H-38Z', 3),
    fat(PALE, '100', -4, 34, 54),
    band(BOARD, 18, 48),
    fat(DARK, t('mat-print-hundred-games-main'), 43, 28, 106),
    range(0, 23).map((check) => fill(DARK, `M${check * 8 - 96} ${48 + (check % 2) * 8}h8v8h-8z`)),
  ],
};

const cloud = 'M-24 6A8 8 0 0 1-18-7 12 12 0 0 1 4-10 9 9 0 0 1 17-4 5 5 0 0 1 20 6Z';

const monthOfDailies: Drawing = {
  shape: 'round',
  inks: ['black', 'blue', 'sky'],
  print: () => [
    ground(DARK),
    disc(BRIGHT, 61),
    over(BOARD, t('mat-print-month-of-dailies-top'), 68, 22, 140),
    under(PALE, t('mat-print-month-of-dailies-foot'), 81, 16, 124),
    around(30, disc(BOARD, 1.8, 0, -55)),
    disc(PALE, 48),
    disc(BOARD, 44, -4, -2),
    fill(PALE, circle(6, -8, -34) + circle(3.5, 12, -33) + circle(6, -32, 10) + circle(5, 25, 10)),
    at(
      [-4, 0],
      mirrored(line(DARK, 2.8, 'M9-10Q17-2 26-10')),
      line(DARK, 2.8, 'M-1-14Q-2 0-7 7-2 12 5 9M-14 20Q0 32 14 20'),
    ),
    at([30, 34, 0.8], keyed(PALE, cloud, 2.5)),
    at([-40, -24, 0.6], keyed(PALE, cloud, 3.2)),
    mirrored(star(BOARD, 9, 76, 6, 4)),
  ],
};

const cat = [
  line(DARK, 9, 'M-19-3C-30 4-22 14-26 22'),
  keyed(PALE, 'M-24 0C-28-20-2-26 9-18L10-33 18-25H25L33-33 34-13C34-4 27 0 20 0Z', 2.4),
  line(PALE, 4.5, 'M-19-4C-30 4-22 14-26 22'),
  line(DARK, 1.8, 'M13-15q3 3 6 0M24-15q3 3 6 0M21.5-9v1M-12-18l2 7M-4-20l1 8M3-19v6'),
];

const thousandGames: Drawing = {
  shape: 'square',
  inks: ['brown', 'red', 'gold'],
  print: () => [
    range(-5, 5).map((stripe) => line(PALE, 8, `M${stripe * 16}-100V30`)),
    band(DARK, 30, 100),
    at(
      [0, -12],
      mirrored(line(DARK, 6, 'M36 30 40 42')),
      keyed(BRIGHT, 'M-34 10-42-44C-44-60-30-60-26-58Q0-74 26-58C30-60 44-60 42-44L34 10Z'),
      mirrored(line(DARK, 2, 'M27-57 24 0'), disc(DARK, 2, 12, -46), disc(DARK, 2, 12, -26)),
      disc(DARK, 2, 0, -36),
      keyed(BRIGHT, 'M-34 14H34V32H-34Z'),
      keyed(BOARD, 'M-32 4H32V17H-32Z', 2.5),
      mirrored(keyed(BRIGHT, 'M31 32V-4C31-20 56-20 55-4Q54 3 47 4L45 32Z')),
      at([-4, 4, 0.92], cat),
    ),
    script(PALE, t('mat-print-thousand-games-first'), 50, 21, 78),
    fat(BOARD, t('mat-print-thousand-games-second'), 75, 26, 150),
  ],
};

const BOUGHS = [
  [0, -58, 22],
  [-28, -50, 20],
  [28, -50, 20],
  [-48, -28, 19],
  [48, -28, 19],
  [-24, -22, 22],
  [24, -22, 22],
  [0, -34, 22],
] as const;

const crown = BOUGHS.map(([x, y, radius]) => circle(radius, x, y)).join('');

const acorn = [
  keyed(PALE, 'M-4.5-1C-5 9 5 9 4.5-1Z', 1.2),
  keyed(DARK, 'M-5-1C-5-7 5-7 5-1ZM0-5V-8', 1.4),
];

const threeYears: Drawing = {
  shape: 'barrel',
  inks: ['bottle', 'green', 'gold'],
  print: () => [
    ground(PALE),
    at([0, -20], rays(BOARD, 28)),
    line(DARK, 6, crown),
    fill(BRIGHT, crown),
    fill(
      DARK,
      'M-26 32C-8 24-8 8-10-2-18-12-30-14-42-26-28-20-18-18-8-14L-18-46-1-22 10-52 8-16C20-18 30-22 40-32 32-16 18-12 10-2 8 8 8 24 26 32Z',
    ),
    mirrored(at([33, -50, 1, 20], acorn), at([54, -22, 1, -10], acorn)),
    at([-2, -64], acorn),
    fill(DARK, 'M-100 38Q0 18 100 38V100H-100Z'),
    fat(BOARD, t('mat-print-three-years-main'), 62, 29, 128),
    script(PALE, t('mat-print-three-years-foot'), 80, 18, 98),
  ],
};

export const REGULARS = {
  'week-of-dailies': weekOfDailies,
  regular,
  'hundred-games': hundredGames,
  'month-of-dailies': monthOfDailies,
  'thousand-games': thousandGames,
  'three-years': threeYears,
};
