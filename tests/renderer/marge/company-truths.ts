// The truths of a game among friends, worked out from the scores without asking the referee.
// For a topic that names a friend, the truth is the name.
import { friendName } from '../../../renderer/words/names.ts';
import { range, sumOf } from '../../../shared/lists.ts';
import type { Game } from '../../../shared/rules/game.ts';
import { isOver } from '../../../shared/rules/hand.ts';
import { scoreIn, scoresOf, totalOf } from '../../../shared/rules/scores.ts';

const seatsOf = ({ header }: Game) => range(1, header.seats.length);

export function herSeat({ header }: Game) {
  return header.seats.findIndex(({ kind }) => kind === 'opponent') + 1;
}

function lowestIn({ hands }: Game, round: number) {
  const played = hands.filter(isOver).filter((hand) => hand.round === round);
  return played.filter(({ score }) => played.every((other) => score <= other.score));
}

/** The higher, the better the seat has done. */
function meritOf(game: Game, seat: number) {
  const { header, hands } = game;
  if (header.format.kind === 'rounds') {
    const last = seatsOf(game).map((each) => scoreIn(hands, hands.at(-1).round, each));
    if (header.format.wins === 1 && !last.includes(undefined)) return 0 - last[seat - 1];
    return sumOf(range(1, hands.at(-1).round), (round) => {
      const [best, level] = lowestIn(game, round);
      return Number(best?.seat === seat && !level);
    });
  }
  const lasted = header.format.kind === 'knockout' ? scoresOf(hands, seat).length : 0;
  return 10_000 * lasted - totalOf(hands, seat);
}

export function companyTruths(game: Game) {
  const { header, hands, status } = game;
  const { format, rules, seats } = header;
  const hand = hands.findLast(({ turns }) => turns.length > 0);
  const hers = herSeat(game);
  const isEnd = status === 'finished';
  const closesRound = isOver(hand) && (isEnd || hands.at(-1).round > hand.round);
  const played = seatsOf(game).filter((seat) => scoreIn(hands, hand.round, seat) !== undefined);
  const only = (feat: string, doers: readonly number[]) => ({
    [`my-${feat}`]: doers.join() === String(hers),
    [`friends-${feat}`]:
      doers.length === 1 && doers[0] !== hers && friendName(seats[doers[0] - 1]['name']),
  });

  const shutters = isOver(hand) && hand.score === 0 ? [hand.seat] : [];
  const limit = (rules.tiles * (rules.tiles + 1)) / 2;
  const out = played.filter(
    (seat) => closesRound && format.kind === 'knockout' && totalOf(hands, seat) >= limit,
  );
  const lowest = closesRound && format.kind === 'rounds' ? lowestIn(game, hand.round) : [];
  const merits = seatsOf(game).map((seat) => meritOf(game, seat));
  const winners = seatsOf(game).filter((seat) => isEnd && merits[seat - 1] === Math.max(...merits));
  return {
    'friends-shut-box': only('shut-box', shutters)['friends-shut-box'],
    ...only('outright', 'outright' in format && played.length < seats.length ? shutters : []),
    ...only('crowded-round', seats.length > 2 && !isEnd ? lowest.map(({ seat }) => seat) : []),
    'crowded-tie': seats.length > 2 && lowest.length > 1,
    ...only('knockout', out),
    'my-knockout': out.includes(hers) && !winners.includes(hers),
    knockouts: out.length > 1 && out.length,
    ...only('game', winners),
    'shared-game': winners.length > 1,
    'my-last-place':
      isEnd && seats.length > 2 && merits.filter((each) => each <= merits[hers - 1]).length === 1,
  };
}
