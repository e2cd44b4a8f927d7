// How a game stands and how it ended, for each way of keeping score.
import { duelOutcome, rivalsSoFar, resultOfDuel, type Duel } from '../../../shared/duel.ts';
import { handsOfRound, type Standing } from '../../../shared/formats/format.ts';
import { refereeOf } from '../../../shared/formats/index.ts';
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
import { tieVerdict } from '../cup/names.ts';
import { plural, sentences } from '../format.ts';
import { about, seatName } from '../names.ts';
import { duelStanding, duelTotals, duelVerdict, rivalsRound } from './duel.ts';
import { roundPutOut, whoOf } from './placings.ts';

/** Each seat's tally, as in "You 1, Marge 3". */
function tallies(game: Game): string {
  return standingsOf(game)
    .map((each) => `${whoOf(game, [each])} ${each.tally}${roundPutOut(each) ? ' (out)' : ''}`)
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
  const figures = `Total ${own}`;
  if (par === undefined) return { heading: 'Five rounds played', figures };
  const heading = {
    won: 'Better than Marge',
    tied: 'Level with Marge',
    lost: `${own - par} behind Marge`,
  }[duelOutcome(own, par)];
  return { heading, figures, caption: `Total ${own}, to her ${par} on these dice` };
}

const ALONE: ScoreWords = {
  roundEnding: (game) => ALONE.standing(game),
  result: soloResult,
  standing: (game) => `Your total is ${ownTotal(game)}.`,
};

function leadText(game: Game): string {
  const leaders = firstPlaced(game);
  if (leaders.length === game.header.seats.length) return 'You all share the lead.';
  const who = whoOf(game, leaders);
  return leaders.length > 1 ? `${who} share the lead.` : `${who} leads.`;
}

function goingOutText(game: Game, out: readonly Standing[]): string {
  const left = standingsOf(game).filter(({ outAfter }) => outAfter === undefined).length;
  if (left === 0) return 'Everyone still in goes out together.';
  const who = whoOf(game, out);
  return sentences(
    out.length > 1 ? `${who} go out.` : `${who} goes out, on ${itemAt(out, 0).tally}.`,
    left > 1 && `${left} players are still in.`,
  );
}

function reasonInPoints({ header }: Game, { outAfter }: Standing): string {
  const { rounds, losingTally } = refereeOf(header);
  if (rounds !== undefined)
    return plural(rounds, 'The lowest score in one round.', 'The lowest total over # rounds.');
  return outAfter === undefined
    ? `The last one in, still under ${losingTally}.`
    : 'The lowest total of the last to go out.';
}

const IN_POINTS: ScoreWords = {
  roundEnding(game, round) {
    const out = putOutBy(game, round);
    return out.length > 0 ? goingOutText(game, out) : leadText(game);
  },
  result(game) {
    const winners = firstPlaced(game);
    const [first, who] = [itemAt(winners, 0), whoOf(game, winners)];
    const shared =
      winners.length === game.header.seats.length
        ? 'You all share the win'
        : `${who} share the win`;
    return {
      heading: winners.length > 1 ? shared : `${who} wins`,
      figures: `Total ${first.tally}`,
      reason: reasonInPoints(game, first),
    };
  },
  standing: (game) => `Totals: ${tallies(game)}.`,
};

function showingOfWinner({ tally, score }: Standing): string {
  if (score === undefined) return `First to take ${tally} rounds`;
  return score === 0 ? 'With a shut box' : `With a score of ${score}`;
}

const IN_WINS: ScoreWords = {
  roundEnding(game, round) {
    const { header, hands } = game;
    const played = handsOfRound(hands, round).sort((one, other) => one.score - other.score);
    const best = itemAt(played, 0);
    const tied = played.filter(({ score }) => score === best.score);
    if (tied.length === header.seats.length)
      return `Round ${round} is tied at ${best.score}, and counts for nobody.`;
    if (tied.length > 1)
      return `${whoOf(game, tied)} tie at ${best.score}, so nobody takes round ${round}.`;
    const next = played[1];
    if (!next || played.length < header.seats.length)
      return `${whoOf(game, [best])} takes round ${round} outright.`;
    if (played.length > 2) return `${whoOf(game, [best])} takes round ${round} with ${best.score}.`;
    return about(
      seatOf(header, best),
      `You take round ${round}, ${best.score} to ${next.score}.`,
      (name) => `${name} takes round ${round}, ${best.score} to ${next.score}.`,
    );
  },
  result(game) {
    const winner = itemAt(firstPlaced(game), 0);
    const seat = seatOf(game.header, winner);
    const figures = tallies(game);
    if (hasOwner(game.header))
      return {
        heading: about(seat, 'You win the match', (name) => `${name} wins the match`),
        figures,
      };
    return {
      heading: `${seatName(seat)} wins`,
      figures,
      caption: showingOfWinner(winner),
      reason: plural(winner.tally, 'The lowest score of the round.', 'The first to take # rounds.'),
    };
  },
  standing: (game) =>
    hasOwner(game.header) ? `${tallies(game)}.` : `Rounds won: ${tallies(game)}.`,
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
      figures: `Total ${ownTotal(game)}`,
      caption: duelTotals(ownTotal(game), itemAt(duel.rivals, 0)),
    }),
  };
}

export function scoreWordsFor({ header, status }: Game, duel: Duel | undefined): ScoreWords {
  if (duel && status !== 'abandoned') return inDuel(duel);
  if (header.seats.length === 1) return ALONE;
  return { points: IN_POINTS, wins: IN_WINS }[refereeOf(header).measure];
}
