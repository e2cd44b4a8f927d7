// Greetings by the player's own clock, and the day of the week. They never claim that it is light or dark.
import { ANYONE } from '../../audience.ts';
import { A_FEW_GAMES, WITHOUT_FAIL, type Pool } from './pool.ts';

export const HOURS = {
  'small-hours': {
    expression: 'surprised',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['6f9132', 'Past midnight. If the constable knocks, we’re a prayer meeting.'],
      ['69a397', 'Can’t sleep? Nor me. Sheep don’t add up to anything.'],
      ['dcc44b', 'At this hour it’s only us and the bakers.'],
      ['99b424', 'Rattle quietly, would you, because Meena thinks we’ve gone.'],
    ],
  },
  early: {
    expression: 'surprised',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['26c8a9', 'You’re early. The chairs are still on the tables.'],
      ['5d5844', 'Dice at breakfast time! Vi would need to sit down.'],
      ['968cd2', 'At this hour it’s tea in the glass. Officially.'],
      ['ae402f', 'Only you and the cockle boats are up at this hour.'],
    ],
  },
  morning: {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['945be6', 'Good morning. Mind the floor, Meena’s just done it.', ANYONE],
      ['d5eaf2', 'A morning game sets you up. It’s like porridge, with suspense.'],
      ['bf096e', 'Not yet noon, so this sherry is purely ornamental.'],
      ['191f0e', 'I told Vi I’d be at the library this morning. There is a book here.'],
      ['636991', 'I’ve been up since five, so to me this is practically teatime.'],
    ],
  },
  midday: {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['9171df', 'Is this your dinner hour? Then crisps count as a vegetable.'],
      ['a5a41f', 'Lunchtime. We had forty minutes at the maltings, and I got two in.'],
      ['6da745', 'If you’re thinking of lunch, the pie is best admired.'],
      ['e1aa38', 'What else is the middle of the day for?'],
    ],
  },
  afternoon: {
    expression: 'calm',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['9f462a', 'Good afternoon. It was this or the snooker.'],
      ['0cd524', 'I like the Barge of an afternoon. You can hear the dog think.', ANYONE],
      ['f90e94', 'Think of all the poor souls who are working this afternoon.'],
      ['313957', 'Somebody has to keep the afternoon from running into tea.'],
      ['affbb7', 'Other women my age have a nap in the afternoon. I have you.'],
    ],
  },
  evening: {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['371064', 'Good evening. Now the day can start.'],
      ['00a3d2', 'Evening, dear. There’s nothing on the television, I’ve checked.'],
      ['6dfbb7', 'Had your supper? I won’t have dice thrown on an empty stomach.'],
      ['5dd402', 'It’s darts this evening, so keep your head down.'],
      ['da8542', 'An evening, a box and somebody to talk at. I want for nothing.'],
      ['a4716e', 'Evening is when the Barge floats, if it’s going to.'],
    ],
  },
  late: {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['2e8cc1', 'By this hour I’ve usually told the same story twice.'],
      ['fec532', 'Gone ten. Vi’s been in bed an hour, being right.'],
      ['4c3530', 'We’ve time before midnight, if nobody stops to think.'],
      ['310fa2', 'A nightcap, then. Mine has spots on.'],
      ['f44777', 'They’ll ring time soon. I’ve always taken it as a suggestion.'],
    ],
  },
  monday: {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['f07d3e', 'Monday was wash day. I’ve never felt a moment’s nostalgia.'],
      ['0bb118', 'Only the serious come in on a Monday.'],
    ],
  },
  friday: {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['7a50ec', 'Friday. I still wake up wanting to put money in envelopes.'],
      ['0f9a8d', 'It’s Friday, so everything will taste slightly of fish.'],
    ],
  },
  saturday: {
    expression: 'pleased',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['0ffcba', 'Saturday, and the yachting people are in. Hark at the trousers.'],
      ['4ff813', 'I had my hair done for Saturday. You may notice it now.'],
    ],
  },
  sunday: {
    expression: 'wry',
    chance: WITHOUT_FAIL,
    gap: A_FEW_GAMES,
    lines: [
      ['62ea9a', 'Dice on a Sunday. Vi is praying for us, by name.'],
      ['688a7f', 'It’s the day of rest, so I shall be sitting down.'],
    ],
  },
} satisfies Record<string, Pool>;
