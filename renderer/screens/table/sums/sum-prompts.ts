// What is shown and said in place of the lines that would do the player's sums for them.
import { t } from '../../../../shared/language/translate.ts';
import { itemAt } from '../../../../shared/lists.ts';
import type { Dice } from '../../../../shared/rules/dice.ts';
import { scoreToBeat } from '../../../../shared/rules/goal.ts';
import { isOver } from '../../../../shared/rules/hand.ts';
import { NO_TILES } from '../../../../shared/rules/tiles.ts';
import { slateScore } from '../../../words/formatting/slate-score.ts';
import { listed } from '../../../words/box.ts';
import { sentences } from '../../../words/formatting/format.ts';
import { handOpening } from '../../../words/table/narration.ts';
import { SUMS } from '../../../words/table/own-sums.ts';
import type { TableController, TableEvent } from '../play/table-controller.ts';

function diceOf({ hand }: TableController): Dice {
  return itemAt(hand.turns, -1).dice;
}

export function secondGo({ sums }: TableController): string | undefined {
  const wrong = sums.question?.wrong.at(-1);
  return wrong && sentences(SUMS.whatWasWrong(wrong), t('own-sums-second-go'));
}

/** The two lines under the box, while a question is open. */
export function questionLines(table: TableController): [main: string, detail: string] | undefined {
  const { stage, sums, selection } = table;
  if (stage === 'to-score') return [t('own-sums-rightly-stuck'), t('own-sums-to-score')];
  if (stage !== 'to-shut' || !sums.hidesRoll) return undefined;
  const wrong = sums.question?.wrong.at(-1);
  const main = wrong ? t('own-sums-second-go') : t('own-sums-to-shut');
  if (selection.tiles !== NO_TILES) return [main, SUMS.picked(selection.tiles)];
  return [main, wrong ? SUMS.whatWasWrong(wrong) : t('own-sums-or-stuck')];
}

/** All that may be said of how the hand stands. */
export function targetLine({ position }: TableController): string {
  const target = scoreToBeat(position.goal);
  return target === undefined ? '' : t('prompt-score-to-beat', { score: slateScore(target) });
}

/** For someone who comes to the table in mid-question, or asks to hear it. */
export function questionSoFar(table: TableController): string | undefined {
  const lines = questionLines(table);
  const { shown, hand } = table;
  return (
    lines &&
    sentences(
      handOpening(shown.game, hand),
      t('narration-open', listed(hand.open)),
      SUMS.rolled(diceOf(table)),
      ...lines,
    )
  );
}

/** A dialog is read out as it opens, so nothing is said for it here. */
export function sumNews(table: TableController, event: TableEvent): string | undefined {
  if (event === 'second-go') return secondGo(table);
  if (event === 'not-a-score') return t('own-score-not-a-score');
  if (event === 'arrive') return questionSoFar(table);
  return event === 'land' && table.sums.hidesRoll ? SUMS.rolled(diceOf(table)) : undefined;
}

/** For a hand whose score the player has just got right by themselves. */
export function praise({ hand }: TableController): string | undefined {
  const score = isOver(hand) ? hand.turns.at(-1)?.sums?.score : undefined;
  return score?.isRight && !score.isCountedOut ? t('own-sums-right') : undefined;
}
