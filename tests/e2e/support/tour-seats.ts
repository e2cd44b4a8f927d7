// The tour's stops at a table of friends: each format, from two seats to eight, and digit scores.
import { KNOCKOUT, type Format } from '../../../shared/formats/index.ts';
import { opponentSeat } from '../../../shared/opponents/index.ts';
import { currentHand, standingsOf, type Game } from '../../../shared/rules/game.ts';
import type { GameHeader, Seat } from '../../../shared/rules/record.ts';
import { CLASSIC, type Rules } from '../../../shared/rules/rules.ts';
import { SOLO } from '../../shared/known-games.ts';
import type { App } from './app.ts';
import { finish, onCode, skipAhead } from './play.ts';
import type { Visit } from './tour.ts';

const friend = (name: string): Seat => ({ kind: 'friend', name });

export const DIGITS: Rules = { ...CLASSIC, scoring: 'digits' };
const EIGHT: readonly Seat[] = [
  friend('Ada'),
  friend('Bartholomew Fortescue-Sm'),
  friend('marge'),
  opponentSeat('sharp'),
  friend('You'),
  friend('ليلى'),
  friend('Wilhelmina Montmorency-W'),
  friend('Zoë <b>'),
];

export function company(seats: number, format: Format, rules = CLASSIC): GameHeader {
  return { ...SOLO, format, rules, seats: EIGHT.slice(0, seats) };
}

/** A friend has rolled, in this round or a later one. */
export function midRound(round: number) {
  return (game: Game) => {
    const { phase, seat, ...hand } = currentHand(game);
    return hand.round >= round && seat === 2 && phase === 'to-shut';
  };
}

export async function tourSeats(app: App, visit: Visit) {
  await app.choose('Instant');
  const knockout = await skipAhead(app, onCode(company(8, KNOCKOUT), 'pub66'), {
    until: (game) => standingsOf(game).some(({ outAfter }) => outAfter),
  });
  await visit('table-knockout');
  await finish(app, knockout);
  await visit('table-knockout-result');

  const outright = company(8, { kind: 'rounds', wins: 2, outright: true }, DIGITS);
  await skipAhead(app, onCode(outright, 'pub66'), { until: midRound(3) });
  await app.press('Odds', 'Hint');
  await visit('table-digits');
  await app.press('Odds');

  const pubRound = company(8, { kind: 'rounds', wins: 1, outright: true }, DIGITS);
  await finish(app, onCode(pubRound, 'pub66'));
  await visit('table-pub-round-result');

  await finish(app, onCode(company(4, { kind: 'totals', rounds: 10 }), 'pub66'));
  await visit('table-totals-result');
  await app.menu('home');
}
