// A game against a friend who is not here, and has put a name to their scores.
import { ANYONE } from '../../audience.ts';
import { WITHOUT_FAIL, type Pool } from './pool.ts';

export const CHALLENGES = {
  'rival-welcome': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    lines: [
      ['rvw001', 'So {name} has had these dice already. I hope they were wiped.', ANYONE],
      ['rvw002', 'A challenge from {name}! In my day they came with a glove.'],
      ['rvw003', 'I’ve {name}’s scores here, and I’m sitting on them.'],
      ['rvw004', '{name} has played, and can only wait. I like that in a rival.'],
      ['rvw005', 'You against {name}, and me to see fair play.', ANYONE],
      ['rvw006', 'Same rolls as {name} had. Let’s see what you make of them.', ANYONE],
    ],
  },
  'rival-beaten': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    lines: [
      ['rvb001', 'That’s {name} beaten. Break it gently.'],
      ['rvb002', 'Do tell {name}. I would, but I haven’t a stamp.'],
      ['rvb003', '{total}, and {name} had the very same dice. Oh dear.'],
      ['rvb004', 'I expect {name} will want another go.', ANYONE],
      ['rvb005', 'Well, {name} did ask.'],
    ],
  },
  'rival-level': {
    expression: 'surprised',
    chance: WITHOUT_FAIL,
    lines: [
      ['rvl001', '{total} each. You and {name} deserve one another.'],
      ['rvl002', 'Level with {name}. That settles nothing, I’m glad to say.'],
      ['rvl003', 'You couldn’t get a beer mat between you and {name}.'],
      ['rvl004', 'A tie with {name}. Somebody will have to send another.', ANYONE],
    ],
  },
  'rival-ahead': {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    lines: [
      ['rva001', 'That one goes to {name}. There are other dice.', ANYONE],
      ['rva002', '{name} has it. I should send one back while you’re cross.'],
      ['rva003', 'Now we know why {name} was so keen to send it.'],
      ['rva004', 'One to {name}. I’ve chalked it very small.', ANYONE],
      ['rva005', 'You’ll have to tell {name}, dear. Be brief.'],
    ],
  },
} satisfies Record<string, Pool>;
