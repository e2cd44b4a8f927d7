// What there is to say when a game is over.
import type { Moment } from '../../../shared/calendar.ts';
import { margesMood } from '../../../shared/opponents/marge.ts';
import type { Recollection } from '../../../shared/recollection.ts';
import { standingOf, type Game } from '../../../shared/rules/game.ts';
import { hasOwner, isDailyBox, OWNER_SEAT } from '../../../shared/rules/record.ts';
import { NO_TILES } from '../../../shared/rules/tiles.ts';
import { parOf } from '../../../shared/strategy/play-out.ts';
import type { Subject, Topic } from '../../words/marge/remarks/index.ts';
import { companyEnding } from './company.ts';
import { isMilestone, SHORTEST_RUN, streakAt } from './counts.ts';
import { trueTopics } from './true-topics.ts';
import { isAlone, latestScene, other, matchScoreBefore, type Whose } from './scenes.ts';
import { boxCount, MATCH_POINT } from './topics.ts';
import type { Occasion } from './voice.ts';

/** What the store has to add about a game that has just finished. */
export interface GameNews {
  readonly memory: Recollection | undefined;
  readonly isPersonalBest: boolean;
  /** The days running that it makes, if it is a daily box that counts. */
  readonly dailyStreak: number;
}

export const NO_GAME_NEWS: GameNews = {
  memory: undefined,
  isPersonalBest: false,
  dailyStreak: 0,
};

function milestone(topic: Topic, count: number): Subject[] {
  return isMilestone(count) ? [{ topic, count }] : [];
}

function matchMilestones({ header }: Game, winner: Whose, memory: Recollection): Subject[] {
  const { won, lost } = memory.record;
  const matches = milestone('match-milestone', won + lost + 1);
  if (winner === 'my') return matches;
  const firsts = trueTopics([
    ['your-first-match', won === 0],
    [
      'your-first-over-sharp',
      won > 0 && margesMood(header) === 'sharp' && memory.winsOverSharp === 0,
    ],
  ]);
  return [
    ...firsts.map((topic) => ({ topic })),
    ...milestone('win-milestone', won + 1),
    ...matches,
  ];
}

/** `before` is the player's run up to this match, or hers if it is negative. */
function runSubjects(winner: Whose, before: number): Subject[] {
  const winners = winner === 'your' ? before : -before;
  if (winners + 1 >= SHORTEST_RUN) return [{ topic: `${winner}-run`, count: winners + 1 }];
  return -winners >= SHORTEST_RUN ? [{ topic: `${other(winner)}-run-ended`, count: -winners }] : [];
}

function matchSubjects(game: Game, { memory }: GameNews, now: Moment): Subject[] {
  const { hand, open } = latestScene(game);
  const { wins, trailed } = matchScoreBefore(game, hand.round);
  const winner = standingOf(game, OWNER_SEAT).place === 1 ? 'your' : 'my';
  const feats = trueTopics([
    [`${winner}-comeback`, trailed[winner] === MATCH_POINT],
    [`${winner}-match-by-shut-box`, open === NO_TILES],
  ]);
  const scores = trueTopics([
    [`${winner}-whitewash`, wins[other(winner)] === 0],
    [`${winner}-close-match`, wins[other(winner)] === MATCH_POINT],
  ]);
  return [
    ...(memory ? matchMilestones(game, winner, memory) : []),
    ...boxCount(game, memory),
    ...feats.map((topic) => ({ topic })),
    ...(memory ? runSubjects(winner, streakAt(memory, now)) : []),
    ...scores.map((topic) => ({ topic })),
    { topic: `${winner}-match` },
    { topic: 'game-over' },
  ];
}

function againstPar(total: number, par: number | undefined): Subject[] {
  if (par === undefined) return [];
  if (total === par) return [{ topic: 'solo-par', total, par }];
  return [{ topic: total < par ? 'solo-under-par' : 'solo-over-par', total, par }];
}

function soloSubjects(game: Game, gameNews: GameNews): Subject[] {
  const { memory, isPersonalBest, dailyStreak } = gameNews;
  const total = standingOf(game, OWNER_SEAT).tally;
  const par = parOf(game);
  const isDaily = isDailyBox(game.header) && par !== undefined;
  const feats = trueTopics([
    ['personal-best', isPersonalBest],
    ['your-shut-box', latestScene(game).open === NO_TILES],
  ]);
  return [
    ...(memory ? milestone('game-milestone', memory.gamesPlayed + 1) : []),
    ...boxCount(game, memory),
    ...(isDaily && total < par ? [{ topic: 'daily-under-par', total, par } as const] : []),
    ...feats.map((topic) => ({ topic, total })),
    ...(dailyStreak >= SHORTEST_RUN ? [{ topic: 'daily-run', count: dailyStreak } as const] : []),
    ...(isDaily && total === par ? [{ topic: 'daily-par', total, par } as const] : []),
    ...againstPar(total, par),
    { topic: 'solo-end', total },
  ];
}

function subjectsOf(game: Game, gameNews: GameNews, now: Moment): Subject[] {
  if (!hasOwner(game.header)) return companyEnding(game);
  return isAlone(game) ? soloSubjects(game, gameNews) : matchSubjects(game, gameNews, now);
}

export function endingOf(game: Game, gameNews: GameNews, now: Moment): Occasion {
  const subjects = subjectsOf(game, gameNews, now);
  return { kind: 'ending', subjects, seed: `${game.header.id} ending` };
}
