// The mats for the daily puzzle.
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
  type Drawing,
} from '../printing.ts';

const duck = [
  keyed(BRIGHT, 'M12-22 27-17 12-13Z', 2),
  keyed(
    PALE,
    'M-24-8Q-14 0-2-5C-12-16-6-30 5-29 17-28 18-14 10-7 24 0 20 16 0 16-16 16-24 8-24-8Z',
    2.5,
  ),
  line(DARK, 2, 'M-12 4Q-4 12 7 3'),
  disc(DARK, 2, 7, -20),
];

const firstPuzzle: Drawing = {
  shape: 'wide',
  inks: ['navy', 'orange', 'gold'],
  print: () => [
    shaded([BRIGHT, DARK], t('mat-print-first-puzzle-first'), -34, 34, 112),
    [-54, 0, 54].map((x) => at([x, 4], duck)),
    fill(DARK, `M-100 16${'q10 8 20 0'.repeat(10)}V100H-100Z`),
    line(BOARD, 2, `M-90 27${'q10 8 20 0'.repeat(9)}`),
    fat(BOARD, t('mat-print-first-puzzle-second'), 60, 24, 108),
  ],
};

const twelveInGold: Drawing = {
  shape: 'arch',
  inks: ['plum', 'red', 'gold'],
  print: () => [
    ground(DARK),
    at([0, -12], rays(BRIGHT, 16), keyed(PALE, circle(50), 4)),
    at([0, -12], around(12, disc(DARK, 2.4, 0, -42))),
    fat(DARK, 'XII', 3, 42, 62),
    band(BOARD, 42, 100),
    fat(DARK, t('mat-print-twelve-in-gold-main'), 69, 25, 144),
    script(BRIGHT, t('mat-print-twelve-in-gold-foot'), 85, 17, 112),
  ],
};

const crown = [
  keyed(PALE, 'M-22 16-28-14-12 0 0-20 12 0 28-14 22 16Z', 3),
  keyed(BOARD, 'M-23 14H23V23H-23Z', 3),
  [circle(4, -28, -16), circle(4, 0, -22), circle(4, 28, -16)].map((pearl) =>
    keyed(BOARD, pearl, 2),
  ),
];

const threeGolds: Drawing = {
  shape: 'shield',
  inks: ['navy', 'blue', 'gold'],
  print: () => [
    ground(BRIGHT),
    border(PALE, 'shield', 0.87),
    mirrored(at([36, -44, 0.9], crown)),
    at([0, 52, 0.9], crown),
    ribbon(BOARD, 3, 72),
    fat(DARK, t('mat-print-three-golds-main'), 10, 19, 134),
  ],
};

const weekOfPuzzles: Drawing = {
  shape: 'scallop',
  inks: ['bottle', 'teal', 'pink'],
  print: () => [
    ground(DARK),
    over(BOARD, t('mat-print-week-of-puzzles-top'), 61, 23, 176),
    under(PALE, t('mat-print-week-of-puzzles-foot'), 77, 17, 92),
    disc(BRIGHT, 55),
    range(0, 6).map((day) =>
      at(
        [0, 0, 1, (360 * day) / 7],
        at([0, -36, 1, 20 * day], keyed(BOARD, circle(14), 2.5), line(DARK, 2.5, 'M0-9V0L6 3')),
      ),
    ),
    star(PALE, 17, 0, 0, 7),
  ],
};

const extraRows: Drawing = {
  shape: 'barrel',
  inks: ['brown', 'red', 'gold'],
  print: () => [
    ground(PALE),
    band(DARK, -100, -44),
    fat(BOARD, t('mat-print-extra-rows-main'), -58, 23, 128),
    at([-46, -8, 0.95, -12], die(4, BOARD, DARK)),
    at([0, -13, 0.95, 5], die(5, BOARD, BRIGHT)),
    at([46, -7, 0.95, 14], die(6, BOARD, DARK)),
    band(BRIGHT, 28, 100),
    line(DARK, 4, 'M-100 28H100'),
    script(BOARD, t('mat-print-extra-rows-foot'), 60, 27, 126),
    [-20, 0, 20].map((x) => star(PALE, 6, x, 77)),
  ],
};

const ingot = [
  keyed(PALE, 'M-20-11H20L27 11H-27Z', 3),
  line(BOARD, 2.5, 'M-16-5H10'),
  fill(BRIGHT, 'M15-9H19L24.5 9H19Z'),
];

const fiftyGolds: Drawing = {
  shape: 'cushion',
  inks: ['black', 'orange', 'gold'],
  print: () => [
    ground(DARK),
    at([0, -10], rays(BRIGHT, 24)),
    [-54, 0, 54].map((x) => at([x, 12], ingot)),
    mirrored(star(BOARD, 11, 56, -48, 4)),
    [-27, 27].map((x) => at([x, -11], ingot)),
    at([0, -34], ingot),
    star(BOARD, 14, 0, -66, 4),
    band(DARK, 24, 100),
    fat(PALE, t('mat-print-fifty-golds-main'), 55, 27, 148),
    script(BOARD, t('mat-print-fifty-golds-foot'), 76, 19, 96),
  ],
};

export const PUZZLERS = {
  'first-puzzle': firstPuzzle,
  'twelve-in-gold': twelveInGold,
  'three-golds': threeGolds,
  'week-of-puzzles': weekOfPuzzles,
  'extra-rows': extraRows,
  'fifty-golds': fiftyGolds,
};
