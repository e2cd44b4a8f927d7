// The mats of a player’s first evenings.
import { t } from '../../../../shared/language/translate.ts';
import {
  at,
  band,
  BOARD,
  border,
  BRIGHT,
  circle,
  DARK,
  die,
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
  ribbon,
  script,
  shaded,
  star,
  under,
  unlessChild,
  type Drawing,
} from '../printing.ts';

const FOAM =
  'M-30-20C-42-22-40-40-28-39-27-50-12-52-7-45 0-54 15-52 17-42 30-45 36-26 25-21 18-17 12-22 8-20 6-6-6-6-6-19-14-15-22-22-30-20Z';

const dimples = [-16, -2, 12].flatMap((x) =>
  [-4, 12, 28].map((y) => keyed(BOARD, `M${x - 4} ${y - 5}h8v10h-8z`, 1.6)),
);

const firstGame: Drawing = {
  shape: 'round',
  inks: ['brown', 'red', 'gold'],
  print: () => [
    ground(BRIGHT),
    keyed(BOARD, circle(59), 3),
    rays(PALE, 24, 57),
    disc(BOARD, 44),
    over(BOARD, t('mat-print-first-game-top'), 67, 24, 176),
    unlessChild(
      under(BOARD, t('mat-print-first-game-foot'), 81, 15, 104),
      under(BOARD, t('mat-print-first-game-foot-child'), 81, 15, 84),
    ),
    mirrored(star(PALE, 7, 72, 22)),
    at(
      [-3, 4, 0.92],
      keyed(BOARD, 'M24-14C54-18 54 32 22 30V21C42 22 42-8 24-5Z'),
      keyed(PALE, 'M-29-24H25C30 4 28 26 20 42H-24C-32 26-34 4-29-24Z', 3.5),
      dimples,
      keyed(BOARD, FOAM),
    ),
  ],
};

const firstBox: Drawing = {
  shape: 'square',
  inks: ['bottle', 'red', 'gold'],
  print: () => [
    ground(PALE),
    at([0, 2], rays(BOARD, 18)),
    band(DARK, 30, 100),
    line(BRIGHT, 4, 'M-100 30H100'),
    keyed(BRIGHT, 'M-46-42H46L62-8V24H-62V-8Z', 4),
    line(BOARD, 2, 'M-40-35H40L50-14H-50Z'),
    fill(DARK, 'M-62-8H62V4H-62Z'),
    mirrored(keyed(PALE, 'M62 10V24H48V18H56V10Z', 2)),
    keyed(PALE, 'M-8-4H8V10Q0 20-8 10Z', 2.5),
    disc(DARK, 2.5, 0, 7),
    fat(BOARD, t('mat-print-first-box-lid'), -18, 18, 56),
    star(BRIGHT, 15, 0, -64),
    mirrored(star(DARK, 9, 32, -61), star(DARK, 6, 56, -54)),
    fat(BOARD, t('mat-print-first-box-main'), 61, 30, 148),
    script(PALE, t('mat-print-first-box-foot'), 78, 19, 112),
  ],
};

const cockerel = [
  line(DARK, 3.5, 'M-2 22V40M10 20V40'),
  fill(
    DARK,
    'M22-42C34-42 34-30 33-22 46 2 30 26 4 26-12 26-22 16-26 6-34 6-40 14-40 24-50 12-46-2-36-6-46-8-54-2-57 6-62-12-48-22-36-19-42-27-50-28-58-24-48-46-16-40-12-10 4-6 12-14 12-28 12-36 16-42 22-42Z',
  ),
  fill(
    BRIGHT,
    'M12-37C4-44 11-51 16-46 14-57 25-57 25-48 30-56 38-48 30-40Q20-45 12-37ZM33-29C42-24 38-14 32-20Z',
  ),
  fill(DARK, 'M30-39 44-36 31-30Z'),
  disc(BOARD, 2, 25, -35),
  line(BOARD, 2, 'M20 0C18 16 0 18-12 6M12 2C9 9 2 9-4 5'),
];

const firstDaily: Drawing = {
  shape: 'arch',
  inks: ['navy', 'red', 'gold'],
  print: () => [
    at([0, 18], rays(PALE, 22), disc(BOARD, 64), disc(PALE, 59)),
    at([4, -18, 1.05], cockerel),
    band(DARK, 23, 100),
    fat(BOARD, t('mat-print-first-daily-first'), 53, 32, 126),
    fat(PALE, t('mat-print-first-daily-second'), 81, 32, 126),
  ],
};

const pint = [
  keyed(PALE, 'M-19-30H19L21-16 18-8 14 34H-14L-18-8-21-16Z'),
  keyed(BOARD, 'M-20-21C-28-34-16-42-9-37-4-45 8-44 10-37 20-42 28-30 20-21Z'),
  line(BOARD, 3.5, 'M9-8 7 25'),
];

const goodCompany: Drawing = {
  shape: 'wide',
  inks: ['black', 'teal', 'gold'],
  print: () => [
    ground(BRIGHT),
    border(BOARD, 'wide', 0.86),
    mirrored(at([27, -10, 0.95, -16], pint), line(BOARD, 3, 'M9-58 13-65M56-26l12-6M58-12h14')),
    line(BOARD, 3, 'M0-56V-66'),
    ribbon(BOARD, 32, 72),
    fat(DARK, t('mat-print-good-company-main'), 39, 20, 134),
    script(BOARD, t('mat-print-good-company-foot'), 64, 21, 62),
  ],
};

const hop = [
  keyed(PALE, 'M0-16C18-16 16 10 0 20-16 10-18-16 0-16Z', 2),
  line(DARK, 1.8, 'M-12-4Q-5 0 0-9 5 0 12-4M-9 7Q-3 8 0 0 3 8 9 7M0-16Q0-22 5-24'),
];

const houseRules: Drawing = {
  shape: 'barrel',
  inks: ['brown', 'orange', 'gold'],
  print: () => [
    ground(PALE),
    mirrored(line(DARK, 2, 'M10-100Q14 0 10 100M30-100Q44 0 30 100M48-100Q76 0 48 100')),
    line(DARK, 11, 'M-90-74Q0-62 90-74M-90 74Q0 86 90 74'),
    mirrored(
      [14, 44].map((x) => [disc(BOARD, 2, x, -68 - x / 30), disc(BOARD, 2, x, 80 - x / 30)]),
    ),
    at([0, 5], keyed(BRIGHT, circle(61), 4), line(BOARD, 2, circle(54))),
    at([0, -24, 0.9], hop),
    mirrored(at([25, -20, 0.6, -35], hop)),
    keyed(DARK, 'M-72-3H72V31H-72Z', 2, BOARD),
    unlessChild(
      fat(BOARD, t('mat-print-house-rules-main'), 23, 26, 132),
      fat(BOARD, t('mat-print-house-rules-main-child'), 22, 23, 134),
    ),
    script(BOARD, t('mat-print-house-rules-foot'), 48, 19, 68),
  ],
};

const realDice: Drawing = {
  shape: 'diamond',
  inks: ['black', 'red', 'pink'],
  print: () => [
    ground(DARK),
    border(BRIGHT, 'diamond', 0.85, 4),
    at([-19, -33, 0.92, -18], die(5, BOARD, DARK)),
    at([21, -27, 0.92, 14], die(3, BRIGHT, BOARD)),
    band(BRIGHT, 1, 35),
    line(BOARD, 1.5, 'M-100 1H100M-100 35H100'),
    shaded([BOARD, DARK], t('mat-print-real-dice-main'), 27, 26, 142),
    script(PALE, t('mat-print-real-dice-foot'), 52, 19, 76),
    star(BOARD, 6, 0, 66),
  ],
};

export const FIRST_EVENINGS = {
  'first-game': firstGame,
  'first-box': firstBox,
  'first-daily': firstDaily,
  'good-company': goodCompany,
  'house-rules': houseRules,
  'real-dice': realDice,
};
