// A move, as the steps in which it is shown. They are planned from the game before and after it.
import { itemAt } from '../../../../shared/lists.ts';
import { seatOf, type Game } from '../../../../shared/rules/game.ts';
import { isOver } from '../../../../shared/rules/hand.ts';
import { listTiles, NO_TILES } from '../../../../shared/rules/tiles.ts';
import { naturalLength } from '../../../services/dice/throws.ts';
import {
  FALL_STAGGER,
  PICK_UP,
  USUAL_THROW_MS,
  type Duration,
} from '../../../services/play/pace.ts';
import { atRest, handOf, type Shown } from './shown.ts';
import { latestThrow } from './throwing.ts';

export interface Beat {
  readonly kind:
    | 'throw'
    | 'land'
    | 'lift'
    | 'fall'
    | 'lid'
    | 'chalk'
    | 'remark'
    | 'handover'
    | 'take-back'
    | 'result';
  /** What it changes on the table, as it begins. */
  readonly shows?: Partial<Shown>;
  /** How long it is until the next may begin, and how many times over. */
  readonly lasts?: Duration;
  readonly stretch?: number;
}

function rollBeats({ index }: Shown, game: Game): Beat[] {
  const hand = itemAt(game.hands, index);
  const thrown = latestThrow(game, index);
  const land: Beat = {
    kind: 'land',
    shows: { game, flying: undefined, takenBack: undefined },
    ...(isOver(hand) && { lasts: 'settle' }),
  };
  // Real dice have been thrown already.
  if (!thrown) return [land];
  const shows = { flying: itemAt(hand.turns, -1).dice, thrown };
  const stretch = naturalLength(thrown) / (1 - PICK_UP) / USUAL_THROW_MS;
  return [{ kind: 'throw', shows, lasts: 'throw', stretch }, land];
}

function shutBeats({ index }: Shown, game: Game): Beat[] {
  const hand = itemAt(game.hands, index);
  const { shut } = itemAt(hand.turns, -1);
  const stretch = 1 + FALL_STAGGER * (listTiles(shut).length - 1);
  const beats: Beat[] = [
    { kind: 'fall', shows: { game, lifted: NO_TILES }, lasts: 'fall', stretch },
  ];
  // A person has lifted their own.
  if (seatOf(game.header, hand).kind === 'opponent')
    beats.unshift({ kind: 'lift', shows: { lifted: shut }, lasts: 'lift' });
  if (hand.open === NO_TILES) beats.push({ kind: 'lid', shows: { isClosed: true }, lasts: 'lid' });
  return beats;
}

/** `after` is one roll or one Shut ahead of what is shown. */
export function beatsOfMove(before: Shown, after: Game): Beat[] {
  const beats = (handOf(before).phase === 'to-roll' ? rollBeats : shutBeats)(before, after);
  return [...beats, ...endingBeats(before.index, after)];
}

/** What follows once a move of the hand at `index` has been seen. */
export function endingBeats(index: number, after: Game): Beat[] {
  const hand = itemAt(after.hands, index);
  const beats: Beat[] = isOver(hand) ? [{ kind: 'chalk', shows: { chalked: after } }] : [];
  if (after.status === 'open') return [...beats, { kind: 'remark' }];
  // The last hand is seen for what it was before the result covers it, and a shut box for longer.
  return [
    ...beats,
    { kind: 'remark', lasts: 'linger', stretch: hand.open === NO_TILES ? 2 : 1 },
    { kind: 'result', shows: { hasResult: true } },
  ];
}

/** The table goes back to the hand that the roll was in, as it stood before it. */
export function takeBackBeat(before: Game, after: Game): Beat {
  const index = after.hands.length - 1;
  const takenBack = itemAt(itemAt(before.hands, index).turns, -1);
  return { kind: 'take-back', shows: { ...atRest(after, index), takenBack } };
}

export function handoverBeat({ index }: Shown): Beat {
  return { kind: 'handover', shows: { index: index + 1, isClosed: false } };
}
