// How a game is told, on screen and aloud.
import type { Duel } from '../../../shared/duels/duel.ts';
import { refereeOf } from '../../../shared/formats/index.ts';
import { t } from '../../../shared/language/translate.ts';
import { itemAt } from '../../../shared/lists.ts';
import { total } from '../../../shared/rules/dice.ts';
import { closesRound, goalOf, putOutBy, seatOf, type Game } from '../../../shared/rules/game.ts';
import { scoreToBeat } from '../../../shared/rules/goal.ts';
import { isOver, type FinishedHand, type Hand } from '../../../shared/rules/hand.ts';
import { diceChoices } from '../../../shared/rules/rules.ts';
import { NO_TILES } from '../../../shared/rules/tiles.ts';
import { slateScore } from '../formatting/slate-score.ts';
import { listed, spoken } from '../box.ts';
import { sentences, tileList } from '../formatting/format.ts';
import { who } from '../names.ts';
import { scoreWordsFor, type ResultWords } from './scorekeeping.ts';

export function roundName({ header }: Game, { round }: Hand): string {
  const { rounds } = refereeOf(header);
  return rounds === undefined
    ? t('narration-round', { round })
    : t('narration-round-of', { round, rounds });
}

/** Why a hand ended, and its score. */
export function handEnding({ header }: Game, hand: FinishedHand): string {
  const seat = seatOf(header, hand);
  if (hand.open === NO_TILES) return t('narration-box-shut', who(seat));
  const roll = total(itemAt(hand.turns, -1).dice);
  return t('narration-stuck', { ...who(seat), roll, score: slateScore(hand.score) });
}

function endsGame({ status, hands }: Game, index: number): boolean {
  return status === 'finished' && index === hands.length - 1;
}

/** Whether a hand's round has been won or tied, or has put somebody out. */
function hasOutcome(game: Game, { round, seat }: Hand): boolean {
  const outcome = refereeOf(game.header).outcomeOf(game.hands, round, seat);
  return outcome !== undefined || putOutBy(game, round).length > 0;
}

/** What the finished hand at `index` settled of its round, unless the result says it all. */
export function roundEnding(game: Game, index: number, duel?: Duel): string | undefined {
  const hand = itemAt(game.hands, index);
  const isContest = duel !== undefined || hasOutcome(game, hand);
  const isNews = closesRound(game, index) && (isContest || !endsGame(game, index));
  return isNews ? scoreWordsFor(game, duel).roundEnding(game, hand.round) : undefined;
}

export function resultOf(game: Game, duel?: Duel): ResultWords {
  return scoreWordsFor(game, duel).result(game);
}

export function standingText(game: Game, duel?: Duel): string {
  return scoreWordsFor(game, duel).standing(game);
}

export function handOpening(game: Game, hand: Hand): string {
  const target = scoreToBeat(goalOf(game, hand));
  return sentences(
    spoken(roundName(game, hand)),
    t('narration-turn', who(seatOf(game.header, hand))),
    target !== undefined && t('prompt-score-to-beat', { score: slateScore(target) }),
  );
}

/** How the hand at `index` ended, and all that it settled. */
export function settlement(game: Game, index: number, hand: FinishedHand, duel?: Duel): string {
  const ending = sentences(handEnding(game, hand), roundEnding(game, index, duel));
  if (!endsGame(game, index))
    return sentences(
      ending,
      closesRound(game, index) && hasOutcome(game, hand) && standingText(game),
    );
  const { heading, figures, reason } = resultOf(game, duel);
  return sentences(ending, spoken(heading), reason, spoken(figures));
}

/** For someone who has just come to the table. */
export function handSoFar(game: Game, index: number, duel?: Duel): string {
  const hand = itemAt(game.hands, index);
  if (isOver(hand))
    return sentences(spoken(roundName(game, hand)), settlement(game, index, hand, duel));
  return sentences(
    handOpening(game, hand),
    hand.turns.length > 0 && t('narration-open', listed(hand.open)),
    hand.phase === 'to-shut' && t('narration-roll-is', { roll: total(hand.dice) }),
  );
}

/** The latest roll of a hand. */
export function rollNews({ header }: Game, hand: Hand): string {
  const seat = seatOf(header, hand);
  const { dice } = itemAt(hand.turns, -1);
  const [first, second] = dice;
  return second === undefined
    ? t('narration-roll-one', { ...who(seat), face: first })
    : t('narration-roll-two', { ...who(seat), first, second, roll: total(dice) });
}

/** The latest Shut of a hand, and what a person has to choose from next. */
export function shutNews({ header }: Game, hand: Hand): string {
  const seat = seatOf(header, hand);
  const tiles = tileList(itemAt(hand.turns, -1).shut);
  const hasMoreToDo = hand.phase === 'to-roll' && seat.kind !== 'opponent';
  const choices = diceChoices(header.rules, hand.open);
  return sentences(
    t('narration-shut', { ...who(seat), tiles }),
    hasMoreToDo && t('narration-open', listed(hand.open)),
    hasMoreToDo &&
      choices.includes(1) &&
      t(choices.length > 1 ? 'narration-one-die-or-two' : 'narration-one-die-only'),
  );
}
