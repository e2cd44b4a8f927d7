// Which of a review's sentences fit the game.
import { t } from '../../../shared/language/translate.ts';
import { itemAt } from '../../../shared/lists.ts';
import type { ListedOpponent } from '../../../shared/opponents/index.ts';
import { total, type Dice } from '../../../shared/rules/dice.ts';
import {
  scoreToBeat,
  seatsToCome,
  TOLERANCE,
  unitOf,
  type Goal,
  type Unit,
} from '../../../shared/rules/goal.ts';
import type { Help, Seat } from '../../../shared/rules/record.ts';
import type { Accuracy, Decision } from '../../../shared/strategy/analysis.ts';
import { slateScore } from '../formatting/slate-score.ts';
import { gamePoints, gameRounds, roundAmount } from './amounts.ts';
import { chosen, goalText, prospects } from './coach.ts';
import { sentences } from '../formatting/format.ts';
import { seatName, who } from '../names.ts';
import { whoIs } from '../opponents.ts';

/** Whose game is told, against whom, and in what. */
interface Side {
  readonly player: Seat;
  readonly rival: Seat | undefined;
  readonly unit: Unit;
}

export function takenBackText(rolls: number): string {
  return t('review-taken-back', { rolls });
}

export function accuracyText({ graded, best }: Accuracy): string {
  if (graded === 0) return t('review-none-graded');
  if (best === graded) return t('review-all-best', { graded });
  return best === 0 ? t('review-none-best', { graded }) : t('review-some-best', { best, graded });
}

export function rivalsCost(rival: Seat, rounds: number): string {
  return t('amount-rivals-choices-cost', { ...who(rival), ...gameRounds(rounds) });
}

export const GRAPH = {
  heading: ({ player, unit }: Side): string => t(`review-graph-${unit}`, who(player)),
  name: ({ player, unit }: Side): string => t(`review-graph-${unit}-said`, who(player)),
  noteWithRival: (player: Seat, rival: Seat): string =>
    t('review-graph-note-with-rival', { ...who(player), rival: seatName(rival) }),
};

export const TURNS = {
  roll(seat: Seat, dice: Dice): string {
    const [first, second] = dice;
    const roll = { ...who(seat), total: total(dice) };
    return second === undefined
      ? t('review-rolls-one-die', roll)
      : t('review-rolls-two-dice', { ...roll, first, second });
  },
  /** What a hand in a contest was up against. */
  aim(goal: Goal): string | undefined {
    const [target, later] = [scoreToBeat(goal), seatsToCome(goal)];
    if (later === 0) return target === undefined ? undefined : goalText(goal);
    return target === undefined
      ? t('review-aim-lead', { later })
      : t('review-aim-between', { target: slateScore(target), later });
  },
  luck(luck: number, unit: Unit): string {
    if (Math.abs(luck) < TOLERANCE) return t('review-no-luck');
    return t(luck > 0 ? 'amount-good-luck' : 'amount-bad-luck', roundAmount(Math.abs(luck), unit));
  },
  help: (help: Help): string =>
    help.kind === 'tutor'
      ? t('review-tutor-queried', chosen(help.first))
      : t(`review-help-${help.kind}`),
};

function opponentsAim(chooser: { name: string; who: 'she' | 'he' }, goal: Goal): string {
  const target = scoreToBeat(goal);
  if (unitOf(goal) === 'points') return t('review-reason-lowest', chooser);
  if (target === undefined) return t('review-reason-leads', chooser);
  if (target === 0) return t('review-reason-tie', chooser);
  const id = seatsToCome(goal) > 0 ? 'review-reason-between' : 'review-reason-last';
  return t(id, { ...chooser, target: slateScore(target) });
}

export function opponentsReason(
  opponent: ListedOpponent,
  { position, made, options }: Decision,
): string {
  const chooser = whoIs(opponent);
  if (made.cost > 0) {
    const cost = roundAmount(made.cost, unitOf(position.goal));
    return sentences(t('review-reason-habit', chooser), t('amount-cost', cost));
  }
  if (made !== itemAt(options, 0)) return t('review-reason-as-good', chooser);
  return sentences(opponentsAim(chooser, position.goal), prospects(position, made, chooser.who));
}

interface Balance extends Side {
  /** The seat's luck, less its rival's if it has one. Plus is lucky. */
  readonly fortune: number;
  readonly cost: number;
}

function gameAmount(size: number, unit: Unit): ReturnType<typeof gamePoints | typeof gameRounds> {
  return unit === 'points' ? gamePoints(size) : gameRounds(size);
}

function diceVerdict({ player, rival, unit, fortune }: Balance): string {
  if (fortune < 0)
    return rival
      ? t('amount-dice-favoured', { ...who(rival), ...gameRounds(-fortune) })
      : t('amount-dice-cost', { ...who(player), ...gameAmount(-fortune, unit) });
  return unit === 'share'
    ? t('amount-dice-favoured', { ...who(player), ...gameRounds(fortune) })
    : t('amount-dice-saved', { ...who(player), ...gamePoints(fortune) });
}

/** What the dice did, and what the choices cost, in figures. */
export function verdict(balance: Balance): string {
  const { player, unit, cost } = balance;
  return sentences(
    diceVerdict(balance),
    cost === 0
      ? t('amount-choices-cost-nothing', who(player))
      : t('amount-choices-cost', { ...who(player), ...gameAmount(cost, unit) }),
  );
}
