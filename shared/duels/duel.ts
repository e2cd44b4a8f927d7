// A Solo game, set against others on the same dice. A rival has no seat: they have played already.
import { goesThrough, type TieResult } from '../cup/progress.ts';
import { moodInTie } from '../cup/ties.ts';
import type { Outcome } from '../formats/format.ts';
import { itemAt, sumOf } from '../lists.ts';
import { opponentChooses, opponentIn, type ListedOpponent, type Mood } from '../opponents/index.ts';
import { wasHelped, type Game } from '../rules/game.ts';
import { nameKey } from '../rules/names.ts';
import { codeOf, isDailyBox, OWNER_SEAT, type GameHeader } from '../rules/record.ts';
import type { Rules } from '../rules/rules.ts';
import { scoresOf, totalOf } from '../rules/scores.ts';
import { soloBy } from '../strategy/play-out.ts';

/** Whose total is a day's par. */
const DAILY_MOOD: Mood = 'sharp';

export interface Scorecard {
  readonly total: number;
  /** Round by round. A challenge that was taken up from a line of version 1.0 has only their total. */
  readonly scores: readonly number[] | null;
  /** Its sender's, if they gave it. */
  readonly name?: string;
}

/** A challenge that was taken up in a game, or a reply to the game's own. */
export interface TakenChallenge extends Scorecard {
  readonly gameId: string;
  readonly isReply?: true;
}

export function scorecardOf({ total, scores, name }: Scorecard): Scorecard {
  return { total, scores, ...(name && { name }) };
}

/** What one rival's scores have in common, however often they are sent. */
export function scorecardKey({ total, scores, name = '' }: Scorecard): string {
  return [total, scores, nameKey(name)].join(' ');
}

/** Of a list that is latest first, each challenge where it first appears. */
export function latestOfEach(taken: readonly TakenChallenge[]): TakenChallenge[] {
  const alike = Map.groupBy(taken, (each) => `${each.gameId} ${scorecardKey(each)}`);
  // Scores that came both ways, as they may on a daily box, still have a challenge to answer.
  return [...alike.values()].map((all) => all.find(({ isReply }) => !isReply) ?? itemAt(all, 0));
}

export interface Rival extends Scorecard {
  /** Nobody, for the sender of a challenge. */
  readonly opponent: ListedOpponent | undefined;
}

export interface Duel {
  readonly occasion: 'daily' | 'challenge' | 'cup';
  /** A column of the slate each. The first decides the result. */
  readonly rivals: readonly Rival[];
  /**
   * The challenges on these dice, latest first. Their totals are known from the start, where an
   * opponent's would give the dice away.
   */
  readonly challenges: readonly Scorecard[];
}

/** What an opponent makes of a box code, a roll at a time. */
export function rivalIn(mood: Mood, rules: Rules, code: string): Rival {
  const { hands } = soloBy((position) => opponentChooses(mood, position), rules, code);
  return {
    opponent: opponentIn(mood),
    total: totalOf(hands, OWNER_SEAT),
    scores: scoresOf(hands, OWNER_SEAT),
  };
}

/** A daily box may have several challenges too, since everyone has its dice. The latest has a column. */
export function duelOf(header: GameHeader, taken: readonly TakenChallenge[]): Duel | undefined {
  const code = codeOf(header);
  const sent = taken.filter(({ gameId }) => gameId === header.id);
  const challenges = sent.map(scorecardOf);
  const sender = challenges.slice(0, 1).map((card) => ({ opponent: undefined, ...card }));
  if (header.tie && code !== undefined) {
    const rivals = [rivalIn(moodInTie(header.tie), header.rules, code)];
    return { occasion: 'cup', rivals, challenges };
  }
  if (isDailyBox(header) && code !== undefined) {
    const rivals = [rivalIn(DAILY_MOOD, header.rules, code), ...sender];
    return { occasion: 'daily', rivals, challenges };
  }
  return sent.length > 0 ? { occasion: 'challenge', rivals: sender, challenges } : undefined;
}

export type RivalSoFar = Rival & { readonly scores: readonly number[] };

/** The rivals as they stood after the rounds that the player has finished. More would give the dice away. */
export function rivalsSoFar({ rivals }: Duel, { hands }: Game): RivalSoFar[] {
  const rounds = scoresOf(hands, OWNER_SEAT).length;
  return rivals.flatMap((rival) => {
    const scores = rival.scores?.slice(0, rounds);
    return scores ? { ...rival, scores, total: sumOf(scores, (score) => score) } : [];
  });
}

export function duelOutcome(own: number, theirs: number): Outcome {
  if (own === theirs) return 'tied';
  return own < theirs ? 'won' : 'lost';
}

export function resultOfDuel({ rivals }: Duel, game: Game): TieResult {
  const [total, theirs] = [totalOf(game.hands, OWNER_SEAT), itemAt(rivals, 0).total];
  return { total, theirs, helped: wasHelped(game) };
}

/** Par is as well as skill can do, so a daily box that is level with Marge is a success too. */
export function isSuccess(duel: Duel, game: Game): boolean {
  const result = resultOfDuel(duel, game);
  if (game.header.tie) return goesThrough(game.header.tie, result);
  const outcome = duelOutcome(result.total, result.theirs);
  return outcome === 'won' || (outcome === 'tied' && duel.occasion === 'daily');
}
