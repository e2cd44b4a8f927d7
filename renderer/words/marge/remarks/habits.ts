// Greetings for a player whose recent games are free of a mistake that they often made.
import { A_LONG_WHILE, WITHOUT_FAIL, type Pool } from './pool.ts';

export const HABITS_BROKEN = {
  'broke-small-tiles': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: A_LONG_WHILE,
    lines: [
      ['49caa6', 'You’ve stopped frittering your little tiles. I do notice things.'],
      ['d84d03', 'You hang on to your small change these days. Very wise.'],
    ],
  },
  'broke-one-die-early': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: A_LONG_WHILE,
    lines: [
      ['339812', 'You don’t snatch at the one die like you did. That’s patience.'],
      ['c13d1b', 'It’s a good while since you went down to one die too soon.'],
    ],
  },
  'broke-two-dice-late': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: A_LONG_WHILE,
    lines: [
      ['bb2a53', 'You’ve learnt when to put the second die down. Some never do.'],
      ['856e2b', 'No two dice lately where one would do. I nearly said something.'],
    ],
  },
  'broke-ignoring-target': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: A_LONG_WHILE,
    lines: [
      ['204c49', 'You’ve taken to playing for my score. I liked it better before.'],
      ['173760', 'You keep an eye on the number to beat now. Who’s been telling you?'],
    ],
  },
  'broke-wrong-tiles': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: A_LONG_WHILE,
    lines: [
      ['443019', 'You’ve given up leaving yourself awkward tiles. It suits you.'],
      ['05832a', 'Lately you look at what you’ll have left. That’s the whole secret.'],
    ],
  },
} satisfies Record<string, Pool>;
