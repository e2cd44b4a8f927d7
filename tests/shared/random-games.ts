// Legal games, played at random from a seed, for any test that needs records to work on.
import { EVERY_FORMAT, takesRules, type Format } from '../../shared/formats/index.ts';
import { itemAt, range } from '../../shared/lists.ts';
import { opponentChooses, opponentSeat, type Mood } from '../../shared/opponents/index.ts';
import { MARGES_MOODS } from '../../shared/opponents/marge.ts';
import { unwrap } from '../../shared/result.ts';
import { FACES, type Dice, type DiceCount } from '../../shared/rules/dice.ts';
import { currentHand, newGame, nextDice, play, seatOf } from '../../shared/rules/game.ts';
import type { Game } from '../../shared/rules/game.ts';
import { hasUsed } from '../../shared/rules/hand.ts';
import { FEWEST_FRIENDS, MODE_FORMATS, MODES, MOST_FRIENDS } from '../../shared/rules/record.ts';
import type { Deed, GameHeader, Mode, Seat } from '../../shared/rules/record.ts';
import { CLASSIC, EVERY_RULE_SET, type Rules } from '../../shared/rules/rules.ts';
import { seededRandom } from '../../shared/seeded-random.ts';
import type { Policy } from '../../shared/strategy/endings.ts';
import { choicesAt, positionOf } from '../../shared/strategy/options.ts';
import { FIRST_PERSON } from '../../shared/household/people.ts';

/** Whatever is left out is drawn from the seed, unless a default is given. */
export interface GameOptions {
  readonly rules?: Rules;
  readonly mode?: Mode;
  readonly format?: Format;
  /** Of a Friends game. */
  readonly seats?: number;
  readonly person?: string;
  readonly mood?: Mood;
  readonly dice?: 'random' | 'given' | 'own';
  /** How people choose: by default, at random. Marge always plays in her mood. */
  readonly policy?: Policy;
  /** The chance that a person asks for help before an action: by default 0.15. */
  readonly help?: number;
  /** The chance of abandoning in place of an action: by default 0. */
  readonly abandon?: number;
  /** When the first action happens. The rest follow a second apart. */
  readonly start?: number;
}

type Random = () => number;

const NAMES = ['Ada', 'Björn', '千代', 'Даша', 'You', 'Marge', 'ليلى', '=1+1'];
const OFFSETS = [-480, 0, 60, 345];
const START = Date.UTC(2025, 0, 1, 12);

function pick<Item>(random: Random, items: readonly Item[]): Item {
  return itemAt(items, Math.floor(random() * items.length));
}

function hex(random: Random, digits: number): string {
  return Array.from({ length: digits }, () => Math.floor(random() * 16).toString(16)).join('');
}

function randomFriends(random: Random, mood: Mood, { seats }: GameOptions): Seat[] {
  const count = seats ?? pick(random, range(FEWEST_FRIENDS, MOST_FRIENDS));
  const friends = NAMES.slice(0, count).map((name): Seat => ({ kind: 'friend', name }));
  if (random() < 0.5) return friends;
  return friends.with(pick(random, range(0, count - 1)), opponentSeat(mood));
}

function randomSeats(random: Random, mode: Mode, options: GameOptions): Seat[] {
  const mood = options.mood ?? pick(random, MARGES_MOODS);
  const owner: Seat = { kind: 'owner', person: options.person ?? FIRST_PERSON };
  if (mode === 'solo') return [owner];
  if (mode === 'match') return [owner, opponentSeat(mood)];
  return randomFriends(random, mood, options);
}

function formatsFor(mode: Mode, { format, rules = CLASSIC }: GameOptions) {
  const any = mode === 'friends' ? EVERY_FORMAT : [MODE_FORMATS[mode]];
  return (format ? [format] : any).filter((each) => takesRules(each, rules));
}

function randomHeader(random: Random, options: GameOptions): GameHeader {
  const modes = MODES.filter((each) => formatsFor(each, options).length > 0);
  const mode = options.mode ?? pick(random, modes);
  const kind = options.dice ?? pick(random, ['random', 'given', 'own'] as const);
  const formats = formatsFor(mode, options);
  const format = formats.length > 1 ? pick(random, formats) : itemAt(formats, 0);
  const ruleSets = EVERY_RULE_SET.filter((rules) => takesRules(format, rules));
  return {
    id: [8, 4, 4, 4, 12].map((digits) => hex(random, digits)).join('-'),
    format,
    rules: options.rules ?? pick(random, ruleSets),
    seats: randomSeats(random, mode, options),
    dice: kind === 'own' ? { kind } : { kind, code: hex(random, kind === 'random' ? 32 : 8) },
  };
}

function realDice(random: Random, count: DiceCount): Dice {
  return count === 1 ? [pick(random, FACES)] : [pick(random, FACES), pick(random, FACES)];
}

function randomDeed(random: Random, game: Game, options: GameOptions): Deed {
  const { policy, help = 0.15, abandon = 0 } = options;
  if (random() < abandon) return { kind: 'abandon' };
  const mayTakeBack = game.header.dice.kind === 'own' && game.hands[0].turns[0];
  if (mayTakeBack && random() < 0.03) return { kind: 'take-back' };
  const hand = currentHand(game);
  const seat = seatOf(game.header, hand);
  const position = positionOf(game, hand);
  const anyChoice = pick(random, choicesAt(position));

  if (seat.kind !== 'opponent' && random() < help) {
    const kind = pick(random, ['hint', 'odds', 'tutor'] as const);
    if (!hasUsed(hand, kind)) return kind === 'tutor' ? { kind, first: anyChoice } : { kind };
  }
  const choice =
    seat.kind === 'opponent'
      ? opponentChooses(seat.mood, position)
      : (policy?.(position) ?? anyChoice);
  if (choice.kind === 'tiles') return { kind: 'shut', tiles: choice.tiles };
  return { kind: 'roll', dice: nextDice(game, choice.count) ?? realDice(random, choice.count) };
}

/** Every state of one game, from before its first action to its end. */
export function randomGameStates(seed: string | number, options: GameOptions = {}): Game[] {
  const random = seededRandom(String(seed));
  const offset = pick(random, OFFSETS);
  let game = newGame(randomHeader(random, options));
  const states = [game];
  while (game.status === 'open') {
    const at = (options.start ?? START) + 1000 * game.actions.length;
    game = unwrap(play(game, { ...randomDeed(random, game, options), at, offset }));
    states.push(game);
  }
  return states;
}

/** A game played to its end. The same seed and options always give the same game. */
export function randomGame(seed: string | number, options: GameOptions = {}): Game {
  return itemAt(randomGameStates(seed, options), -1);
}
