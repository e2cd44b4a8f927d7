// How a game stands and how it ended, for each way of keeping score.
import { duelOutcome, rivalsSoFar, resultOfDuel, type Duel } from '../../../shared/duels/duel.ts';
import { handsOfRound, type Standing } from '../../../shared/formats/format.ts';
import { refereeOf } from '../../../shared/formats/index.ts';
import { t } from '../../../shared/language/translate.ts';
import { itemAt } from '../../../shared/lists.ts';
import {
  firstPlaced,
  putOutBy,
  seatOf,
  standingOf,
  standingsOf,
  type Game,
} from '../../../shared/rules/game.ts';
import { hasOwner, OWNER_SEAT } from '../../../shared/rules/record.ts';
import { parOf } from '../../../shared/strategy/play-out.ts';
import { slateScore } from '../formatting/slate-score.ts';
import { spoken } from '../box.ts';
import { tieVerdict } from '../cup/tie-names.ts';
import { allOf, sentences } from '../formatting/format.ts';
import { seatName, who } from '../names.ts';
import { duelStanding, duelTotals, duelVerdict, rivalsRound } from './duel.ts';
import { roundPutOut } from './placings.ts';

interface Seated {
  readonly seat: number;
}

function whoAt({ header }: Game, seated: Seated): ReturnType<typeof who> {
  return who(seatOf(header, seated));
}

/** For a message that names two players, and only counts any more. */
function group({ header }: Game, seats: readonly Seated[]): { names: string; count: number } {
  return { names: allOf(seats.map((each) => seatName(seatOf(header, each)))), count: seats.length };
}

/** Each seat's tally, as in "You 1, Marge 3". */
function tallies(game: Game): string {
  return standingsOf(game)
    .map((each) =>
      t(roundPutOut(each) ? 'standing-tally-out' : 'standing-tally', {
        ...whoAt(game, each),
        tally: slateScore(each.tally),
      }),
    )
    .join(', ');
}

export interface ResultWords {
  readonly heading: string;
  readonly figures: string;
  /** Under the heading at the table, where that is not simply the figures. */
  readonly caption?: string;
  /** Why that wins. Only friends, who have a choice of formats, are told. */
  readonly reason?: string;
}

export interface ScoreWords {
  /** What a round that has just closed settled. */
  roundEnding(game: Game, round: number): string;
  result(game: Game): ResultWords;
  /** How the game stands. */
  standing(game: Game): string;
}

function ownTotal(game: Game): number {
  return standingOf(game, OWNER_SEAT).tally;
}

/** Against Marge's total on the same dice, where she can play them. */
function soloResult(game: Game): ResultWords {
  const [own, par] = [ownTotal(game), parOf(game)];
  const total = slateScore(own);
  const figures = t('result-total', { total });
  if (par === undefined) return { heading: t('verdict-solo'), figures };
  return {
    heading: t(`verdict-solo-${duelOutcome(own, par)}`, { gap: slateScore(own - par) }),
    figures,
    caption: t('result-total-to-par', { total, par: slateScore(par) }),
  };
}

const ALONE: ScoreWords = {
  roundEnding: (game) => ALONE.standing(game),
  result: soloResult,
  standing: (game) => t('standing-alone', { total: slateScore(ownTotal(game)) }),
};

function leadText(game: Game): string {
  const leaders = firstPlaced(game);
  if (leaders.length === game.header.seats.length) return t('round-all-lead');
  return leaders.length > 1
    ? t('round-leaders', group(game, leaders))
    : t('round-leader', whoAt(game, itemAt(leaders, 0)));
}

function goingOutText(game: Game, out: readonly Standing[]): string {
  const left = standingsOf(game).filter(({ outAfter }) => outAfter === undefined).length;
  if (left === 0) return t('round-all-out');
  const first = itemAt(out, 0);
  return sentences(
    out.length > 1
      ? t('round-several-out', group(game, out))
      : t('round-one-out', { ...whoAt(game, first), total: slateScore(first.tally) }),
    left > 1 && t('round-still-in', { count: left }),
  );
}

function reasonInPoints({ header }: Game, { outAfter }: Standing): string {
  const { rounds, losingTally } = refereeOf(header);
  if (rounds !== undefined) return t('result-reason-totals', { rounds });
  return outAfter === undefined && losingTally !== undefined
    ? t('result-reason-last-in', { limit: slateScore(losingTally) })
    : t('result-reason-last-out');
}

const IN_POINTS: ScoreWords = {
  roundEnding(game, round) {
    const out = putOutBy(game, round);
    return out.length > 0 ? goingOutText(game, out) : leadText(game);
  },
  result(game) {
    const winners = firstPlaced(game);
    const first = itemAt(winners, 0);
    const shared =
      winners.length === game.header.seats.length
        ? t('verdict-all-win')
        : t('verdict-winners', group(game, winners));
    return {
      heading: winners.length > 1 ? shared : t('verdict-winner', whoAt(game, first)),
      figures: t('result-total', { total: slateScore(first.tally) }),
      reason: reasonInPoints(game, first),
    };
  },
  standing: (game) => t('standing-totals', { tallies: tallies(game) }),
};

function showingOfWinner({ tally, score }: Standing): string {
  if (score === undefined) return t('result-first-to', { wins: tally });
  return score === 0
    ? t('result-with-shut-box')
    : t('result-with-score', { score: slateScore(score) });
}

const IN_WINS: ScoreWords = {
  roundEnding(game, round) {
    const { header, hands } = game;
    const played = handsOfRound(hands, round).sort((one, other) => one.score - other.score);
    const best = itemAt(played, 0);
    const tied = played.filter(({ score }) => score === best.score);
    const score = slateScore(best.score);
    if (tied.length === header.seats.length) return t('round-all-tied', { round, score });
    if (tied.length > 1) return t('round-some-tied', { ...group(game, tied), round, score });
    const [next, taken] = [played[1], { ...whoAt(game, best), round, score }];
    if (!next || played.length < header.seats.length) return t('round-taken-outright', taken);
    if (played.length > 2) return t('round-taken-with', taken);
    return t('round-taken', { ...taken, other: slateScore(next.score) });
  },
  result(game) {
    const winner = itemAt(firstPlaced(game), 0);
    const figures = tallies(game);
    if (hasOwner(game.header)) return { heading: t('verdict-match', whoAt(game, winner)), figures };
    return {
      heading: t('verdict-winner', whoAt(game, winner)),
      figures,
      caption: showingOfWinner(winner),
      reason: t('result-reason-rounds', { wins: winner.tally }),
    };
  },
  standing: (game) =>
    hasOwner(game.header)
      ? spoken(tallies(game))
      : t('standing-rounds-won', { tallies: tallies(game) }),
};

/** A game alone, beside the scores of those who have had the same dice. */
function inDuel(duel: Duel): ScoreWords {
  const standing = (game: Game): string => {
    const rivals = rivalsSoFar(duel, game);
    return rivals.length > 0 ? duelStanding(ownTotal(game), rivals) : ALONE.standing(game);
  };
  return {
    standing,
    roundEnding: (game) =>
      sentences(rivalsRound(rivalsSoFar(duel, game)), game.status === 'open' && standing(game)),
    result: (game) => ({
      heading: game.header.tie
        ? tieVerdict(game.header.tie, resultOfDuel(duel, game))
        : duelVerdict(duel, ownTotal(game)),
      figures: t('result-total', { total: slateScore(ownTotal(game)) }),
      caption: duelTotals(ownTotal(game), itemAt(duel.rivals, 0)),
    }),
  };
}

export function scoreWordsFor({ header, status }: Game, duel: Duel | undefined): ScoreWords {
  if (duel && status !== 'abandoned') return inDuel(duel);
  if (header.seats.length === 1) return ALONE;
  return { points: IN_POINTS, wins: IN_WINS }[refereeOf(header).measure];
}
