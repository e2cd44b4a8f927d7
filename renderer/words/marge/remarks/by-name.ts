// Lines with the player's own name in them, for a household.
import { ANYONE } from '../../audience.ts';
import type { LinesByTopic } from './index.ts';
import { A_FEW_GAMES, ONCE, WITHOUT_FAIL, type Pool } from './pool.ts';

export const HELLOS = {
  'first-hello': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: ONCE,
    lines: [
      ['a62b50', 'You must be {you}. I’m Marge, and I come with the table.', ANYONE],
      ['9530ee', 'Hello, {you}. I’m Marge.', ANYONE],
    ],
  },
  hello: {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['14fb81', 'Hello, {you}. Your stool is waiting.', ANYONE],
      ['82a53d', '{you}! Just who I was hoping for.', ANYONE],
      ['4d62ac', 'There you are, {you}.', ANYONE],
      ['3e8fff', 'Look, Bosun, it’s {you}.', ANYONE],
      ['015bd7', 'Come and sit by me, {you}.', ANYONE],
      ['6c0f57', 'Ah, {you}. The dice were asking after you.', ANYONE],
      ['b5929d', 'Hello, {you}. Mind the wool.', ANYONE],
      ['bdc6a2', 'It’s {you}! I’ll put my knitting down.', ANYONE],
      ['4b1326', 'I thought that was your step, {you}.', ANYONE],
      ['ee3384', '{you}, how nice. I’ve dusted the tiles.', ANYONE],
      ['72b50f', 'Ready when you are, {you}.', ANYONE],
      ['bb9b0b', 'Make room for {you}, everybody.', ANYONE],
      ['4b993f', '{you}, dear. Save me from the crossword.'],
      ['a7e21b', 'Meena, {you} is here. Look busy.'],
      ['716bc4', 'I’ve kept your page open, {you}.'],
      ['ca9b9c', 'Well, if it isn’t {you}. And it is.'],
    ],
  },
} satisfies Record<string, Pool>;

/** These join the other lines of their topics. */
export const BY_NAME: LinesByTopic = {
  'your-shut-box': [
    ['1993a3', 'Oh, {you}! Every last tile.', ANYONE],
    ['ca9e89', 'Ring the bell for {you}!', ANYONE],
  ],
  'your-round': [
    ['ab0c33', 'That one’s yours, {you}.', ANYONE],
    ['4db0fa', 'A round to {you}. I saw it myself.', ANYONE],
  ],
  'my-round': [['46b191', 'Sorry, {you}. Well, a little.']],
  'my-lead': [['a44465', 'Over to you, {you}.', ANYONE]],
  'your-bad-luck': [['039fdb', 'Oh, {you}, what rotten luck.', ANYONE]],
  'your-match-point': [['d08983', 'One more, {you}, and you’ve got me.', ANYONE]],
  'your-match': [
    ['209cd8', 'Well played, {you}. The match is yours.', ANYONE],
    ['312f4d', 'Beaten by {you}. I’ve had worse things said of me.'],
  ],
  'my-match': [['a28af4', 'Thank you for the game, {you}.', ANYONE]],
  'personal-best': [['8c15b8', 'Your best yet, {you}!', ANYONE]],
  'solo-end': [['ce238d', 'That’s all five, {you}. Thank you for the company.', ANYONE]],
};
