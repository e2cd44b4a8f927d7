// The History tab, and the dialog that opens one of its games.
import { duelOutcome } from '../../../shared/duels/duel.ts';
import type { Referee, Standing } from '../../../shared/formats/format.ts';
import { t } from '../../../shared/language/translate.ts';
import type { Turn } from '../../../shared/rules/hand.ts';
import { listTiles, NO_TILES, type Tiles } from '../../../shared/rules/tiles.ts';
import type {
  Category,
  GameFilter,
  GameResult,
  HistoryRow,
  RoundEnding,
  RoundRow,
  RoundSet,
} from '../../../shared/statistics/history.ts';
import { slateScore } from '../formatting/slate-score.ts';
import { tieName, tieResultText } from '../cup/tie-names.ts';
import { number, tileList } from '../formatting/format.ts';
import { companyName, friendName, kindName } from '../names.ts';
import { nameInMood } from '../opponents.ts';
import { roundPutOut } from '../table/placings.ts';
import { playerName } from './league.ts';
import type { Verdict } from './screen.ts';

function listed(tiles: Tiles): { tiles: string; count: number } {
  return { tiles: tileList(tiles), count: listTiles(tiles).length };
}

export function historyVerdict(
  of: 'games' | 'rounds',
  count: number,
  isFiltered: boolean,
): Verdict {
  return { plain: t(`history-${of}-${isFiltered || count === 0 ? 'fitting' : 'all'}`, { count }) };
}

export function categoryFilterName(category: Category): string {
  if (category === 'cup') return t('cup-name');
  return category === 'solo' || category === 'daily' || category === 'friends'
    ? t(`history-category-${category}`)
    : nameInMood(category);
}

/** What a list's results are measured against, where that is not simply who won. */
function yardstickOf({
  rival,
  challenger,
  category,
  trait,
}: GameFilter): 'rival' | 'par' | undefined {
  if (rival !== undefined) return 'rival';
  if (challenger !== undefined || trait === 'challenge') return undefined;
  return category === 'daily' || trait === 'counted-daily' ? 'par' : undefined;
}

export function resultName(result: GameResult, only: GameFilter = {}): string {
  const yardstick = yardstickOf(only);
  return yardstick && (result === 'won' || result === 'lost' || result === 'tied')
    ? t(`history-against-${yardstick}`, { outcome: result })
    : t('history-game-result', { result });
}

export function endingName({ kind, value }: RoundEnding): string {
  if (kind === 'outcome') return t('history-round-outcome', { outcome: value });
  if (kind === 'score' && value === 0) return t('history-ending-shut');
  return t(`history-ending-${kind}`, { value: slateScore(value) });
}

export function roundSetName(among: RoundSet): string {
  return among === 'opponents' || among === 'records' || among === 'longest-wait'
    ? t(`history-among-${among}`)
    : t(`habit-${among}`);
}

export function gameText({ category, dice, players, challenges, tie }: HistoryRow): string {
  if (tie) return tieName(tie);
  if (category === 'solo' && challenges.length > 0) return t('history-challenge');
  return players.length > 0 ? companyName(players.map(playerName)) : kindName(category, dice);
}

export function resultText(row: HistoryRow): string {
  const { status, place, points, par, wins, losses, winners, challenges, tie, helped } = row;
  if (status !== 'finished') return resultName(status);
  if (place === null) {
    const names = companyName(winners.map(playerName));
    return t('history-winners', { names, winners: winners.length });
  }
  if (tie && par !== null) return tieResultText(tie, { total: points, theirs: par, helped });
  const [own, [toBeat]] = [slateScore(points), challenges];
  if (par !== null)
    return t('history-daily-result', {
      outcome: duelOutcome(points, par),
      own,
      par: slateScore(par),
    });
  if (toBeat) {
    const facts = {
      outcome: duelOutcome(points, toBeat.total),
      own,
      theirs: slateScore(toBeat.total),
    };
    return toBeat.name
      ? t('history-challenge-result', { ...facts, name: friendName(toBeat.name) })
      : t('history-challenge-result-unnamed', facts);
  }
  // A game won by rounds cannot finish until someone has taken one.
  if (wins + losses === 0) return t('history-total', { own });
  return t('history-match-result', { isWon: place === 1, wins, losses });
}

/** Of each challenge that the result does not tell of. A daily box may have several. */
export function challengeNotes({ challenges, status, points, par }: HistoryRow): string[] {
  const isFinished = status === 'finished';
  const id = isFinished ? 'history-challenge-note' : 'history-to-beat';
  return challenges.slice(isFinished && par === null ? 1 : 0).map(({ total, name }) => {
    const facts = { outcome: duelOutcome(points, total), theirs: slateScore(total) };
    return name ? t(id, { ...facts, name: friendName(name) }) : t(`${id}-unnamed`, facts);
  });
}

export function roundText({ category, dice, player, round }: RoundRow): string {
  const title = player === null ? kindName(category, dice) : playerName(player);
  return t('history-round', { title, round });
}

export function endingText({ open, stuckOn }: RoundRow): string {
  return stuckOn === null
    ? t('history-round-shut')
    : t('history-round-stuck', { roll: stuckOn, ...listed(open) });
}

export function outcomeText({ outcome }: RoundRow): string | undefined {
  return outcome === null ? undefined : t('history-round-outcome', { outcome });
}

export function tallyText(
  standing: Standing,
  { measure, winningTally }: Referee,
  isFinal: boolean,
): string {
  const { tally, score } = standing;
  if (isFinal && winningTally === 1)
    return score === undefined
      ? t('past-game-no-turn')
      : t('past-game-scored', { score: slateScore(score) });
  if (measure === 'wins') return t('past-game-wins', { rounds: tally });
  const round = roundPutOut(standing);
  return round === undefined ? number(tally) : t('past-game-out', { total: tally, round });
}

export function pastTurnText({ dice, shut }: Turn, isHandOver: boolean): string {
  const roll = dice.join(' + ');
  if (shut !== NO_TILES) return t('past-game-turn-shut', { roll, ...listed(shut) });
  return t(isHandOver ? 'past-game-turn-stuck' : 'past-game-turn-open', { roll });
}
