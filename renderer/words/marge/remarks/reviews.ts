// Her note at the head of a Review. It may be of any game, so it never says who won.
import { WITHOUT_FAIL, type Pool } from './pool.ts';

export const REVIEWS = {
  'review-of-nothing': {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    lines: [
      ['e7775b', 'Not one hand to mark. I’ve read longer bus tickets.'],
      ['e783c2', 'I can’t mark a blank page, dear, though it’s very neat.'],
      ['960824', 'No finished hand of yours, so no complaints of mine.'],
    ],
  },
  'review-flawless': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    lines: [
      ['1e15e8', 'I’ve been through it twice with the red pen, and it’s still full.'],
      ['a57aba', 'Not one choice I’d change. I did look.'],
      ['cb7285', 'Every choice the best there was. I’ve nothing to do here.'],
      ['ea5b2a', 'You could have copied this out of my exercise books.'],
      ['40ab62', 'Passed without a query. That never happened at the maltings.'],
    ],
  },
  'review-hard-done-by': {
    expression: 'rueful',
    chance: WITHOUT_FAIL,
    lines: [
      ['2f5923', 'You did everything right and the dice did the rest. It happens.'],
      ['ba8a72', 'Faultless, and robbed. Welcome to my life.'],
      ['818047', 'No fault of yours, any of it. I’ve taken the dice’s names.'],
    ],
  },
  'review-slips': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    lines: [
      ['0c784a', 'A crumb dropped here and there. Nothing worth the dustpan.'],
      ['6190ad', 'I had to get my other glasses to find anything wrong.'],
      ['12f54a', 'Only ha’pennies astray, and I’d not keep you late for those.'],
      ['42e8f0', 'Nothing worse than a slip. You’d have to be me to mind.'],
    ],
  },
  'review-one-lapse': {
    expression: 'thinking',
    chance: WITHOUT_FAIL,
    lines: [
      ['90b2ba', 'One real dropped stitch, in round {round}. It wanted {best}.'],
      ['c8bf6f', 'Put your thumb over one move in round {round} and it’s lovely.'],
      ['762b91', 'Only one slip that mattered: round {round} was asking for {best}.'],
      ['dc29bc', 'Round {round} is the only place I sucked my teeth.'],
    ],
  },
  'review-dearest': {
    expression: 'thinking',
    chance: WITHOUT_FAIL,
    lines: [
      ['eb45b4', 'If you look at one thing, look at round {round}. It wanted {best}.'],
      ['bcc511', 'Round {round} was the dear one. Try {best} there and see.'],
      ['fde787', 'My pencil stopped at round {round}, where {best} was going begging.'],
      ['02cbeb', 'If this game were a boat, I’d start caulking at round {round}.'],
      ['8b6796', 'Start with round {round}. There’s money down the back of that one.'],
    ],
  },
  'review-kind': {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    lines: [
      ['93dffd', 'The dice were on your side. I’d not ask them why.'],
      ['ab27fa', 'You had a following wind there, and no shame in it.'],
      ['aa82e0', 'Those dice liked you. Don’t lend them money.'],
      ['fefeb3', 'You had more than your share of luck, and I saw nothing.'],
    ],
  },
  'review-unkind': {
    expression: 'rueful',
    chance: WITHOUT_FAIL,
    lines: [
      ['76d423', 'The dice were against you, and I have that in writing.'],
      ['dcd9e1', 'If it were a horse race there’d be an inquiry.'],
      ['e24495', 'You were rowing against the tide, dear. The figures say so.'],
    ],
  },
  'review-cruel-roll': {
    expression: 'rueful',
    chance: WITHOUT_FAIL,
    lines: [
      ['3125b8', 'That {roll} in round {round} was uncalled for.'],
      ['35f3e2', 'I’d have words about the {roll} they gave you in round {round}.'],
      ['e66e2f', 'Round {round}, and they hand you that {roll}. I’ve not forgiven them.'],
    ],
  },
  'review-even': {
    expression: 'calm',
    chance: WITHOUT_FAIL,
    lines: [
      ['6f32ba', 'The luck came out about even. It’s so seldom accused of that.'],
      ['ca9a2b', 'The dice gave and the dice took, and it very nearly balances.'],
      ['020b29', 'No great favours from the dice, and no great grudges.'],
      ['96dba5', 'Middling luck, which is most luck.'],
    ],
  },
} satisfies Record<string, Pool>;
