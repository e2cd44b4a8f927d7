// When Marge offers to go easy, and when to stop. She makes each offer once.
import type { HeardItem, Hearings } from '../../../shared/heard.ts';
import { margesMatchMood, type MargesMood } from '../../../shared/opponents/marge.ts';
import { standingOf, type Game } from '../../../shared/rules/game.ts';
import { OWNER_SEAT } from '../../../shared/rules/record.ts';

/** The mood that she offers to play in. */
export type MoodOffer = Extract<MargesMood, 'sleepy' | 'sharp'>;

/** The second ties an offer to its match, so that it still stands after a look at the Review. */
export function hearingOfOffer(gameId: string, offer: MoodOffer): [HeardItem, HeardItem] {
  return [`offer:${offer}`, `offer:${offer}-${gameId}`];
}

/** @param runBefore the matches won running before this one, or lost if negative */
export function offerAfter(game: Game, runBefore: number, known: Hearings): MoodOffer | undefined {
  const mood = margesMatchMood(game.header);
  const hasWon = standingOf(game, OWNER_SEAT).place === 1;
  const isSecondRunning = hasWon ? runBefore > 0 : runBefore < 0;
  const offer = hasWon ? 'sharp' : 'sleepy';
  if (mood === undefined || mood === offer || !isSecondRunning) return undefined;
  const [ever, here] = hearingOfOffer(game.header.id, offer);
  return known[ever] === undefined || known[here] !== undefined ? offer : undefined;
}
