// The words of More ways to play, and of the fields that it shares with How to play.
import { html, type TemplateResult } from 'lit';
import type { MargesMood } from '../../shared/opponents/marge.ts';
import { number, plural } from './format.ts';
import { LITTLE_BOX_NAME, OWN_DICE, PUB_ROUND } from './names.ts';

export const SETUP = {
  title: 'More ways to play',
  namedGames: 'Named games',
  game: 'Game',
  solo: 'Five rounds on your own, for the lowest total.',
  match: 'The lower score takes a round. First to three wins.',
  ownDice: OWN_DICE,
  ownDiceDetail: 'Throw real dice, and enter the faces.',
  challengeRules: 'The challenge sets the rules.',
  usual: 'Your usual',
  useCode: ['Use a box code', 'The same dice as a friend'] as const,
  options: 'Options',
  optionsDetail: 'Players, house rules and dice',
  start: 'Start',
};

export const CODE_DIALOG = {
  heading: 'A box code or a challenge',
  cancel: 'Cancel',
  marge: 'Play Marge',
  solo: 'Solo',
};

export const FRIENDS_DIALOG = {
  heading: 'Who’s playing?',
  game: (rounds: number): string =>
    plural(
      rounds,
      'You play one round each, and the lowest score wins.',
      'You play # rounds each, and the lowest total wins.',
    ),
  cancel: 'Cancel',
};

export const GAMES = {
  classic: { title: 'Classic', line: 'Nine tiles, and the low score wins.' },
  'little-box': { title: LITTLE_BOX_NAME, line: 'Six tiles. It shuts one time in five.' },
  'pub-round': { title: PUB_ROUND, line: 'One hand each. A shut box wins.' },
  'out-at-45': { title: 'Out at 45', line: 'Total 45, and you are knocked out.' },
  'say-what-you-see': {
    title: 'Say what you see',
    line: 'Leave 1, 2 and 5, and you score 125.',
  },
  'full-house': { title: 'Full house', line: 'Twelve tiles, and hard to shut.' },
};
export type GameName = keyof typeof GAMES;
export const GAME_NAMES = Object.keys(GAMES) as GameName[];

/** Why an option has changed by itself. */
export const KNOCK_ONS = {
  'marge-sits-in':
    'This game needs company, so Marge has taken a seat. Press Start, or add more players under Options.',
  'company-sits-in':
    'This game is played as Friends, so your company is seated. One player and Marge are enough.',
  'solo-format':
    'Solo is always five rounds. For another format, choose Friends: one player and Marge are enough.',
  'match-format':
    'A match is always first to three. To play her in another format, choose Friends and give her a seat.',
  'friends-keep-format': 'Friends keep the format that was last chosen for them.',
  'digits-need-nine': 'Digits need nine tiles, so the box now has nine.',
  'digits-need-rounds': 'Digits are never added up, so the format is now Rounds.',
  'digits-need-a-rival': 'Digits are never added up as in Solo, so you now play Marge.',
  'other-box-needs-sum': 'Digits need nine tiles, so the score is now the sum.',
  'totals-need-sum': 'Digits are played only in Rounds, so the score is now the sum.',
  'solo-needs-sum': 'Solo adds up its rounds, so the score is now the sum.',
};
export type KnockOn = keyof typeof KNOCK_ONS;

export const SEATS = {
  label: 'Seats, in the order of play',
  household: 'The household',
  marge: 'Marge',
  player: (seat: number): string => `Player ${seat}`,
  playerInSentence: (seat: number): string => `player ${seat}`,
  optionalName: 'Your name, if you like',
  unnamed: 'Player',
  up: (who: string): string => `Move ${who} up`,
  down: (who: string): string => `Move ${who} down`,
  remove: (who: string): string => `Remove ${who}`,
  addPlayer: 'Add a player',
  addMarge: 'Add Marge',
  full: 'The table seats eight.',
};

export const FORMAT_FIELDS = {
  kind: 'Format',
  length: 'Length',
  outright: 'A shut box wins outright',
};

export const MOODS = {
  label: 'How well Marge plays',
  names: { sharp: 'Sharp', chatty: 'Chatty', sleepy: 'Sleepy' } satisfies Record<
    MargesMood,
    string
  >,
  habits: {
    sharp: 'Her perfect self: she never makes a mistake.',
    chatty: 'Busy talking, she shuts the biggest tile and takes one die as soon as she may.',
    sleepy: 'Half asleep, she also fritters her small tiles away on small rolls.',
  } satisfies Record<MargesMood, string>,
  share: (share: number): TemplateResult =>
    html`A perfect player takes about <strong>${number(share * 100)} rounds in 100</strong> from
      her, counting a tie as half.`,
  fairDice: 'No mood touches the dice.',
};

export const RULES_FIELDS = {
  tiles: 'Tiles',
  scoring: 'Scoring',
  scorings: { sum: 'Sum', digits: 'Digits' },
  oneDie: 'One die allowed',
  oneDieMoments: { tiles: 'No tile above 6', total: 'Total 6 or less', never: 'Never' },
  compulsory: 'One die compulsory',
};
