// Which hand of a game is on the table. Moving on to a hand is no action, so the record cannot say.
import { currentHand, type Game } from '../../../shared/rules/game.ts';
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

export function withBookmark(bookmarks: Bookmarks, gameId: string, hand: number): Bookmarks {
  const others = bookmarks.filter((bookmark) => bookmark.gameId !== gameId);
  return [{ gameId, hand }, ...others].slice(0, MOST_HANDS_SHOWN);
}
