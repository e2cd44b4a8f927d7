// Greetings by the date. They never claim a season or the weather, which differ in Perth and Penang.
import { ANYONE } from '../../audience.ts';
import { A_FEW_GAMES, WITHOUT_FAIL, type Pool } from './pool.ts';

export const CALENDAR = {
  january: {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['fbcb4c', 'They’re all giving things up for January. I’ve given up listening.'],
      ['5de4ab', 'January, and I’m still putting last year on my cheques.'],
    ],
  },
  february: {
    expression: 'calm',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['bcee67', 'I approve of February. Same pension, fewer days.'],
      ['93a6a7', 'February’s the lowest score of the twelve. My kind of month.'],
    ],
  },
  march: {
    expression: 'thinking',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['a0ffb3', 'March was year end at the maltings. I still sharpen pencils.'],
      ['d454ee', 'A month that’s also an order. I’ve never cared for March’s tone.'],
    ],
  },
  april: {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['19fb27', 'April, and a new tax year. I do feel it, you know.'],
      ['5a3157', 'Doreen’s had two weddings in April. She gets a rate.'],
    ],
  },
  may: {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['3cbb8e', 'May, so the morris men are about. Don’t meet their eye.'],
      ['8f093f', 'May’s the only month that asks permission.'],
    ],
  },
  june: {
    expression: 'surprised',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['226771', 'June already. Five months shut, and I hardly saw the dice.'],
      ['30286c', 'They want jam for the June fete. I’ve soaked off the labels.'],
    ],
  },
  july: {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['33f342', 'July’s named for a man who said the die was cast. One die, note.'],
      ['9e23fd', 'July’s the regatta. They wait all year, and then for the water.'],
    ],
  },
  august: {
    expression: 'calm',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['422ee3', 'No whist in August, so you’re getting all my cunning.'],
      ['9d9145', 'Colin’s gone abroad for August, to look at his telephone there.'],
    ],
  },
  september: {
    expression: 'thinking',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['c79de0', 'September always makes me want a new exercise book.'],
      ['0c26a0', 'The ninth month. Trust September to be the one left standing.'],
    ],
  },
  october: {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['6b5f9c', 'October, and the shop has mince pies in. I’ve written to them.'],
      ['256e14', 'October means eighth, and it’s tenth. I’d have been sacked.'],
    ],
  },
  november: {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['89be1f', 'Colin’s growing something on his lip for November. We don’t stare.'],
      ['26978e', 'It’s November, so Vi has put the sprouts on for Christmas.'],
    ],
  },
  december: {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['ab0e04', 'December. If you stand still in here, Meena puts tinsel on you.'],
      ['357939', 'December’s the last tile of the year. Let’s see it down nicely.'],
    ],
  },
  'new-year': {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['adc036', 'Happy New Year. Twelve months, all standing.', ANYONE],
      ['5e6445', 'New Year’s Day, and I’ve resolved to carry on exactly as I was.'],
    ],
  },
  'leap-day': {
    expression: 'surprised',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [['3ddd60', 'The twenty-ninth of February. A whole day, and not on the books.']],
  },
  'friday-13th': {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [['a15bf9', 'Friday the thirteenth. Two dice only go to twelve, so we’re safe.']],
  },
  halloween: {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [['1ff600', 'Hallowe’en. A child has just told me my costume’s very good.', ANYONE]],
  },
  christmas: {
    expression: 'laughing',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['62be67', 'Happy Christmas, dear. I’ve had a paper hat and I’ve dealt with it.'],
      ['6f0e5a', 'Christmas at Vi’s is dry in every sense. Thank heaven you came.'],
      ['590bd0', 'I knitted you something for Christmas, but the dog’s in it.', ANYONE],
    ],
  },
  'years-end': {
    expression: 'calm',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [['b13189', 'Last day of the year. Whatever’s left up, we don’t carry it over.']],
  },
} satisfies Record<string, Pool>;
