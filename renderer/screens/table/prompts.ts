// The two lines under the box.
import { hasBegun, seatOf } from '../../../shared/rules/game.ts';
import { isOver } from '../../../shared/rules/hand.ts';
import { hasOwner } from '../../../shared/rules/record.ts';
import { diceChoices, everRollsTwo } from '../../../shared/rules/rules.ts';
import { NO_TILES, sum } from '../../../shared/rules/tiles.ts';
import { selectionText } from '../../words/box.ts';
import { challengeNote } from '../../words/challenge.ts';
import { sentences } from '../../words/format.ts';
import { handEnding, roundEnding } from '../../words/table/narration.ts';
import { OBJECTIONS, PROMPTS } from '../../words/table/prompts.ts';
import { REAL_DICE } from '../../words/table/real-dice.ts';
import { isScored } from './play/shown.ts';
import type { TableController } from './play/table-controller.ts';
import { praise, questionLines, targetLine } from './sums/sum-prompts.ts';

export interface Prompt {
  readonly main: string;
  readonly detail: string;
}

export function objectionText(table: TableController): string | undefined {
  const { objection, position, selection } = table;
  return (
    objection &&
    OBJECTIONS[objection]({
      seat: table.seat,
      rules: position.rules,
      roll: position.roll,
      selectedSum: sum(selection.tiles),
      allowed: table.diceAllowed,
    })
  );
}

/** How the hand stands, or before a challenge's first roll, its terms. */
function standing(table: TableController): string {
  const { shown, position, duel, sums } = table;
  const { game, takenBack } = shown;
  if (takenBack) return REAL_DICE.takenBack(takenBack);
  const challenge = duel?.challenges[0];
  if (challenge && !hasBegun(game)) return challengeNote(challenge, position.rules);
  return sums.hidesScore ? targetLine(table) : PROMPTS.scoreSoFar(position);
}

function rollRequest({ seat, position, diceAllowed }: TableController): string {
  if (diceAllowed.length > 1) return PROMPTS.chooseDice(seat);
  const { rules, open } = position;
  const isCompulsory = everRollsTwo(rules) && !diceChoices(rules, open).includes(2);
  return isCompulsory ? PROMPTS.toRollOne(seat) : PROMPTS.toRoll(seat);
}

/** What a scored hand settled. Among friends, the box is about to change hands, so also to whom. */
function whatWasSettled({ shown: { game, index }, duel }: TableController): string {
  const next = hasOwner(game.header) ? undefined : game.hands[index + 1];
  return sentences(
    roundEnding(game, index, duel),
    next && PROMPTS.upNext(seatOf(game.header, next)),
  );
}

function mainLine(table: TableController): string {
  const { shown, seat, stage, position } = table;
  if (shown.flying) return PROMPTS.throwing(seat);
  if (stage === 'to-enter') return PROMPTS.toEnter(seat, table.diceAllowed);
  if (position.roll === null) return rollRequest(table);
  if (stage === 'to-shut') return PROMPTS.toShut(position.roll);
  return shown.lifted === NO_TILES
    ? PROMPTS.rolled(seat, position.roll)
    : PROMPTS.lifts(seat, shown.lifted);
}

export function promptFor(table: TableController): Prompt {
  const { shown, hand, stage, position, selection, entry } = table;
  if (isOver(hand))
    return {
      main: sentences(praise(table), handEnding(shown.game, hand)),
      detail: isScored(shown) ? whatWasSettled(table) : '',
    };
  const question = questionLines(table);
  if (question) return { main: question[0], detail: question[1] };
  const main = mainLine(table);
  if (stage === 'to-shut' && position.roll !== null)
    return { main, detail: selectionText(selection.tiles, position.roll) };
  return { main, detail: entry.faces.length > 0 ? PROMPTS.entered(entry.faces) : standing(table) };
}
