// How far Marge has got with her story, which is kept among what the player has heard.
import type { HeardItem, Hearings } from '../../../shared/heard.ts';
import { margesMatchMood } from '../../../shared/opponents/marge.ts';
import type { Game } from '../../../shared/rules/game.ts';
import { mayHear, type Audience } from '../../words/audience.ts';
import type { Tale } from '../../words/marge/tales/tale.ts';
import type { Services } from '../index.ts';

/** Ties a tale to its match, so that coming back to that match shows the same one. */
function toldAfter(gameId: string, { id }: Tale): HeardItem {
  return `tale:${gameId}-${id}`;
}

export function isHeard(known: Hearings, { id }: Tale): boolean {
  return known[`tale:${id}`] !== undefined;
}

/** All that this listener has heard or can hear for now, in order. */
export function talesFor(
  tales: readonly Tale[],
  audience: Pick<Audience, 'isChild'>,
  known: Hearings,
): Tale[] {
  return tales.filter((tale) => mayHear(audience, tale.suits) || isHeard(known, tale));
}

const TOLD_AFTER = /^tale:[\da-f]{8}-[\da-f]{4}-/;

/** For a screen that has not loaded the tales. */
export function countHeard(known: Hearings): number {
  const items = Object.keys(known);
  return items.filter((item) => item.startsWith('tale:') && !TOLD_AFTER.test(item)).length;
}

/** The tale already told after a finished match with her, or else the first that has not been heard. */
export async function taleOf(
  { heard, household }: Pick<Services, 'heard' | 'household'>,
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
    talesFor(TALES, household.playing, known).find((tale) => !isHeard(known, tale))
  );
}

/** What there is to remember once a tale has been told after a match. */
export function hearingOf(gameId: string, tale: Tale): HeardItem[] {
  return [`tale:${tale.id}`, toldAfter(gameId, tale)];
}
