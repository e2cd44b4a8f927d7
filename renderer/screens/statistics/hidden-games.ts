import { sumOf } from '../../../shared/lists.ts';
import { rulesKey, sameRules } from '../../../shared/rules/rules.ts';
import type { Played } from '../../../shared/statistics/figures.ts';
import { ALL_TIME, type View } from '../../services/navigation/statistics-view.ts';
import { isInMode } from './report.ts';

/** Games that the filters hide, and the changes that would show them. */
export interface Hidden {
  readonly changes: Partial<Pick<View, 'mode' | 'rules' | 'period'>>;
  readonly games: number;
}

function hiddenIn(played: Played, view: Pick<View, 'mode' | 'rules'>): Hidden {
  const wider: View['mode'] = played.mode === 'friends' ? 'friends' : 'own';
  const changes: Hidden['changes'] = {
    ...(!isInMode(played, view.mode) && { mode: wider }),
    ...(!sameRules(played.rules, view.rules) && { rules: played.rules }),
  };
  const { games, gamesInPeriod } = played;
  // A view can be empty though games get through: they may not have a finished round yet.
  return gamesInPeriod > 0 && Object.keys(changes).length > 0
    ? { changes, games: gamesInPeriod }
    : { changes: { ...changes, period: ALL_TIME }, games: games - gamesInPeriod };
}

/** Those in the mode that was asked for come first, then those that need the fewest changes. */
export function hiddenGames(
  played: readonly Played[],
  view: Pick<View, 'mode' | 'rules'>,
): Hidden[] {
  const steps = ({ changes }: Hidden): number => Object.keys(changes).length;
  const groups = Map.groupBy(
    played.map((each) => hiddenIn(each, view)).filter(({ games }) => games > 0),
    ({ changes: { mode, rules, period } }) => [mode, rules && rulesKey(rules), period?.kind].join(),
  );
  return [...groups.values()]
    .map((group) => ({
      changes: group[0]?.changes ?? {},
      games: sumOf(group, ({ games }) => games),
    }))
    .sort(
      (one, other) =>
        Number('mode' in one.changes) - Number('mode' in other.changes) ||
        steps(one) - steps(other) ||
        other.games - one.games,
    );
}
