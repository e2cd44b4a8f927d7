// One seat's play of one box.
import type { Moment } from '../calendar.ts';
import { itemAt, sumOf } from '../lists.ts';
import { ok, refuse, type Result } from '../result.ts';
import type { TurnSums } from './answers.ts';
import type { Choice, Help } from './choice.ts';
import { total, type Dice } from './dice.ts';
import { diceChoices, fullBox, scoreFor, type Rules } from './rules.ts';
import { contains, fits, moves, NO_TILES, sum, without, type Tiles } from './tiles.ts';

export interface Turn {
  /** The tiles open before the roll. */
  readonly open: Tiles;
  readonly dice: Dice;
  /** Empty while the Shut is owed, and when the roll ended the hand. */
  readonly shut: Tiles;
  readonly rollHelp: readonly Help[];
  readonly shutHelp: readonly Help[];
  /** Only if its player was doing their own sums. */
  readonly sums?: TurnSums;
}

interface HandSoFar {
  readonly round: number;
  /** Counted from 1. */
  readonly seat: number;
  readonly open: Tiles;
  readonly turns: readonly Turn[];
  /** The help used on the decision now owed. */
  readonly help: readonly Help[];
}

export type FinishedHand = HandSoFar & {
  readonly phase: 'over';
  readonly score: number;
  readonly ended: Moment;
};
export type Hand =
  | (HandSoFar & { readonly phase: 'to-roll' })
  | (HandSoFar & { readonly phase: 'to-shut'; readonly dice: Dice })
  | FinishedHand;

export type HandRefusal =
  | 'roll-first'
  | 'shut-first'
  | 'two-dice-only'
  | 'one-die-only'
  | 'already-shut'
  | 'wrong-sum'
  | 'help-repeated';

const NO_HELP: readonly Help[] = [];

export function newHand(rules: Rules, round: number, seat: number): Hand {
  return { phase: 'to-roll', round, seat, open: fullBox(rules), turns: [], help: NO_HELP };
}

export function isOver(hand: Hand): hand is FinishedHand {
  return hand.phase === 'over';
}

/** Why a choice is not open to this hand now, if it is not. */
function refusalOf(rules: Rules, hand: Hand, choice: Choice): HandRefusal | undefined {
  if (choice.kind === 'dice') {
    if (hand.phase !== 'to-roll') return 'shut-first';
    if (diceChoices(rules, hand.open).includes(choice.count)) return undefined;
    return choice.count === 1 ? 'two-dice-only' : 'one-die-only';
  }
  if (hand.phase !== 'to-shut') return 'roll-first';
  if (!contains(hand.open, choice.tiles)) return 'already-shut';
  return sum(choice.tiles) === total(hand.dice) ? undefined : 'wrong-sum';
}

export function roll(rules: Rules, hand: Hand, dice: Dice, now: Moment): Result<Hand, HandRefusal> {
  const refusal = refusalOf(rules, hand, { kind: 'dice', count: dice.length });
  if (refusal) return refuse(refusal);
  const { round, seat, open } = hand;
  const turns = [
    ...hand.turns,
    { open, dice, shut: NO_TILES, rollHelp: hand.help, shutHelp: NO_HELP },
  ];
  if (fits(open, total(dice)))
    return ok({ phase: 'to-shut', round, seat, open, turns, help: NO_HELP, dice });
  const score = scoreFor(rules, open);
  return ok({ phase: 'over', round, seat, open, turns, help: NO_HELP, score, ended: now });
}

export function shut(
  rules: Rules,
  hand: Hand,
  chosen: Tiles,
  now: Moment,
): Result<Hand, HandRefusal> {
  const refusal = refusalOf(rules, hand, { kind: 'tiles', tiles: chosen });
  if (refusal) return refuse(refusal);
  const { round, seat } = hand;
  const open = without(hand.open, chosen);
  const turns = hand.turns.with(-1, {
    ...itemAt(hand.turns, -1),
    shut: chosen,
    shutHelp: hand.help,
  });
  if (open !== NO_TILES) return ok({ phase: 'to-roll', round, seat, open, turns, help: NO_HELP });
  return ok({ phase: 'over', round, seat, open, turns, help: NO_HELP, score: 0, ended: now });
}

/** The hand as it was before its latest roll. Whatever was shut with that roll stands again. */
export function beforeLatestRoll({ round, seat, turns }: Hand): Hand {
  const { open, rollHelp } = itemAt(turns, -1);
  return { phase: 'to-roll', round, seat, open, turns: turns.slice(0, -1), help: rollHelp };
}

export function hasUsed(hand: Hand, kind: Help['kind']): boolean {
  return hand.help.some((used) => used.kind === kind);
}

/** The choice that the tutor has queried at the decision now owed. */
export function queriedChoice(hand: Hand): Choice | undefined {
  return hand.help.find((used) => used.kind === 'tutor')?.first;
}

export function useHelp(rules: Rules, hand: Hand, help: Help): Result<Hand, HandRefusal> {
  if (hasUsed(hand, help.kind)) return refuse('help-repeated');
  const refusal = help.kind === 'tutor' ? refusalOf(rules, hand, help.first) : undefined;
  return refusal ? refuse(refusal) : ok({ ...hand, help: [...hand.help, help] });
}

function hasChoice(rules: Rules, open: Tiles, dice?: Dice): boolean {
  return (dice ? moves(open, total(dice)) : diceChoices(rules, open)).length > 1;
}

/** Whether the decision now owed has more than one answer. */
export function offersChoice(rules: Rules, hand: Hand): boolean {
  if (isOver(hand)) return false;
  return hasChoice(rules, hand.open, hand.phase === 'to-shut' ? hand.dice : undefined);
}

export function helpedChoices(rules: Rules, hand: Hand): number {
  const made = sumOf(
    hand.turns,
    ({ open, dice, rollHelp, shutHelp }) =>
      Number(rollHelp.length > 0 && hasChoice(rules, open)) +
      Number(shutHelp.length > 0 && hasChoice(rules, open, dice)),
  );
  return made + Number(hand.help.length > 0 && offersChoice(rules, hand));
}
