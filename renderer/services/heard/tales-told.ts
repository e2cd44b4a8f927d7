// How far Marge has got with her story, which is kept among what the player has heard.
import type { HeardItem, Hearings } from '../../../shared/heard.ts';
import { margesMatchMood } from '../../../shared/opponents/marge.ts';
import type { Game } from '../../../shared/rules/game.ts';
import type { Tale } from '../../words/marge/tales/tale.ts';
import type { Services } from '../index.ts';

/** Ties a tale to its match, so that coming back to that match shows the same one. */
function toldAfter(gameId: string, { id }: Tale): HeardItem {
  return `tale:${gameId}-${id}`;
}

export function isHeard(known: Hearings, { id }: Tale): boolean {
  return known[`tale:${id}`] !== undefined;
}

const TOLD_AFTER = /^tale:[\da-f]{8}-[\da-f]{4}-/;

/** For a screen that has not loaded the tales. */
export function countHeard(known: Hearings): number {
  const items = Object.keys(known);
  return items.filter((item) => item.startsWith('tale:') && !TOLD_AFTER.test(item)).length;
}

/** The tale already told after a finished match with her, or else the first that has not been heard. */
export async function taleOf(
  { heard }: Pick<Services, 'heard'>,
  { header }: Game,
): Promise<Tale | undefined> {
  if (!margesMatchMood(header)) return undefined;
  const [{ TALES }, known] = await Promise.all([
    import('../../words/marge/tales/index.ts'),
    heard.ready(),
  ]);
  if (!known) return undefined;
  return (
    TALES.find((tale) => known[toldAfter(header.id, tale)] !== undefined) ??
    TALES.find((tale) => !isHeard(known, tale))
  );
}

/** What there is to remember once a tale has been told after a match. */
export function hearingOf(gameId: string, tale: Tale): HeardItem[] {
  return [`tale:${tale.id}`, toldAfter(gameId, tale)];
}
