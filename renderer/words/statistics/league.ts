// The friends' league, and how they stand head to head.
import { regional } from '../../../shared/language/customs.ts';
import { LANGUAGES } from '../../../shared/language/languages.ts';
import { languageInUse, t } from '../../../shared/language/translate.ts';
import { OPPONENTS } from '../../../shared/opponents/list.ts';
import type { HeadToHead, LeagueRow } from '../../../shared/statistics/figures.ts';
import { namesakeIn, opponentPlayer, type Player } from '../../../shared/statistics/players.ts';
import { allOf } from '../formatting/format.ts';
import { friendName, taggedName } from '../names.ts';
import { opponentName } from '../opponents.ts';
import type { Verdict } from './screen.ts';

export function playerName(player: Player): string {
  const namesake = namesakeIn(player);
  if (namesake !== undefined) return taggedName(namesake);
  const opponent = OPPONENTS.find((each) => opponentPlayer(each) === player);
  return opponent ? opponentName(opponent) : friendName(player);
}

const collator = regional(() => new Intl.Collator(LANGUAGES[languageInUse()].tag));

/** In the order of the language's alphabet. */
export function byName(one: Player, other: Player): number {
  return collator().compare(playerName(one), playerName(other));
}

/** By wins, then by average, then by name. Whoever has finished no round has no average. */
export function inLeagueOrder(league: readonly LeagueRow[]): LeagueRow[] {
  const average = ({ points, rounds }: LeagueRow): number =>
    rounds > 0 ? points / rounds : Number.MAX_VALUE;
  return league.toSorted(
    (one, other) =>
      other.wins - one.wins || average(one) - average(other) || byName(one.name, other.name),
  );
}

export function leagueVerdict(leaders: readonly Player[]): Verdict {
  const names = allOf(leaders.toSorted(byName).map(playerName));
  return { plain: t('league-verdict', { leaders: leaders.length, names }) };
}

export function leaderText({ player, rival, won, lost }: HeadToHead): string {
  if (won === lost) return t('head-to-head-level');
  return t('head-to-head-leads', { name: playerName(won > lost ? player : rival) });
}
