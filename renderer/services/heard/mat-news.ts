// Which beer mats are news. Nothing here is wanted before the first paint.
import type { MatId, MatStanding } from '../../../shared/mats/mats.ts';
import type { Services } from '../index.ts';

type Memory = Pick<Services, 'heard'>;

export function earnedBy(wall: readonly MatStanding[], gameId: string): MatId[] {
  return wall.filter(({ earned }) => earned?.gameId === gameId).map(({ id }) => id);
}

/** Those earned but never shown, by the game just ended or by any before it. */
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
