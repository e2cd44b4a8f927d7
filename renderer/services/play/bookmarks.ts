// Which hand of a game is on the table, and the tiles picked. Neither is an action, so no record says.
import { itemAt } from '../../../shared/lists.ts';
import { currentHand, type Game } from '../../../shared/rules/game.ts';
import { contains, NO_TILES, type Tiles } from '../../../shared/rules/tiles.ts';
import { MOST_HANDS_SHOWN, type Settings } from '../../../shared/settings.ts';

type Bookmarks = Settings['handsShown'];

/** Until the table has moved on to a new hand, coming back to it shows how the last one ended. */
export function handToResume(game: Game, bookmarks: Bookmarks): number {
  const last = game.hands.length - 1;
  const hasMovedOn =
    currentHand(game).turns.length > 0 ||
    game.actions.at(-1)?.kind === 'take-back' ||
    bookmarks.some(({ gameId, hand }) => gameId === game.header.id && hand === last);
  return last === 0 || game.status !== 'open' || hasMovedOn ? last : last - 1;
}

/** The tiles that were picked for the roll that is showing. */
export function selectionToResume(game: Game, bookmarks: Bookmarks): Tiles {
  const { open, phase, turns } = currentHand(game);
  const { hand, selected } = bookmarks.find(({ gameId }) => gameId === game.header.id) ?? {};
  const isThisRoll =
    phase === 'to-shut' && hand === game.hands.length - 1 && selected?.turn === turns.length;
  return isThisRoll && contains(open, selected.tiles) ? selected.tiles : NO_TILES;
}

export function withBookmark(
  bookmarks: Bookmarks,
  game: Game,
  hand: number,
  tiles: Tiles,
): Bookmarks {
  const gameId = game.header.id;
  const selected = { turn: itemAt(game.hands, hand).turns.length, tiles };
  const others = bookmarks.filter((bookmark) => bookmark.gameId !== gameId);
  return [{ gameId, hand, ...(tiles !== NO_TILES && { selected }) }, ...others].slice(
    0,
    MOST_HANDS_SHOWN,
  );
}
