// How a game is told, on screen and aloud.
import type { Duel } from '../../../shared/duel.ts';
import { refereeOf } from '../../../shared/formats/index.ts';
import { itemAt } from '../../../shared/lists.ts';
import { total } from '../../../shared/rules/dice.ts';
import { closesRound, goalOf, putOutBy, seatOf, type Game } from '../../../shared/rules/game.ts';
import { scoreToBeat } from '../../../shared/rules/goal.ts';
import { isOver, type FinishedHand, type Hand } from '../../../shared/rules/hand.ts';
import { diceChoices } from '../../../shared/rules/rules.ts';
import { NO_TILES } from '../../../shared/rules/tiles.ts';
import { sentences, tileList } from '../format.ts';
import { about } from '../names.ts';
import { scoreWordsFor, type ResultWords } from './scorekeeping.ts';

export function roundName({ header }: Game, { round }: Hand): string {
  const { rounds } = refereeOf(header);
  return rounds === undefined ? `Round ${round}` : `Round ${round} of ${rounds}`;
}

/** Why a hand ended, and its score. */
export function handEnding({ header }: Game, hand: FinishedHand): string {
  const seat = seatOf(header, hand);
  if (hand.open === NO_TILES)
    return about(
      seat,
      'You shut the box, and score 0!',
      (name) => `${name} shuts the box, and scores 0!`,
    );
  const [roll, score] = [total(itemAt(hand.turns, -1).dice), hand.score];
  return about(
    seat,
    `No open tiles make ${roll}. You score ${score}.`,
    (name) => `No open tiles make ${roll}. ${name} scores ${score}.`,
  );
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
    `${roundName(game, hand)}.`,
    about(seatOf(game.header, hand), 'Your turn.', (name) => `${name}’s turn.`),
    target !== undefined && `The score to beat is ${target}.`,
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
  return sentences(ending, `${heading}.`, reason, `${figures}.`);
}

/** For someone who has just come to the table. */
export function handSoFar(game: Game, index: number, duel?: Duel): string {
  const hand = itemAt(game.hands, index);
  if (isOver(hand)) return `${roundName(game, hand)}. ${settlement(game, index, hand, duel)}`;
  return sentences(
    handOpening(game, hand),
    hand.turns.length > 0 && `Open: ${tileList(hand.open)}.`,
    hand.phase === 'to-shut' && `The roll is ${total(hand.dice)}.`,
  );
}

/** The latest roll of a hand. */
export function rollNews({ header }: Game, hand: Hand): string {
  const seat = seatOf(header, hand);
  const { dice } = itemAt(hand.turns, -1);
  const [first, second] = dice;
  return second === undefined
    ? about(seat, `You roll one die: ${first}.`, (name) => `${name} rolls one die: ${first}.`)
    : about(
        seat,
        `You roll ${first} and ${second}: ${total(dice)}.`,
        (name) => `${name} rolls ${first} and ${second}: ${total(dice)}.`,
      );
}

/** The latest Shut of a hand, and what a person has to choose from next. */
export function shutNews({ header }: Game, hand: Hand): string {
  const seat = seatOf(header, hand);
  const shut = tileList(itemAt(hand.turns, -1).shut);
  const hasMoreToDo = hand.phase === 'to-roll' && seat.kind !== 'opponent';
  const choices = diceChoices(header.rules, hand.open);
  return sentences(
    about(seat, `You shut ${shut}.`, (name) => `${name} shuts ${shut}.`),
    hasMoreToDo && `Open: ${tileList(hand.open)}.`,
    hasMoreToDo &&
      choices.includes(1) &&
      (choices.length > 1 ? 'One die or two?' : 'One die only.'),
  );
}
