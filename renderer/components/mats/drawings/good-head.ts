// The mats for good judgement.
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
  star,
  under,
  type Drawing,
} from '../printing.ts';
import { SHAPES } from '../shapes.ts';

const flawless: Drawing = {
  shape: 'hexagon',
  inks: ['navy', 'blue', 'sky'],
  print: () => [
    ground(DARK),
    at([0, -26], rays(BRIGHT, 20)),
    at(
      [0, -30],
      keyed(PALE, 'M-28-28H28L48-6 0 46-48-6Z', 7),
      fill(BOARD, 'M-28-28-18-6H-48ZM0-28 18-6H-18ZM-18-6 0 46-48-6Z'),
      fill(BRIGHT, 'M18-6H48L0 46Z'),
      line(DARK, 2, 'M-48-6H48M-28-28-18-6 0-28 18-6 28-28M-18-6 0 46 18-6'),
    ),
    star(BOARD, 16, 36, -55, 4),
    star(BOARD, 10, -52, -10, 4),
    band(BOARD, 19, 49),
    fat(DARK, t('mat-print-flawless-main'), 43, 26, 140),
    fill(DARK, 'M-100 49H100V100H-100Z'),
    script(BOARD, t('mat-print-flawless-foot'), 67, 20, 66),
  ],
};

const owl = [
  keyed(DARK, 'M-32-46Q-16-36 0-38 16-36 32-46C40-20 42 30 0 42-42 30-40-20-32-46Z', 2),
  fill(BOARD, 'M0-2C26-2 22 30 0 38-22 30-26-2 0-2Z'),
  line(BRIGHT, 2.2, 'M-12 12q4 6 8 0 4 6 8 0 4 6 8 0M-8 22q4 6 8 0 4 6 8 0'),
  mirrored(
    disc(BOARD, 16, 16, -18),
    disc(PALE, 11, 16, -18),
    disc(DARK, 6.5, 15, -18),
    line(BRIGHT, 2, 'M30 4Q30 18 22 28'),
  ),
  keyed(BRIGHT, 'M0-14 6-7 0 5-6-7Z', 1.5),
];

const clearHead: Drawing = {
  shape: 'oval',
  inks: ['brown', 'orange', 'gold'],
  print: () => [
    ground(BRIGHT),
    at([0, -28], disc(PALE, 56), owl),
    line(DARK, 6, 'M-80 20Q0 10 80 18'),
    mirrored(line(BOARD, 3, 'M7 10v8M13 9v9')),
    band(DARK, 27, 100),
    fat(BOARD, t('mat-print-clear-head-main'), 54, 25, 118),
    script(PALE, t('mat-print-clear-head-foot'), 71, 15, 84),
  ],
};

const hardCheese: Drawing = {
  shape: 'square',
  inks: ['black', 'red', 'gold'],
  print: () => [
    range(-4, 4).map((step) => line(BRIGHT, 9, `M${step * 20}-100V100M-100 ${step * 20}H100`)),
    keyed(BOARD, circle(77), 3),
    over(DARK, t('mat-print-hard-cheese-top'), 52, 20, 186),
    at(
      [0, 6, 0.95],
      keyed(PALE, 'M-46 2 14-34Q42-30 48-12V28L-46 34Z', 3.5),
      keyed(BOARD, 'M-46 2 14-34Q42-30 48-12Z', 3),
      keyed(
        BRIGHT,
        circle(7, -22, 17) + circle(9, 22, 8) + circle(4, 1, 21) + circle(3, 38, 19),
        2,
      ),
      keyed(PALE, 'M4-18a8 4 0 1 0 16 0 8 4 0 1 0-16 0M-16-8a5 2.5 0 1 0 10 0 5 2.5 0 1 0-10 0', 2),
    ),
    script(BRIGHT, t('mat-print-hard-cheese-foot'), 60, 21, 76),
  ],
};

const under30: Drawing = {
  shape: 'round',
  inks: ['black', 'red', 'gold'],
  print: () => [
    ground(BRIGHT),
    disc(BOARD, 61),
    over(BOARD, t('mat-print-under-30-top'), 68, 24, 92),
    under(BOARD, t('mat-print-under-30-foot'), 82, 16, 140),
    mirrored(
      [58, 76, 94].map((turn) => at([0, 0, 1, turn], keyed(PALE, circle(4.5, 0, -76), 1.5))),
    ),
    fat(DARK, '30', 28, 80, 94),
  ],
};

const halfPint = [
  keyed(PALE, 'M-9-30H9L7 0H-7Z', 2.2),
  keyed(BOARD, 'M-9-24C-14-34-4-37 0-34 4-37 14-34 9-24Z', 2.2),
];

const steadyHand: Drawing = {
  shape: 'octagon',
  inks: ['bottle', 'green', 'gold'],
  print: () => [
    ground(BRIGHT),
    border(BOARD, 'octagon', 0.86),
    [-46, -23, 0, 23, 46].map((x) => at([x, -31], halfPint)),
    keyed(
      BOARD,
      'M4 22C0 10-10 4-18-4L-36-19C-38-25-32-26-28-23L-12-12-19-22C-18-27-13-26-10-22L-1-11-3-23C-1-27 4-26 5-22L9-9C14-10 20-16 24-23 28-27 34-24 31-18 27-6 24 4 26 18Z',
      2.5,
    ),
    keyed(DARK, 'M-64-32H64Q60-23 52-23H-52Q-60-23-64-32Z', 2),
    keyed(BOARD, 'M0 19 29 13 32 26 3 32Z', 2.5),
    band(DARK, 26, 100),
    fat(BOARD, t('mat-print-steady-hand-first'), 54, 30, 124),
    fat(PALE, t('mat-print-steady-hand-second'), 78, 24, 74),
  ],
};

const clockwork: Drawing = {
  shape: 'cog',
  inks: ['black', 'orange', 'gold'],
  print: () => [
    ground(BRIGHT),
    disc(DARK, 78),
    over(PALE, t('mat-print-clockwork-top'), 55, 22, 184),
    under(BOARD, t('mat-print-clockwork-foot'), 68, 15, 104),
    keyed(BOARD, circle(46), 4, BRIGHT),
    around(12, line(DARK, 2, 'M0-40V-35')),
    around(4, line(DARK, 4.5, 'M0-39V-32')),
    at([0, 0, 0.2], fill(PALE, SHAPES.cog)),
    at([0, 0, 1, -55], fill(DARK, 'M0-28 6-16 2-13 3 6H-3L-2-13-6-16Z')),
    at([0, 0, 1, 52], fill(DARK, 'M0-39 4-20 2 8H-2L-4-20Z')),
    keyed(BRIGHT, circle(4.5), 2),
  ],
};

export const GOOD_HEAD = {
  flawless,
  'clear-head': clearHead,
  'hard-cheese': hardCheese,
  'under-30': under30,
  'steady-hand': steadyHand,
  clockwork,
};
