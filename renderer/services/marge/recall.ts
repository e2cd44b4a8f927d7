// What Marge asks of the store. Whatever it cannot vouch for, she does not mention.
import { margesMatchMood } from '../../../shared/opponents/marge.ts';
import type { Recollection } from '../../../shared/recollection.ts';
import { hasOwner, type GameHeader } from '../../../shared/rules/record.ts';
import type { Services } from '../index.ts';
import { NO_GAME_NEWS, type GameNews } from './endings.ts';

export async function recall(
  { bridge, games, storage }: Services,
  header: GameHeader,
): Promise<Recollection | undefined> {
  if (!hasOwner(header)) return undefined;
  await games.settled();
  const { id: gameId, rules } = header;
  const answer = await bridge.recollection({
    gameId,
    rules,
    mood: margesMatchMood(header) ?? null,
  });
  // With games unsaved, every count might be short.
  return answer.ok && !storage.status.trouble ? answer.value : undefined;
}

export async function gameNewsOf(services: Services, header: GameHeader): Promise<GameNews> {
  if (!hasOwner(header)) return NO_GAME_NEWS;
  const memory = await recall(services, header);
  const [fallen, streak] = await Promise.all([
    services.bridge.fallenRecord(header.id),
    memory && services.games.streakAfter(header),
  ]);
  const isPersonalBest = fallen.ok && fallen.value?.kind === 'solo-total';
  return { memory, isPersonalBest, dailyStreak: streak ?? 0 };
}
