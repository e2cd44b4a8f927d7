// The one piece of news that a result may carry. Whatever gives way here keeps: an offer, a mat or
// a tale comes with a later result, and all that belongs to this game is in its Review.
import { hasWon } from '../../../../shared/cup/progress.ts';
import { isFinal } from '../../../../shared/cup/ties.ts';
import { isSuccess, type Duel } from '../../../../shared/duels/duel.ts';
import { t, type Wording } from '../../../../shared/language/translate.ts';
import type { MatId } from '../../../../shared/mats/mats.ts';
import { margesMatchMood } from '../../../../shared/opponents/marge.ts';
import { standingOf, type Game } from '../../../../shared/rules/game.ts';
import { OWNER_SEAT } from '../../../../shared/rules/record.ts';
import { markMatsSeen, unseenAmong } from '../../../services/heard/mat-news.ts';
import { taleOf } from '../../../services/heard/tales-told.ts';
import type { Services } from '../../../services/index.ts';
import { hearingOfOffer, offerAfter, type MoodOffer } from '../../../services/marge/offers.ts';
import { recall } from '../../../services/marge/recall.ts';
import { standingAfter } from '../../../services/play/daily-standing.ts';
import type { Tale } from '../../../words/marge/tales/tale.ts';
import { challengeNews, recordNews } from '../../../words/table/results.ts';

export type ResultNews =
  | { readonly kind: 'best' | 'line'; readonly text: Wording }
  | { readonly kind: 'offer'; readonly offer: MoodOffer }
  | { readonly kind: 'mats'; readonly mats: readonly MatId[] }
  | { readonly kind: 'tale'; readonly tale: Tale };

type Source = (
  services: Services,
  game: Game,
  duel: Duel | undefined,
) => Promise<ResultNews | undefined> | ResultNews | undefined;

/** Any tie may be the last that a Cup lacked, if one was struck out. */
const cupWon: Source = async ({ bridge }, game, duel) => {
  const { tie } = game.header;
  const record = tie && duel && isSuccess(duel, game) ? await bridge.cup() : undefined;
  const isWon = tie && record?.ok && hasWon(record.value.passed, tie.cup);
  return isWon ? { kind: 'line', text: () => t('tie-cup-won') } : undefined;
};

/** Under a guest's house rule, the old best would only be the last try at the same tie. */
const personalBest: Source = async ({ bridge }, { header }) => {
  if (header.tie && !isFinal(header.tie)) return undefined;
  const fallen = await bridge.fallenRecord(header.id);
  const record = fallen.ok && fallen.value;
  return record ? { kind: 'best', text: () => recordNews(record) } : undefined;
};

/** The verdict of a daily box is against Marge, even if a friend sent its dice. */
const challengeOnDaily: Source = (_, game, duel) => {
  const target = duel?.occasion === 'daily' ? duel.challenges[0] : undefined;
  if (target === undefined) return undefined;
  return { kind: 'line', text: () => challengeNews(standingOf(game, OWNER_SEAT).tally, target) };
};

const margesOffer: Source = async (services, game) => {
  if (!margesMatchMood(game.header)) return undefined;
  const [memory, known] = await Promise.all([
    recall(services, game.header),
    services.heard.ready(),
  ]);
  const offer = memory && known && offerAfter(game, memory.run, known);
  // A child moves up when they choose to.
  if (offer === 'sharp' && services.household.playing.isChild) return undefined;
  return offer && { kind: 'offer', offer };
};

/** The puzzle tells of its own. */
const newMats: Source = async (services) => {
  const wall = await services.bridge.mats();
  const ofGames = wall.ok ? wall.value.filter(({ earned }) => earned?.gameId) : [];
  const mats = await unseenAmong(services, ofGames);
  return mats.length > 0 ? { kind: 'mats', mats } : undefined;
};

const nextTale: Source = async (services, game) => {
  const tale = await taleOf(services, game);
  return tale && { kind: 'tale', tale };
};

const dailyStanding: Source = async ({ games }, { header }) => {
  const text = await standingAfter(games, header);
  return text() ? { kind: 'line', text } : undefined;
};

const MOST_PRESSING_FIRST = [
  cupWon,
  personalBest,
  challengeOnDaily,
  margesOffer,
  newMats,
  nextTale,
  dailyStanding,
];

export async function newsOf(
  services: Services,
  game: Game,
  duel: Duel | undefined,
): Promise<ResultNews | undefined> {
  await services.games.settled();
  for (const source of MOST_PRESSING_FIRST) {
    const news = await source(services, game, duel);
    if (news) return news;
  }
  return undefined;
}

/** For when it is on screen. */
export function markTold(services: Services, { header }: Game, news: ResultNews): void {
  if (news.kind === 'mats') void markMatsSeen(services, news.mats);
  if (news.kind === 'offer') services.heard.add(...hearingOfOffer(header.id, news.offer));
}
