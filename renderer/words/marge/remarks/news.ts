// What a game has added to the player's history.
import { ANYONE } from '../../audience.ts';
import { A_FEW_GAMES, WITHOUT_FAIL, type Pool } from './pool.ts';

export const NEWS = {
  'your-first-match': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    lines: [
      ['e3b0b4', 'Your first win over me. Frame it.'],
      ['52405b', 'First match you’ve had off me, that. I remember all the firsts.'],
      ['099b75', 'You’ve beaten me, and you never had before. How does it taste?'],
    ],
  },
  'your-first-over-sharp': {
    expression: 'surprised',
    chance: WITHOUT_FAIL,
    lines: [
      ['f7fb28', 'That’s the first time you’ve beaten me wide awake and trying.'],
      ['e6f7e6', 'Your first off me at my best. No excuses; I’ve looked for some.'],
    ],
  },
  'your-first-box': {
    expression: 'laughing',
    chance: WITHOUT_FAIL,
    lines: [
      ['4427b7', 'Your first shut box here! You’ll remember where you were sitting.'],
      ['ec4012', 'That’s your first, and that’s the bell. Now you belong to us.'],
    ],
  },
  'box-milestone': {
    expression: 'laughing',
    chance: WITHOUT_FAIL,
    lines: [
      ['e9ef06', 'That’s {count} boxes you’ve shut. The bell wants oiling.'],
      ['8d7453', 'Shut box number {count}! I keep a list, naturally.'],
      ['636cd8', '{count} times you’ve had that lid down. Mind the hinges.'],
    ],
  },
  'match-milestone': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    lines: [
      ['d85ab6', 'That’s {count} matches, all told. I’ve known shorter marriages.'],
      ['dd97b0', 'We’ve played {count} now, you and I. I’d do them all again.', ANYONE],
      ['df8a36', 'Match number {count}, that was. I ought to have baked.', ANYONE],
      ['421095', '{count} matches, and you’ve not once asked my age. I value that.'],
    ],
  },
  'win-milestone': {
    expression: 'rueful',
    chance: WITHOUT_FAIL,
    lines: [
      ['5958df', 'That’s {count} you’ve had off me, all told. I’ve felt each one.'],
      ['ccd4b0', 'Win number {count}. At the maltings you’d get a clock.'],
      ['2034fe', 'You’ve beaten me {count} times now. I’m starting to see a pattern.'],
    ],
  },
  'game-milestone': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    lines: [
      ['127457', 'That’s {count} games at this table. You’re wearing a dent in the stool.'],
      ['183a7c', 'Game number {count}. Meena will be having your post sent here.'],
      ['9867d7', '{count} games, all told. It’s a good start.'],
    ],
  },
  'your-run': {
    expression: 'surprised',
    chance: WITHOUT_FAIL,
    lines: [
      ['e82135', 'Was it something I said, {count} matches ago?'],
      ['78d43d', '{count} in a row! I’m having those dice looked at.'],
      ['cd8aeb', 'You’ve made it {count} on the trot. I remember winning. It was nice.'],
      ['c9e9d7', 'Once is luck and twice is manners, but {count} running is personal.'],
      ['8e67bc', '{count} straight. Doreen’s started bringing me grapes.'],
      ['17a4bc', 'I’ve now lost {count} running, and I’m being marvellous about it.'],
    ],
  },
  'my-run': {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    lines: [
      ['bbcd75', 'That’s {count} running to me. It can’t last; I’ve done the sums.'],
      ['2ed2ee', 'At {count} in a row even I begin to feel I should bring a cake.'],
      ['18e07b', 'The dice are now {count} matches overdrawn with you.'],
      ['f41908', '{count} on the trot, at my age. I should be wearing a number.'],
      ['b64551', 'That’s {count} straight, and you stayed to the end. I notice that.'],
      ['51f3dd', 'That’s {count} without a miss. Turn your stool round three times.'],
    ],
  },
  'your-run-ended': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    lines: [
      ['b8ab0b', 'And that’s your run stopped at {count}. It was a handsome one.'],
      ['e20e2e', 'After {count} defeats, a win. I’d forgotten where to look.'],
      ['8166df', 'There. I couldn’t let you go on; you’d had {count}.'],
    ],
  },
  'my-run-ended': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    lines: [
      ['b15803', 'There goes my run of {count}. I’m glad, and I’ll deny it.'],
      ['716669', 'I’d had {count} running, and you kept turning up. That’s how it’s done.'],
      ['2db3ab', 'The tide’s turned! It only took {count} matches.'],
    ],
  },
  'personal-best': {
    expression: 'surprised',
    chance: WITHOUT_FAIL,
    lines: [
      ['1778eb', '{total}! That’s a personal best, and I’m a witness.'],
      ['97e175', 'A new best. The old one can go in the jumble.', ANYONE],
      ['3eedaa', 'Your old record’s gone, and I never liked it.'],
      ['6f6ebd', 'A best of {total}. I’m writing that one in ink.', ANYONE],
    ],
  },
  'daily-run': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['2bbbad', 'That’s {count} days running. I could set the clock by you.', ANYONE],
      ['6f77f9', 'Even Vi hasn’t been to chapel {count} days running.'],
      ['ca67d0', 'Day {count}, and not one missed. The milkman should take note.'],
      ['b6a169', 'Anybody can be lucky, but {count} days running is turning up.'],
      ['a92d79', 'You’ve been in {count} days straight. Bosun thinks you’re staff.'],
    ],
  },
} satisfies Record<string, Pool>;
