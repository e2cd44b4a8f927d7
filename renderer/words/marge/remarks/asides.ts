// What she says to a tap on the shoulder. Each is true at any moment, in any game or none.
import { ANYONE } from '../../audience.ts';
import { WITHOUT_FAIL, type Pool } from './pool.ts';

export const ASIDES = {
  'fond-aside': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    lines: [
      ['4f06de', 'Yes, dear? I’m not going anywhere.', ANYONE],
      ['d84c78', 'It’s the cardigan, isn’t it? I knitted it myself.', ANYONE],
      ['b06373', 'The pearls are Woolworths. They’ve outlasted the shop.'],
      ['c5fed7', 'My cat’s called Remainder, being what was left over.', ANYONE],
      ['90d229', 'Every dog here is Bosun. It saves on bowls.'],
      ['5a51d7', 'It’s a sleeve. Or a hat. It depends which nephew stands still.'],
      ['139c9f', 'That bell came off the Patience. She’s the one in the picture.', ANYONE],
      ['b09561', 'The brooch? It’s the only die I’ve ever been able to rely on.', ANYONE],
      ['7159c5', 'I like the mud, you know. It’s the sea with its feet up.'],
      ['eecacc', 'You can have a mint if you can find one.', ANYONE],
    ],
  },
  'dry-aside': {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    lines: [
      ['a9c668', 'Careful. I bruise, and then I mention it.'],
      ['cd4b4a', 'If you’re going to the bar, I shan’t stop you.'],
      ['adaebb', 'Poke the tiles, dear. They’re used to it.', ANYONE],
      ['e52734', 'They offered me a newer box once. Once.'],
      ['b0b269', 'No, you can’t have my seat. People have asked.'],
      ['74f267', 'That ring on the table is mine. So is that one.'],
      ['4fae9d', 'You can tell from across the road that Vi’s never touched a drop.'],
      ['169e98', 'Doreen’s conservatory leaks. She calls it a water feature.'],
      ['34663e', 'Colin does something with computers. We hope he’ll stop.'],
      ['04386a', 'Nobody has ever bought a pickled egg. I’ve known that one for years.'],
      ['7bd923', 'Do that again and I shall ring like a till.'],
    ],
  },
  'deep-aside': {
    expression: 'thinking',
    chance: WITHOUT_FAIL,
    lines: [
      ['20b9a8', 'I wasn’t asleep. I was counting.', ANYONE],
      ['68af6f', 'I was working out what the fruit machine owes the village.'],
      ['0fd44e', 'I never blow on the dice. It only encourages them.', ANYONE],
      ['f00e79', 'Seven’s the commonest roll, and doesn’t it know it.'],
      ['8c987b', 'No number’s ever due, dear. That’s buses.'],
      ['83b86c', '“Red sky, blue sky, you’ll still get wet.” That was the Skipper.'],
      ['430b62', 'One to nine makes forty-five. I find that a comfort.'],
      ['dd4cb6', 'There’s no such thing as luck. I’ve had a great deal of it.'],
      ['871649', 'I was wondering where the tide goes when it’s not wanted.', ANYONE],
      ['ef93f7', 'Opposite faces add up to seven. It’s the secret of a marriage.'],
    ],
  },
} satisfies Record<string, Pool>;
