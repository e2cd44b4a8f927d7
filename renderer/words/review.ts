// The words of a game's review.
import { itemAt } from '../../shared/lists.ts';
import { opponentIn } from '../../shared/opponents/index.ts';
import type { Opponent } from '../../shared/opponents/opponent.ts';
import { total, type Dice } from '../../shared/rules/dice.ts';
import {
  scoreToBeat,
  seatsToCome,
  TOLERANCE,
  unitOf,
  type Goal,
  type Unit,
} from '../../shared/rules/goal.ts';
import type { Choice, Help, Seat } from '../../shared/rules/record.ts';
import type { Tiles } from '../../shared/rules/tiles.ts';
import type { Accuracy, Decision } from '../../shared/strategy/analysis.ts';
import type { Fortune } from '../../shared/strategy/fortune.ts';
import { amountText, prospects } from './coach.ts';
import { allOf, number, plural, tileList } from './format.ts';
import { about, choiceName, seatName } from './names.ts';

/** Whose game is told, against whom, and in what. */
interface Side {
  readonly player: Seat;
  readonly rival: Seat | undefined;
  readonly unit: Unit;
}

function pronouns(seat: Seat): { readonly them: string; readonly their: string } {
  return seat.kind === 'opponent' ? opponentIn(seat.mood).words : { them: 'them', their: 'their' };
}

export function takenBackText(rolls: number): string {
  return plural(
    rolls,
    'One roll of this game was taken back, and is left out.',
    '# rolls of this game were taken back, and are left out.',
  );
}

export const REVIEW = {
  title: 'Review',
  player: 'Player',
  nothingToWeigh: 'No round was finished, so there is nothing to weigh.',
  nothingOf: (player: Seat): string =>
    `${seatName(player)} played no box to its end, so there is nothing to weigh.`,
  accuracy({ graded, best }: Accuracy): string {
    if (graded === 0) return 'There was no unaided choice to grade.';
    if (graded === 1)
      return best === 1
        ? 'Only one choice mattered, and it was the best.'
        : 'Only one choice mattered, and there was a better one.';
    if (best === graded) return `All ${graded} choices that mattered were the best.`;
    return best === 0
      ? `There was a better move in each of the ${graded} choices that mattered.`
      : `The best move was found in ${best} of the ${graded} choices that mattered.`;
  },
  par: (par: number, scored: number): string =>
    `With the same dice, Marge would have scored ${par} to your ${scored}.`,
  rivalsCost: (rival: Seat, rounds: number): string =>
    `${seatName(rival)}’s own choices cost ${pronouns(rival).them} ${gameAmount(rounds, 'share')}.`,
};

export const GRAPH = {
  heading: ({ player, unit }: Side): string =>
    unit === 'points'
      ? 'Where the total was heading'
      : about(player, 'Your chance in each round', (name) => `${name}’s chance in each round`),
  name: ({ player, unit }: Side): string =>
    unit === 'points'
      ? 'The total that the game was heading for, roll by roll'
      : about(
          player,
          'Your chance to take each round, roll by roll',
          (name) => `${name}’s chance to take each round, roll by roll`,
        ),
  axis: 'Round',
  note: 'Up is better. The line is the dice; each dot is a costly choice.',
  noteWithRival: (player: Seat, rival: Seat): string =>
    about(
      player,
      `Up is better. The line is the dice. A dot is a costly choice of yours, and a ring is one of ${seatName(rival)}’s.`,
      (name) =>
        `Up is better. The line is the dice. A dot is a costly choice of ${name}’s, and a ring is one of ${seatName(rival)}’s.`,
    ),
  limit: (total: number): string => `The dashes are at ${total}, which is out.`,
};

export const COSTLIEST = {
  heading: 'Costliest decisions',
  none: 'None. Every choice was as good as it could be.',
  decision: (round: number, made: Choice, best: Choice): string =>
    `Round ${round}: ${choiceName(made)}, not ${choiceName(best)}`,
  cost: (cost: number, unit: Unit): string => `It cost ${amountText(cost, unit)}.`,
  costWithHelp: (cost: number, unit: Unit): string =>
    `It cost ${amountText(cost, unit)}. Help was showing, so accuracy leaves it out.`,
  putRight: (cost: number, unit: Unit): string => `The tutor saved you ${amountText(cost, unit)}.`,
  more: (count: number): string => `${count} more`,
};

export const TURNS = {
  name: 'Turn by turn',
  previous: 'Previous roll',
  next: 'Next roll',
  keys: 'The arrow keys step through the rolls; with Shift, through the rounds.',
  heading: (round: number, roll: number): string => `Round ${round}, roll ${roll}`,
  arrival: (round: number, roll: number): string => `Round ${round}, roll ${roll}.`,
  roll: (seat: Seat, dice: Dice): string =>
    dice.length === 1
      ? about(
          seat,
          `You roll ${dice[0]} on one die.`,
          (name) => `${name} rolls ${dice[0]} on one die.`,
        )
      : about(
          seat,
          `You roll ${allOf(dice)}: ${total(dice)}.`,
          (name) => `${name} rolls ${allOf(dice)}: ${total(dice)}.`,
        ),
  stuck: (score: number): string => `Nothing fits. That scores ${score}.`,
  /** What a hand in a contest was up against. */
  aim(goal: Goal): string | undefined {
    const [target, later] = [scoreToBeat(goal), seatsToCome(goal)];
    if (later === 0) return target === undefined ? undefined : `The score to beat is ${target}.`;
    return target === undefined
      ? `First to play, with ${later} to follow.`
      : `The score to beat is ${target}, with ${later} still to play.`;
  },
  luck(luck: number, unit: Unit): string {
    if (Math.abs(luck) < TOLERANCE) return 'Luck made no difference.';
    const amount = amountText(Math.abs(luck), unit);
    return luck > 0 ? `Good luck, worth ${amount}.` : `Bad luck, worth ${amount}.`;
  },
  shut: (tiles: Tiles): string => `Shut: ${tileList(tiles)}.`,
  help(help: Help): string {
    if (help.kind === 'tutor') return `The tutor queried ${choiceName(help.first)}.`;
    return help.kind === 'hint' ? 'A hint was showing.' : 'The odds were showing.';
  },
};

function opponentsAim({ name, words: { they } }: Opponent, goal: Goal): string {
  const target = scoreToBeat(goal);
  if (unitOf(goal) === 'points') return `${name}’s reason: ${they} wants the lowest score.`;
  if (target === undefined)
    return `${name}’s reason: ${they} leads, so ${they} wants the score that is hardest to beat.`;
  if (target === 0) return `${name}’s reason: only a shut box can tie.`;
  return seatsToCome(goal) > 0
    ? `${name}’s reason: ${they} has to get under ${target}, and then not be beaten.`
    : `${name}’s reason: ${they} only has to get under ${target}.`;
}

export function opponentsReason(opponent: Opponent, { position, made, options }: Decision): string {
  const { name, words } = opponent;
  if (made.cost > 0)
    return `${name} went by habit here, and it cost ${words.them} ${amountText(made.cost, unitOf(position.goal))}.`;
  if (made !== itemAt(options, 0)) return `${name}’s reason: nothing else is better.`;
  return [opponentsAim(opponent, position.goal), prospects(position, made, words.them)].join(' ');
}

/** Each with the share at which the next takes over. */
const PARTS_OF_A_ROUND = [
  [0.08, 'less than a tenth of a round'],
  [0.15, 'about a tenth of a round'],
  [0.225, 'about a fifth of a round'],
  [0.29, 'about a quarter of a round'],
  [0.42, 'about a third of a round'],
  [0.58, 'about half a round'],
  [0.71, 'about two thirds of a round'],
  [0.87, 'about three quarters of a round'],
  [1.05, 'about a whole round'],
] as const;

/** A whole game's luck or cost, which is never rounded to nothing. */
function gameAmount(size: number, unit: Unit): string {
  if (unit === 'points') return size < 0.05 ? 'under 0.1 points' : `${number(size, 1)} points`;
  return PARTS_OF_A_ROUND.find(([limit]) => size < limit)?.[1] ?? `${number(size, 1)} rounds`;
}

interface Balance extends Side {
  /** The seat's luck, less its rival's if it has one. Plus is lucky. */
  readonly fortune: number;
  readonly cost: number;
}

/** The plain words that open a review. */
export function plainVerdict(fortune: Fortune, isWellPlayed: boolean): string {
  return {
    kind: isWellPlayed ? 'Kind dice, and well played.' : 'Kind dice, but some costly choices.',
    even: isWellPlayed
      ? 'Ordinary dice, and well played.'
      : 'Ordinary dice, and some costly choices.',
    unkind: isWellPlayed
      ? 'Unkind dice, but well played.'
      : 'Unkind dice, and some costly choices.',
  }[fortune];
}

/** The same in figures. */
export function verdict({ player, rival, unit, fortune, cost }: Balance): string {
  const luck = gameAmount(Math.abs(fortune), unit);
  const lost = cost === 0 ? 'nothing' : gameAmount(cost, unit);
  const [name, whose] =
    player.kind === 'owner' ? ['you', 'your'] : [seatName(player), pronouns(player).their];
  if (fortune < 0 && rival) {
    const owner = about(player, whose, () => `${name}’s`);
    return `The dice favoured ${seatName(rival)} by ${luck}, and ${owner} choices cost ${lost}.`;
  }
  if (fortune < 0) return `The dice cost ${name} ${luck}, and ${whose} choices cost ${lost}.`;
  return unit === 'share'
    ? `The dice favoured ${name} by ${luck}, and ${whose} choices cost ${lost}.`
    : `The dice saved ${name} ${luck}, and ${whose} choices cost ${lost}.`;
}
