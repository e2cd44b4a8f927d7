// A face may be mistyped, so real dice can be taken back. A finished game cannot, so it asks first.
import { itemAt } from '../../../../shared/lists.ts';
import { unwrap } from '../../../../shared/result.ts';
import type { Dice } from '../../../../shared/rules/dice.ts';
import { currentHand, isSettled, play, seatOf, type Game } from '../../../../shared/rules/game.ts';
import type { Deed } from '../../../../shared/rules/record.ts';
import type { Tiles } from '../../../../shared/rules/tiles.ts';
import type { Settings } from '../../../../shared/settings.ts';
import { positionOf } from '../../../../shared/strategy/options.ts';
import type { Objection } from '../../../words/table/prompts.ts';
import { onlyMove, ownChoice } from './deciders.ts';

type AutoShut = Pick<Settings, 'liftOnlyMove' | 'shutWhenExact'>;

function supposing(game: Game, deed: Deed): Game {
  return unwrap(play(game, { ...deed, at: 0, offset: 0 }));
}

/** The Shut that would follow the latest roll with no press from anyone. */
function unaskedShut(game: Game, { liftOnlyMove, shutWhenExact }: AutoShut): Tiles | undefined {
  const hand = currentHand(game);
  if (hand.phase !== 'to-shut') return undefined;
  const position = positionOf(game, hand);
  const choice = ownChoice(seatOf(game.header, hand), position);
  if (choice?.kind === 'tiles') return choice.tiles;
  return liftOnlyMove && shutWhenExact ? onlyMove(position) : undefined;
}

/** How these dice would end the game, if they would, before anyone could take them back. */
export function endingBy(game: Game, dice: Dice, autoShut: AutoShut): 'stuck' | 'shut' | undefined {
  if (game.status !== 'open') return undefined;
  const rolled = supposing(game, { kind: 'roll', dice });
  if (rolled.status !== 'open') return 'stuck';
  const tiles = unaskedShut(rolled, autoShut);
  return tiles && supposing(rolled, { kind: 'shut', tiles }).status !== 'open' ? 'shut' : undefined;
}

/** Why no roll can be taken back, if none can. */
export function barToTakingBack(game: Game): Objection | undefined {
  const { header, hands } = game;
  if (header.dice.kind !== 'own') return 'sealed-dice';
  if (isSettled(game)) return 'game-over';
  return itemAt(hands, 0).turns.length === 0 ? 'nothing-to-take-back' : undefined;
}
