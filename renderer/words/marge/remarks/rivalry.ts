// Before the first roll of a match.
import { ANYONE } from '../../audience.ts';
import { A_FEW_GAMES, ONCE, WITHOUT_FAIL, type Pool } from './pool.ts';

export const RIVALRY = {
  'match-welcome': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    lines: [
      ['db4d20', 'First to three, and no sulking. That goes for me too.'],
      ['5df067', 'After you, dear, while the dice are still half asleep.', ANYONE],
      ['e6119b', 'Lowest score wins. I wish the gas bill worked that way.'],
      ['e737e5', 'Shake hands now, while we both still mean it.'],
      ['766cbc', 'We play for chalk here, and the loser may keep the dust.'],
      ['25719f', 'I’ll keep the slate. It’s quicker than arguing.'],
      ['0356fb', 'For a match, I’ll even put the knitting down.', ANYONE],
      ['a54db1', 'I’m a gracious winner, and I’ve had less practice at the other.'],
      ['674ce5', 'Guests lead. It’s the only advantage I give away.'],
      ['bd431f', 'The vicar’s cried off, so I’m all yours.'],
      ['7f8ad4', 'Three rounds to win, two dice to blame, and one of us has a sherry.'],
      ['cb3f1b', 'May the best player win, and failing that, whoever.'],
    ],
  },
  'first-match': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: ONCE,
    lines: [
      ['c9e09b', 'Our first match. Low score takes the round, three take the lot.'],
      ['4cc498', 'A match with me? Nobody’s warned you, then.'],
      ['42d20b', 'We’ve never had a match, you and I. Let’s put that right.'],
    ],
  },
  'your-record': {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['ede2f9', 'You’re ahead of me on matches. I have it written down.'],
      ['b02777', 'I put your lead down to the excellent company you keep.'],
      ['af9cdc', 'Word’s got round that you’re beating me. I blame Doreen.'],
      ['ff1087', 'I’m behind on matches, which is where I do my best work.'],
      ['237095', 'The books show you in credit. I’ve been through them twice.'],
    ],
  },
  'my-record': {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['7de6ea', 'I’m ahead on matches. Not that I’m counting. I am counting.'],
      ['f1f403', 'The record favours me, but it’s only chalk.'],
      ['2e6abe', 'I’ve won more than you so far. I did have a head start.'],
      ['12f59c', 'You’re in arrears, dear, but I don’t charge interest.'],
      ['472460', 'I’m in front on the books, and it’s lonely. Do catch up.'],
    ],
  },
  'level-record': {
    expression: 'thinking',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['8f7d75', 'Honours even between us. That won’t do at all.'],
      ['1c1a73', 'As many matches to you as to me. Somebody must blink.'],
      ['4c1128', 'Our books balance. At the maltings I’d have gone home happy.'],
    ],
  },
  'on-your-run': {
    expression: 'thinking',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['28f24a', 'You’ve had the last {count}. I’ve been lying awake with a pencil.'],
      ['12d58a', '{count} in a row, and you’ve the nerve to look modest.'],
      ['5b2943', 'That run of yours stands at {count}. I’ve brought my scissors.'],
      ['b35754', 'Here comes trouble, and {count} wins behind it.'],
    ],
  },
  'on-my-run': {
    expression: 'calm',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['c26496', 'I’ve had the last {count}, and the dice don’t know it. Fresh start.'],
      ['b47148', 'Anyone who’s lost {count} running and sits down again is my sort.'],
      ['4236b3', 'No run lasts, dear. I’ve had {count}, and I’m touching wood.'],
      ['6baa24', '“Longest ebb turns,” the Skipper said. It was his only cheerful one.'],
    ],
  },
  'feeling-sharp': {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['fc748c', 'I’ve cleaned my glasses specially. Fair warning.', ANYONE],
      ['1c8e02', 'When the handbag goes on the floor, dear, I mean business.'],
      ['13c0bd', 'I shan’t make any mistakes. It’s only polite to say so.'],
      ['367a14', 'I worked all this out in exercise books. You may still get lucky.'],
      ['d697a2', 'You wanted me at my best? How flattering. How unwise.'],
      ['162369', 'Forty years in Wages, and never a penny out. Shall we?'],
    ],
  },
  'feeling-chatty': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['74b971', 'I’ll play by rule of thumb. It leaves the mouth free.'],
      ['c0b099', 'You roll, and I’ll tell you about Doreen’s conservatory.'],
      ['7b4cf5', 'Biggest tile first and no thinking. Now, have you heard about Vi?'],
      ['883047', 'Half my mind’s on the game, and the other half has news.'],
      ['b76348', 'Stop me if I go on. Nobody ever has.', ANYONE],
    ],
  },
  'feeling-sleepy': {
    expression: 'calm',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['cfeac8', 'If my eyes close, dear, I’m concentrating.'],
      ['027d07', 'It’s this cushion. Give me a nudge when it’s my go.', ANYONE],
      ['e3a761', 'I shouldn’t have had the steak pudding.'],
      ['a991f8', 'Remainder had me up at all hours about a moth.', ANYONE],
      ['b587ca', 'I could play this in my sleep, and we’re about to find out.', ANYONE],
    ],
  },
} satisfies Record<string, Pool>;
