import { t } from '../../../shared/language/translate.ts';
import { seatOf } from '../../../shared/rules/game.ts';
import { hasUsed, isOver } from '../../../shared/rules/hand.ts';
import { hasOwner } from '../../../shared/rules/record.ts';
import { everRollsTwo } from '../../../shared/rules/rules.ts';
import { NO_TILES, union } from '../../../shared/rules/tiles.ts';
import { bestChoice } from '../../../shared/strategy/options.ts';
import type { BoxView, ShownRoll } from '../../components/box/view.ts';
import { clothOf } from '../../components/box/cloths.ts';
import { outOfPlay, tilesOf } from '../../components/box/views.ts';
import { boxName, who } from '../../words/names.ts';
import { handOf, indexOfDice, type Shown } from './play/shown.ts';
import type { TableController } from './play/table-controller.ts';

/** Before a game's first roll. */
const SET_OUT: ShownRoll = { key: 'set out', faces: [6, 6], state: 'waiting' };

function shownRoll({ shown, hand, stage, entry, beatLength }: TableController): ShownRoll {
  const { game, index, flying, thrown } = shown;
  // Entered faces take the key of the roll that they will be, so confirming does not move them.
  const key = (roll: number): string => `${game.header.id}:${index}:${roll}`;
  const next = key(hand.turns.length + 1);
  if (flying) return { key: next, faces: flying, state: 'flying', thrown, flight: beatLength };
  if (stage === 'to-enter') return { key: next, faces: entry.faces, state: 'loose' };
  const turn = game.hands[indexOfDice(game, index)]?.turns.at(-1);
  if (!turn) return everRollsTwo(game.header.rules) ? SET_OUT : { ...SET_OUT, faces: [6] };
  const lying = { key: key(hand.turns.length), faces: turn.dice, thrown };
  if (hand.turns.length === 0) return { ...lying, state: 'waiting' };
  return { ...lying, state: turn.shut !== NO_TILES ? 'spent' : isOver(hand) ? 'stuck' : 'live' };
}

/** Among friends: who is playing, and once their score is chalked, who is next. */
function signOf(shown: Shown): BoxView['sign'] {
  const { header, hands } = shown.chalked;
  if (hasOwner(header)) return undefined;
  const next = hands[shown.index + 1];
  const { seat } = next ?? handOf(shown);
  const player = who(seatOf(header, { seat }));
  return { text: next ? t('slate-next-up', player) : player.name, cloth: clothOf(header, seat) };
}

export function boxViewOf(table: TableController, marksOutOfPlay: boolean): BoxView {
  const { shown, hand, seat, selection, position, stage, sums } = table;
  const showsIdle = marksOutOfPlay && stage === 'to-shut' && !sums.hidesRoll;
  return {
    count: position.rules.tiles,
    open: hand.open,
    selected: union([selection.tiles, shown.lifted]),
    idle: showsIdle && position.roll !== null ? outOfPlay(hand.open, position.roll) : NO_TILES,
    marked: hasUsed(hand, 'hint') ? tilesOf(bestChoice(position)) : NO_TILES,
    fallen: hand.turns.at(-1)?.shut ?? NO_TILES,
    roll: shownRoll(table),
    hidesTotal: sums.hidesRoll,
    offersOneDie: stage === 'to-roll' && table.diceAllowed.includes(1),
    // At a result the lid is lifted again, on the roll that ended the game.
    isClosed: shown.isClosed && !shown.hasResult,
    cloth: clothOf(shown.game.header, hand.seat),
    ...(!shown.hasResult && { plate: boxName(seat), sign: signOf(shown) }),
  };
}
