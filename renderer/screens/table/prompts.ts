// The two lines under the box.
import { t } from '../../../shared/language/translate.ts';
import { hasBegun, seatOf } from '../../../shared/rules/game.ts';
import { isOver } from '../../../shared/rules/hand.ts';
import { hasOwner } from '../../../shared/rules/record.ts';
import { diceChoices, everRollsTwo } from '../../../shared/rules/rules.ts';
import { NO_TILES, sum } from '../../../shared/rules/tiles.ts';
import { selectionText } from '../../words/box.ts';
import { challengeNote } from '../../words/starting/challenge.ts';
import { sentences, tileList } from '../../words/formatting/format.ts';
import { who } from '../../words/names.ts';
import { handEnding, roundEnding } from '../../words/table/narration.ts';
import {
  entryRequest,
  facesEntered,
  objectionWords,
  scoreSoFar,
} from '../../words/table/prompts.ts';
import { takenBackText } from '../../words/table/real-dice.ts';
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
    objectionWords(objection, {
      seat: table.seat,
      rules: position.rules,
      roll: position.roll,
      selected: sum(selection.tiles),
      allowed: table.diceAllowed,
    })
  );
}

/** How the hand stands, or before a challenge's first roll, its terms. */
function standing(table: TableController): string {
  const { shown, position, duel, sums } = table;
  const { game, takenBack } = shown;
  if (takenBack) return takenBackText(takenBack);
  const challenge = duel?.challenges[0];
  if (challenge && !hasBegun(game)) return challengeNote(challenge, position.rules);
  return sums.hidesScore ? targetLine(table) : scoreSoFar(position);
}

function rollRequest({ seat, position, diceAllowed }: TableController): string {
  if (diceAllowed.length > 1) return t('prompt-choose-dice', who(seat));
  const { rules, open } = position;
  const isCompulsory = everRollsTwo(rules) && !diceChoices(rules, open).includes(2);
  return t(isCompulsory ? 'prompt-to-roll-one' : 'prompt-to-roll', who(seat));
}

/** What a scored hand settled. Among friends, the box is about to change hands, so also to whom. */
function whatWasSettled({ shown: { game, index }, duel }: TableController): string {
  const next = hasOwner(game.header) ? undefined : game.hands[index + 1];
  return sentences(
    roundEnding(game, index, duel),
    next && t('prompt-up-next', who(seatOf(game.header, next))),
  );
}

function mainLine(table: TableController): string {
  const { shown, seat, stage, position } = table;
  if (shown.flying) return t('prompt-throwing', who(seat));
  if (stage === 'to-enter') return entryRequest(seat, table.diceAllowed);
  if (position.roll === null) return rollRequest(table);
  if (stage === 'to-shut') return t('prompt-to-shut', { roll: position.roll });
  return shown.lifted === NO_TILES
    ? t('prompt-rolled', { ...who(seat), roll: position.roll })
    : t('prompt-lifts', { ...who(seat), tiles: tileList(shown.lifted) });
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
  return { main, detail: entry.faces.length > 0 ? facesEntered(entry.faces) : standing(table) };
}
