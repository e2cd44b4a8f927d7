// On digit scoring, the compulsory die, and real dice that are taken back.
import { ANYONE } from '../../audience.ts';
import { A_FEW_GAMES, A_GAME, OFTEN, SOMETIMES, WITHOUT_FAIL, type Pool } from './pool.ts';

export const HOUSE_RULES = {
  'digits-welcome': {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['423344', 'Say what you see, is it? That’s got me into trouble before.'],
      ['c26697', 'No adding up the score? Forty years of training, wasted.'],
      ['408ea6', 'We’re reading them off as digits. Meena, we’ll want the long chalk.'],
      ['958cf0', 'One, two and five make a hundred and twenty-five. Like a garage bill.'],
    ],
  },
  'my-long-number': {
    expression: 'rueful',
    chance: OFTEN,
    lines: [
      ['d03477', '{score}. I believe that’s Doreen’s telephone.'],
      ['eb9a8b', 'I’ve scored {score}. I’d like it in used notes.'],
      ['8378ed', 'Do read mine out slowly. It has a plot.', ANYONE],
      ['9828b0', '{score}! That was my Co-op number.'],
      ['eed48f', 'In Wages, a figure that long wanted two signatures.'],
    ],
  },
  'your-long-number': {
    expression: 'rueful',
    chance: OFTEN,
    lines: [
      ['f20015', '{score}. Ring it and see who answers.', ANYONE],
      ['c7ca9c', 'It only looks a lot because of all the numbers.', ANYONE],
      ['022a5f', 'They’ve left you {score}. If only it were a will.'],
      ['9a783e', 'Take a breath before you read that one out, dear.'],
      ['5fdf6d', 'Never mind {score}. It’s one round, however long it is.'],
    ],
  },
  'forced-welcome': {
    expression: 'calm',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['6b76f8', 'One die at the end, like it or not. It saves dithering.'],
      ['704d32', 'The second die gets sent home early, I see. House rules.'],
    ],
  },
  'forced-die': {
    expression: 'calm',
    chance: SOMETIMES,
    gap: A_GAME,
    lines: [
      ['09e798', 'One die, by order. It’s like rationing, without the queue.'],
      ['b9823b', 'The other die’s been sent to bed. Rules are rules.', ANYONE],
      ['b44401', 'No choice but the one die. I find that restful.'],
      ['6df50a', 'Down to one, and nobody was consulted.'],
      ['2b8bc1', 'The rule says one die, and the die looks ever so important.'],
    ],
  },
  'take-back': {
    expression: 'wry',
    chance: OFTEN,
    gap: A_GAME,
    lines: [
      ['eb0a8b', 'I saw nothing. I was counting stitches.', ANYONE],
      ['24fa0a', 'Unpick it, dear. I do it all the time.'],
      ['68a3a7', 'That roll never happened. Bosun will swear to it.'],
      ['bd6e08', 'Rubbed out. It’s why we use chalk.', ANYONE],
      ['9a7240', 'They do mumble, those dice.', ANYONE],
      ['95438b', 'If only one could do that with a perm.'],
    ],
  },
} satisfies Record<string, Pool>;
