// Which beer mats are news. Nothing here is wanted before the first paint.
import type { MatId, MatStanding } from '../../../shared/mats/mats.ts';
import type { Services } from '../index.ts';

type Store = Pick<Services, 'bridge' | 'games'>;
type Memory = Pick<Services, 'heard'>;

export function earnedBy(wall: readonly MatStanding[], gameId: string): MatId[] {
  return wall.filter(({ earned }) => earned?.gameId === gameId).map(({ id }) => id);
}

/** Those that a game which has just ended earned, in the order that they hang. */
export async function matsEarnedBy({ bridge, games }: Store, gameId: string): Promise<MatId[]> {
  await games.settled();
  const wall = await bridge.mats();
  // With the store out of reach there is no news: the mats will keep.
  return wall.ok ? earnedBy(wall.value, gameId) : [];
}

/** Those earned but never shown, as after an upgrade or an import. */
export async function unseenAmong(
  { heard }: Memory,
  wall: readonly MatStanding[],
): Promise<MatId[]> {
  const known = await heard.ready();
  return wall
    .filter(({ id, earned }) => earned && known && !known[`mat:${id}`])
    .map(({ id }) => id);
}

export async function markMatsSeen({ heard }: Memory, ids: readonly MatId[]): Promise<void> {
  const known = await heard.ready();
  heard.add(...ids.map((id) => `mat:${id}` as const).filter((item) => !known?.[item]));
}
