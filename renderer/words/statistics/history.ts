// The History tab, and the dialog that opens one of its games.
import type { Moment } from '../../../shared/calendar.ts';
import { duelOutcome } from '../../../shared/duel.ts';
import type { Referee, Standing } from '../../../shared/formats/format.ts';
import { t } from '../../../shared/language/translate.ts';
import { nameInMood } from '../../../shared/opponents/index.ts';
import type { GameStatus } from '../../../shared/rules/game.ts';
import type { Turn } from '../../../shared/rules/hand.ts';
import { NO_TILES } from '../../../shared/rules/tiles.ts';
import type {
  Category,
  GameResult,
  HistoryRow,
  RoundEnding,
  RoundRow,
  RoundSet,
  Trait,
} from '../../../shared/statistics/history.ts';
import type { Player } from '../../../shared/statistics/players.ts';
import { HABITS } from '../coach.ts';
import { tieName, tieResultText } from '../cup/names.ts';
import { number, plural, tileList, when } from '../format.ts';
import { companyName, friendName, kindName } from '../names.ts';
import { playerName } from './league.ts';
import type { Verdict } from './screen.ts';
import { roundPutOut } from '../table/placings.ts';

type Listed = 'games' | 'rounds';

export const HISTORY = {
  name: 'History',
  lists: { games: 'Games', rounds: 'Rounds' },
  columns: {
    when: 'When',
    game: 'Game',
    result: 'Result',
    rounds: 'Rounds',
    hands: 'Boxes played',
    boxes: 'Boxes shut',
    average: 'Average',
    ending: 'How it ended',
    score: 'Score',
  },
  helped: 'Helped',
  spareDaily: 'Another counts for that day',
  shown: (of: Listed, first: number, last: number, all: number): string =>
    of === 'games'
      ? `Games ${number(first)} to ${number(last)} of ${number(all)}`
      : `Rounds ${number(first)} to ${number(last)} of ${number(all)}`,
  pages: { first: 'First', previous: 'Previous', next: 'Next', last: 'Last' },
  month: 'Go to a month',
  noneFit: (games: number) => ({
    heading: 'Nothing fits these filters',
    body: plural(games, 'They hide the only game here.', 'They hide all # games here.'),
  }),
};

export function historyVerdict(of: Listed, count: number, isFiltered: boolean): Verdict {
  if (count === 0) return { plain: of === 'games' ? 'No game fits.' : 'No round fits.' };
  const sentences: Record<Listed, [string, string]> = isFiltered
    ? { games: ['One game fits.', '# games fit.'], rounds: ['One round fits.', '# rounds fit.'] }
    : {
        games: [
          'One game so far, kept down to each roll.',
          '# games so far, kept down to each roll.',
        ],
        rounds: [
          'One round so far, kept down to each roll.',
          '# rounds so far, kept down to each roll.',
        ],
      };
  return { plain: plural(count, ...sentences[of]) };
}

const AGAINST_RIVAL: Partial<Record<GameResult, string>> = {
  won: 'Ahead',
  lost: 'Behind',
  tied: 'Level',
};
const RESULT_NAMES: Record<GameResult, string> = {
  won: 'Won',
  lost: 'Lost',
  tied: 'Tied',
  close: 'Close',
  finished: 'Finished',
  abandoned: 'Abandoned',
  open: 'Under way',
};

export const HISTORY_FILTERS = {
  list: 'List',
  category: 'Kind of game',
  anyCategory: 'Any kind',
  categoryName(category: Category): string {
    if (category === 'solo') return 'Plain Solo';
    if (category === 'daily') return 'Daily box';
    if (category === 'cup') return t('cup-name');
    return category === 'friends' ? 'Friends' : nameInMood(category);
  },
  result: 'Result',
  anyResult: 'Any result',
  resultName: (result: GameResult, hasRival: boolean): string =>
    (hasRival ? AGAINST_RIVAL[result] : undefined) ?? RESULT_NAMES[result],
  shutBox: 'With a shut box',
  player: 'Player',
  anyPlayer: 'Any player',
  rival: (player: Player): string => `Against ${playerName(player)}`,
  challenger: (name: string): string => `Against ${friendName(name)}`,
  ending: 'Ending',
  anyEnding: 'Any ending',
  endingName({ kind, value }: RoundEnding): string {
    if (kind === 'outcome') return RESULT_NAMES[value];
    if (kind === 'score') return value === 0 ? 'Shut boxes' : `Score ${value}`;
    return kind === 'standing' ? `Tile ${value} standing` : `Stuck on ${value}`;
  },
  traitName(trait: Trait): string {
    if (trait === 'challenge') return 'Challenges';
    if (trait === 'sets-bests') return 'Unaided Solo on random dice';
    return trait === 'random-dice' ? 'Random dice' : 'Finished daily boxes';
  },
  setName(among: RoundSet): string {
    if (among === 'opponents') return 'Marge’s rounds';
    if (among === 'records') return 'One daily box a day';
    return among === 'longest-wait' ? 'Longest wait for a shut box' : HABITS[among].name;
  },
  inForce: 'Filters that are on',
  remove: (name: string): string => `Remove the filter ${name}`,
  clear: 'Clear these filters',
};

export function gameText({ category, dice, players, challenges, tie }: HistoryRow): string {
  if (tie) return tieName(tie);
  if (category === 'solo' && challenges.length > 0) return 'Challenge';
  return players.length > 0 ? companyName(players.map(playerName)) : kindName(category, dice);
}

export function resultText({
  status,
  place,
  points,
  par,
  wins,
  losses,
  winners,
  tie,
  helped,
  challenges: [toBeat],
}: HistoryRow): string {
  if (status !== 'finished') return RESULT_NAMES[status];
  if (place === null) return `${companyName(winners.map(playerName))} won`;
  if (tie && par !== null) return tieResultText(tie, { total: points, theirs: par, helped });
  if (par !== null) {
    return {
      won: `Under par by luck, ${points} to Marge’s ${par}`,
      tied: `Par, level with Marge on ${points}`,
      lost: `Over par, ${points} to Marge’s ${par}`,
    }[duelOutcome(points, par)];
  }
  if (toBeat) {
    const [theirs, name] = [toBeat.total, toBeat.name && friendName(toBeat.name)];
    const results = name
      ? {
          won: `Won, ${points} to ${name}’s ${theirs}`,
          tied: `Tied with ${name} on ${points}`,
          lost: `Lost, ${points} to ${name}’s ${theirs}`,
        }
      : {
          won: `Won, ${points} to your rival’s ${theirs}`,
          tied: `Tied with your rival on ${points}`,
          lost: `Lost, ${points} to your rival’s ${theirs}`,
        };
    return results[duelOutcome(points, theirs)];
  }
  // A game won by rounds cannot finish until someone has taken one.
  if (wins + losses === 0) return `Total ${points}`;
  return place === 1 ? `Won ${wins}–${losses}` : `Lost ${wins}–${losses}`;
}

/** Of each challenge that the result does not tell of. A daily box may have several. */
export function challengeNotes({ challenges, status, points, par }: HistoryRow): string[] {
  if (status !== 'finished')
    return challenges.map(({ total, name }) =>
      name ? `To beat: ${friendName(name)}’s ${total}` : `To beat: ${total}`,
    );
  return challenges.slice(par === null ? 1 : 0).map(({ total, name: typed }) => {
    const name = typed && friendName(typed);
    const notes = name
      ? {
          won: `Beat ${name}’s ${total}`,
          tied: `Tied with ${name}’s ${total}`,
          lost: `Lost to ${name}’s ${total}`,
        }
      : {
          won: `Beat a rival’s ${total}`,
          tied: `Tied with a rival’s ${total}`,
          lost: `Lost to a rival’s ${total}`,
        };
    return notes[duelOutcome(points, total)];
  });
}

export function roundText({ category, dice, player, round }: RoundRow): string {
  return `${player === null ? kindName(category, dice) : playerName(player)}, round ${round}`;
}

export function endingText({ open, stuckOn }: RoundRow): string {
  return stuckOn === null ? 'Shut the box' : `Stuck on ${stuckOn}, leaving ${tileList(open)}`;
}

export function outcomeText({ outcome }: RoundRow): string | undefined {
  return outcome === null ? undefined : RESULT_NAMES[outcome];
}

export const PAST_GAME = {
  when: (moment: Moment, status: GameStatus): string =>
    ({
      finished: when(moment),
      open: `${when(moment)}, under way`,
      abandoned: `${when(moment)}, abandoned`,
    })[status],
  resume: 'Resume',
  standings: 'Standings',
  tally(standing: Standing, { measure, winningTally }: Referee, isFinal: boolean): string {
    const { tally, score } = standing;
    const outAfter = roundPutOut(standing);
    if (isFinal && winningTally === 1) return score === undefined ? 'no turn' : `scored ${score}`;
    if (measure === 'wins') return plural(tally, '# round', '# rounds');
    return outAfter === undefined ? number(tally) : `${number(tally)}, out in round ${outAfter}`;
  },
  tookRound: 'Took the round',
  rounds: 'Rounds',
  round: 'Round',
  player: 'Player',
  turns: 'Turns',
  score: 'Score',
  turn({ dice, shut }: Turn, isHandOver: boolean): string {
    const roll = dice.join(' + ');
    if (shut !== NO_TILES) return `${roll}: shut ${tileList(shut)}`;
    return isHandOver ? `${roll}: stuck` : `${roll}: not yet shut`;
  },
};
