import { currentHand, type Game } from '../rules/game.ts';
import { isOver } from '../rules/hand.ts';
import { OWNER_SEAT } from '../rules/record.ts';
import { MATS, type Mat, type MatId } from './mats.ts';

const BY_SHUT_BOXES: readonly Mat['feat'][] = ['low', 'twelve', 'shut', 'boxes'];
const BY_WINNING: readonly Mat['feat'][] = [
  'taken',
  'sweep',
  'back',
  'clinch',
  'mood',
  'run',
  'sharp',
];

/** The rounds that did it, in the game that earned a mat. None, if it took the whole game. */
export function earningRounds(id: MatId, game: Game): number[] {
  const { feat } = MATS[id];
  if (BY_WINNING.includes(feat)) return [currentHand(game).round];
  if (!BY_SHUT_BOXES.includes(feat)) return [];
  return game.hands
    .filter((hand) => hand.seat === OWNER_SEAT && isOver(hand) && hand.score === 0)
    .map(({ round }) => round);
}
