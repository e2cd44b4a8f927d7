// With a seat among friends: two to eight of them, in any format, with any number of rounds to win.
// A line for a shut box, an outright win or her own going out may also be the last of the game.
import { ANYONE } from '../../audience.ts';
import { A_FEW_GAMES, OFTEN, SOMETIMES, WITHOUT_FAIL, type Pool } from './pool.ts';

export const COMPANY = {
  'friend-welcome': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    lines: [
      ['cff4ef', 'Just the two of us? Then we’ll both know whose fault it is.'],
      ['b1477e', 'Any rules you like, dear. I’ve been beaten under all of them.'],
      ['06bb9a', 'A friendly, is it? I play those exactly the same.'],
      ['1e0fea', 'Two’s company. With the dice it’s a committee.'],
    ],
  },
  'crowd-welcome': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    lines: [
      ['1b0a08', 'Room for a small one? I bring my own cushion.', ANYONE],
      ['377c4c', 'Budge up, all of you. The handbag counts as a person.', ANYONE],
      ['d5dc39', 'What a lot of elbows. Mind the sherry, everybody.'],
      ['872b4e', 'I shan’t remember names, but I never forget a score.'],
      ['60cf5e', 'Company! And me with only the one bag of mints.'],
      ['721681', 'Somebody has to have the wobbly stool. Settle it nicely.', ANYONE],
      ['3bfd18', 'Treat me as one of yourselves, only with more practice.'],
      ['1ba6ba', 'All these witnesses. The dice will have to behave.'],
    ],
  },
  'knockout-welcome': {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['58e5f9', 'Last one in wins? I’ve been playing that for years.'],
      ['10ed56', 'It’s musical chairs, this, without all the getting up.', ANYONE],
      ['b05f46', '“Nobody sinks all at once,” the Skipper said. “It adds up.”'],
    ],
  },
  'outright-welcome': {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['3fb3ac', 'A shut box takes the round on the spot, so don’t go to the bar.'],
      ['369638', 'Shut it and nobody may answer back. Vi would love this game.'],
    ],
  },
  'my-hand': {
    expression: 'calm',
    chance: SOMETIMES,
    lines: [
      ['6ac30c', 'Put me down for {score}, whoever has the chalk.', ANYONE],
      ['a43258', '{score}. I’d like it thought of as a contribution.'],
      ['e62f71', 'That’s my turn. I hope it was instructive.'],
      ['53796f', '{score}, and I did it all sitting down.', ANYONE],
      ['4bb24d', 'I stop at {score}. The dice were most insistent.'],
      ['42740f', 'Take them away, somebody, before I say something.'],
      ['63522c', 'It was a lovely hand until the dice joined in.'],
      ['b8ec62', '{score} from me, with compliments.'],
      ['95d536', 'There. Now I can get on with my sleeve.', ANYONE],
      ['1c315a', 'I’ve been stuck on {score} before, and in a better hat.'],
    ],
  },
  'friends-shut-box': {
    expression: 'surprised',
    chance: WITHOUT_FAIL,
    lines: [
      ['3720d5', '{name} has shut the box! Meena, the bell!', ANYONE],
      ['8d6ff1', 'Oh, {name}! Every last one.', ANYONE],
      ['76a5f7', 'Nought for {name}. Somebody fetch a crisp on a cushion.'],
      ['21d948', 'I shall tell people I knew {name} before all this.'],
      ['a10fca', 'Look what {name} has done, and tidied up after.', ANYONE],
      ['c4072b', 'Bosun, get up. {name} has shut the box.', ANYONE],
    ],
  },
  'my-outright': {
    expression: 'laughing',
    chance: WITHOUT_FAIL,
    lines: [
      ['93f5a6', 'Shut, and no right of reply. I’ve always wanted that.'],
      ['13c1f9', 'That’s the round, outright. Do sit down again.'],
      ['832833', 'Oh dear, was somebody waiting for a go?', ANYONE],
    ],
  },
  'friends-outright': {
    expression: 'surprised',
    chance: WITHOUT_FAIL,
    lines: [
      ['0ec1a3', 'Outright! {name} doesn’t believe in queues.'],
      ['6ac069', '{name} shuts it, and there’s no appeal.'],
      ['8221e8', 'Well, {name} has saved somebody a lot of rolling.', ANYONE],
      ['bfcd33', 'Lid down, round over. {name} should chair the council.'],
    ],
  },
  'my-crowded-round': {
    expression: 'pleased',
    chance: OFTEN,
    lines: [
      ['5582d3', 'Mine, out of all these. It’s like winning the raffle.'],
      ['50d629', 'My round. No, Meena, not that sort.'],
      ['b2d234', 'Thank you all for leaving that one for me.', ANYONE],
      ['583719', 'Lowest in the room, for once, and not only in height.'],
    ],
  },
  'friends-crowded-round': {
    expression: 'calm',
    chance: OFTEN,
    lines: [
      ['40750e', 'That one goes to {name}. The rest of us were scenery.'],
      ['9988ed', 'A round to {name}. We’re all being very good about it.', ANYONE],
      ['c7450a', 'I’d keep an eye on {name}. I’m keeping both.', ANYONE],
      ['70de8c', '{name} takes it. Clap, everybody; it warms the hands.', ANYONE],
      ['a33359', 'The dice seem to know {name} from somewhere.'],
      ['2e7fff', 'Chalk one to {name}, and a sigh each to the rest.'],
    ],
  },
  'crowded-tie': {
    expression: 'wry',
    chance: OFTEN,
    lines: [
      ['8848a9', 'A tie for lowest, so nobody has it. Like the last biscuit.', ANYONE],
      ['d91467', 'All those hands, and the round’s gone down the back of the bench.'],
    ],
  },
  'my-knockout': {
    expression: 'rueful',
    chance: WITHOUT_FAIL,
    lines: [
      ['f59903', 'That’s me out. I shall go and sit exactly where I am.', ANYONE],
      ['1bff1f', 'Out! I’ve never been put out of this pub in my life.'],
      ['fa661d', 'I’ve had my limit, and on one sherry.'],
      ['e2f5fe', 'Spent up. Forty years in Wages, and it comes to this.'],
    ],
  },
  'friends-knockout': {
    expression: 'rueful',
    chance: WITHOUT_FAIL,
    lines: [
      ['7f7ee9', 'Oh, {name}, they’ve done for you. Have a mint.'],
      ['ebfe55', '{name} is out, and may now give advice.', ANYONE],
      ['999259', 'We’ve lost {name}. I blame the dice, and so should you.'],
      ['4c0071', 'Never mind, {name}. You’ll be first at the bar.'],
    ],
  },
  knockouts: {
    expression: 'surprised',
    chance: WITHOUT_FAIL,
    lines: [
      ['020ea8', '{count} out at once. It’s like the last bus.'],
      ['1a1fff', 'That’s {count} overboard, and the dice not even sorry.', ANYONE],
    ],
  },
  'my-game': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    lines: [
      ['c23300', 'Mine! And after you’d been so kind as to ask me.'],
      ['286949', 'I seem to have won. I only sat down to be sociable.'],
      ['9ad35f', 'Let that be a lesson: never deal in the one with the knitting.'],
      ['3cb81a', 'My game. I do hope I’ll be asked again.', ANYONE],
      ['a1ca75', 'First prize, and nowhere to put it. Thank you, I’ll manage.'],
    ],
  },
  'friends-game': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    lines: [
      ['6afa91', '{name} wins, and I was there. I shall dine out on it.'],
      ['ceff68', 'Well done, {name}. The custom is that you look modest.', ANYONE],
      ['977b12', 'It’s {name}’s game. I was only making up the numbers.'],
      ['d08c6e', 'Beaten by {name}, and I can’t even dislike it.'],
      ['786c6b', 'Meena, a clean glass for {name}. We have a winner.'],
      ['4bf42c', '{name} has it. I’ve been through the slate for loopholes.'],
    ],
  },
  'shared-game': {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    lines: [
      ['9800ef', 'A dead heat. The glory will have to be cut up, like a cake.'],
      ['e979c3', 'Level at the top, after all that. The dice do hate deciding.'],
    ],
  },
  'my-last-place': {
    expression: 'laughing',
    chance: WITHOUT_FAIL,
    lines: [
      ['63c711', 'Last! Well, somebody has to hold the rest of you up.', ANYONE],
      ['3c7b31', 'The wooden spoon. Good, mine’s split.'],
      ['98884b', 'Bottom of the slate. Nobody is to mention the exercise books.'],
    ],
  },
} satisfies Record<string, Pool>;
