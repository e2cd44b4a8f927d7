// What is heard at the table: sounds, and announcements for screen readers.
import { t } from '../../../../shared/language/translate.ts';
import { facesMarge } from '../../../../shared/opponents/marge.ts';
import { isOver, queriedChoice } from '../../../../shared/rules/hand.ts';
import { NO_TILES } from '../../../../shared/rules/tiles.ts';
import type { Settings } from '../../../../shared/settings.ts';
import { bestChoice } from '../../../../shared/strategy/options.ts';
import type { Services } from '../../../services/index.ts';
import { selectionNews } from '../../../words/box.ts';
import { advice } from '../../../words/coaching/coach.ts';
import { sentences } from '../../../words/formatting/format.ts';
import { hintReason } from '../../../words/coaching/hint.ts';
import {
  handOpening,
  handSoFar,
  rollNews,
  settlement,
  shutNews,
  standingText,
} from '../../../words/table/narration.ts';
import { entryRequest, facesEntered } from '../../../words/table/prompts.ts';
import { takenBackText } from '../../../words/table/real-dice.ts';
import { cuesFor } from './cues.ts';
import { objectionText } from '../prompts.ts';
import { isScored } from '../play/shown.ts';
import { praise, questionSoFar, sumNews } from '../sums/sum-prompts.ts';
import type { TableController, TableEvent } from '../play/table-controller.ts';

function description({ shown, position, selection, duel }: TableController): string {
  const { roll } = position;
  const isSelecting = roll !== null && selection.tiles !== NO_TILES;
  // A rival's score is not told until the player's own is on the slate.
  const soFar = handSoFar(shown.game, shown.index, isScored(shown) ? duel : undefined);
  const standing = standingText(shown.chalked, duel);
  return sentences(
    soFar,
    isSelecting && selectionNews(selection.tiles, roll),
    !soFar.includes(standing) && standing,
  );
}

function words(table: TableController, event: TableEvent, { talk }: Settings): string | undefined {
  const { shown, hand, seat, stage, position, duel } = table;
  const { game, index } = shown;
  const request = stage === 'to-enter' && entryRequest(seat, table.diceAllowed);
  switch (event) {
    case 'arrive':
      return sentences(handSoFar(game, index, duel), request);
    case 'describe':
      return questionSoFar(table) ?? description(table);
    case 'land':
      return rollNews(game, hand);
    case 'fall':
      return sentences(shutNews(game, hand), request);
    case 'chalk':
      return isOver(hand)
        ? sentences(praise(table), settlement(game, index, hand, duel))
        : undefined;
    case 'handover':
      return sentences(handOpening(game, hand), request);
    case 'take-back':
      return sentences(
        shown.takenBack && takenBackText(shown.takenBack),
        handSoFar(game, index, duel),
        request,
      );
    case 'enter':
      return facesEntered(table.entry.faces);
    case 'hint':
      return sentences(
        t('table-hint-news', { advice: advice(bestChoice(position)) }),
        !table.sums.applies &&
          hintReason(position, talk, facesMarge(game.header), queriedChoice(hand)),
      );
    case 'objection':
      return objectionText(table);
    default:
      return undefined;
  }
}

export function comment(services: Services, table: TableController, event: TableEvent): void {
  const { announcer, preferences, sounds } = services;
  const text = sumNews(table, event) ?? words(table, event, preferences.settings);
  if (text) announcer.say(text);
  // At Instant pace an opponent's whole hand would sound at once, unless a person throws the dice.
  const isAutomatic = table.seat.kind === 'opponent' && table.shown.game.header.dice.kind !== 'own';
  if (isAutomatic && preferences.settings.pace === 'instant') return;
  const cues = cuesFor(table, event, preferences.durations);
  if (cues.length > 0) sounds.play(cues);
}
