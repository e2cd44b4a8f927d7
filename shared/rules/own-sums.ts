// Do your own sums: the questions that a roll puts, and what each answer does to them.
import type { Moment } from '../calendar.ts';
import { itemAt } from '../lists.ts';
import { ok, refuse, type Result } from '../result.ts';
import type { Attempt, SumAnswer, SumDeed, TurnSums } from './answers.ts';
import { total } from './dice.ts';
import { isOver, type Hand, type Turn } from './hand.ts';
import { contains, NO_TILES, sum } from './tiles.ts';

/** A first go, and a second. */
const GOES = 2;
const UNTRIED: Attempt = { wrong: [], isCountedOut: false, isRight: false };

export interface SumQuestion extends Attempt {
  readonly about: 'roll' | 'score';
}

/** What is still to be answered about a hand's latest roll. */
export function questionOf({ turns }: Hand): SumQuestion | undefined {
  const { sums, shut } = turns.at(-1) ?? {};
  if (!sums || sums.isWithdrawn || shut !== NO_TILES || sums.score?.isRight) return undefined;
  return sums.score ? { ...sums.score, about: 'score' } : { ...sums.roll, about: 'roll' };
}

/** Undefined if it is no answer to this question. */
function isRight(hand: Hand, { about }: SumQuestion, answer: SumAnswer): boolean | undefined {
  if ((answer.kind === 'score') !== (about === 'score')) return undefined;
  if (answer.kind === 'score') return isOver(hand) && answer.score === hand.score;
  if (answer.kind === 'stuck') return isOver(hand);
  const { open, dice } = itemAt(hand.turns, -1);
  return contains(open, answer.tiles) && sum(answer.tiles) !== total(dice) ? false : undefined;
}

function sumsAfter(hand: Hand, turn: Turn, deed: SumDeed & Moment): TurnSums | undefined {
  const { sums } = turn;
  if (deed.kind === 'own-sums') {
    const asked = { at: deed.at, offset: deed.offset };
    const isFresh = !sums && turn.shut === NO_TILES;
    return isFresh ? { asked, roll: UNTRIED, isWithdrawn: false } : undefined;
  }
  const question = questionOf(hand);
  if (!sums || !question) return undefined;
  if (deed.kind === 'sums-shown') return { ...sums, isWithdrawn: true };

  const { about, ...attempt } = question;
  const withAttempt = (changes: Partial<Attempt>): TurnSums => ({
    ...sums,
    [about]: { ...attempt, ...changes },
  });
  if (deed.kind === 'count-pips')
    return attempt.isCountedOut ? undefined : withAttempt({ isCountedOut: true });
  const verdict = isRight(hand, question, deed);
  // Being stuck leads on to the score.
  if (verdict) return { score: UNTRIED, ...withAttempt({ isRight: true }) };
  if (verdict === undefined || attempt.isCountedOut) return undefined;
  const wrong = [...attempt.wrong, deed];
  return withAttempt({ wrong, isCountedOut: wrong.length === GOES });
}

/** It changes nothing of the hand but its latest turn's `sums`. */
export function answerSum(hand: Hand, deed: SumDeed & Moment): Result<Hand, 'no-such-sum'> {
  const turn = itemAt(hand.turns, -1);
  const sums = sumsAfter(hand, turn, deed);
  if (!sums) return refuse('no-such-sum');
  return ok({ ...hand, turns: hand.turns.with(-1, { ...turn, sums }) });
}
