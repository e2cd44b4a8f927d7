// What History filters a game by, and records are found from.
import { refereeOf } from '../../../shared/formats/index.ts';
import { handsOfRound, type Outcome, type Standing } from '../../../shared/formats/format.ts';
import { itemAt, range } from '../../../shared/lists.ts';
import { total } from '../../../shared/rules/dice.ts';
import { currentHand, seatOf, type Game } from '../../../shared/rules/game.ts';
import { type FinishedHand, type Hand } from '../../../shared/rules/hand.ts';
import { hasOwner, OWNER_SEAT, type GameHeader, type Seat } from '../../../shared/rules/record.ts';
import { CLOSE_POINTS } from '../../../shared/statistics/history.ts';
import { opponentPlayer, playerKey } from '../../../shared/statistics/players.ts';

/** Whose figures a seat counts towards. Among friends an opponent is one more friend, and nobody's rival. */
export function roleOf(header: GameHeader, hand: Pick<Hand, 'seat'>): Seat['kind'] {
  return hasOwner(header) ? seatOf(header, hand).kind : 'friend';
}

/** Who a seat is in the league, or null in a game of the owner's. */
export function leagueKeyOf(header: GameHeader, hand: Pick<Hand, 'seat'>): string | null {
  const seat = seatOf(header, hand);
  if (seat.kind === 'friend') return playerKey(seat.name);
  return seat.kind === 'opponent' && !hasOwner(header) ? opponentPlayer(seat) : null;
}

/** The total of the roll that would not go, or null if the box was shut. */
export function stuckOn(hand: FinishedHand): number | null {
  return hand.score === 0 ? null : total(itemAt(hand.turns, -1).dice);
}

export interface HowItWent {
  /** The owner's. */
  readonly result: Outcome | null;
  readonly wasClose: boolean;
  /** The most rounds that the owner was behind, in a match that they won. */
  readonly comeback: number;
}

function mostBehind(game: Game): number {
  const referee = refereeOf(game.header);
  let [behind, most] = [0, 0];
  for (const round of range(1, currentHand(game).round)) {
    behind += { won: -1, tied: 0, lost: 1 }[
      referee.outcomeOf(game.hands, round, OWNER_SEAT) ?? 'tied'
    ];
    most = Math.max(most, behind);
  }
  return most;
}

/** @param margin between the first two tallies */
function isClose({ header, hands }: Game, margin: number): boolean {
  const { winningTally } = refereeOf(header);
  if (winningTally === undefined) return margin <= CLOSE_POINTS;
  if (winningTally > 1) return margin === 1;
  // Every game to one round is won by one, so it goes by the scores of its first.
  const [lowest = 0, next = Infinity] = handsOfRound(hands, 1)
    .map(({ score }) => score)
    .sort((one, other) => one - other);
  return next - lowest <= CLOSE_POINTS;
}

/** How a finished game went against its other side: other seats, or an opponent's `par` on its dice. */
export function howItWent(
  game: Game,
  standings: readonly Standing[],
  par: number | null,
): HowItWent {
  const [first, second] = standings.toSorted((one, other) => one.place - other.place);
  const rival = second?.tally ?? par;
  if (game.status !== 'finished' || !first || rival === null)
    return { result: null, wasClose: false, comeback: 0 };

  const wasClose = isClose(game, Math.abs(first.tally - rival));
  if (!hasOwner(game.header)) return { result: null, wasClose, comeback: 0 };
  if (first.tally === rival) return { result: 'tied', wasClose, comeback: 0 };
  const hasWon = second ? first.seat === OWNER_SEAT : first.tally < rival;
  return { result: hasWon ? 'won' : 'lost', wasClose, comeback: hasWon ? mostBehind(game) : 0 };
}
