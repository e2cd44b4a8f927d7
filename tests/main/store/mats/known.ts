// Games of perfect play on known dice, and ways to spoil them or move them in time.
import { DAY_MS } from '../../../../shared/calendar.ts';
import { opponentSeat } from '../../../../shared/opponents/index.ts';
import { unwrap } from '../../../../shared/result.ts';
import { dailyCode } from '../../../../shared/rules/box-code.ts';
import { currentHand, newGame, play, replay } from '../../../../shared/rules/game.ts';
import { offersChoice } from '../../../../shared/rules/hand.ts';
import { bestChoice, positionOf, rankOptions } from '../../../../shared/strategy/options.ts';
import { playBy } from '../../../../shared/strategy/play-out.ts';
import { atNoon, MATCH, NOON, perfectGame, SOLO } from '../../../shared/known-games.ts';
import { FIRST_PERSON } from '../../../../shared/household/people.ts';

export const FIRST_DAY = 20_000;

export function freshDice(number) {
  return { kind: 'random', code: String(number).padStart(32, '0') } as const;
}

export const solo = (number, more = {}) =>
  perfectGame({ ...SOLO, dice: freshDice(number), ...more });

export const match = (number, mood = 'sharp') =>
  perfectGame({
    ...MATCH,
    seats: [{ kind: 'owner', person: FIRST_PERSON }, opponentSeat(mood)],
    dice: freshDice(number),
  } as never);

export const daily = (day, kind = 'daily') =>
  solo(0, { dice: { kind, code: dailyCode(FIRST_DAY + day) } });

export function withDice({ header, actions }, kind) {
  const dice = kind === 'own' ? { kind } : { ...header.dice, kind };
  return unwrap(replay({ header: { ...header, dice }, actions }));
}

/** The same game, with a hint on the owner's first real choice. */
export function withHint({ header, actions }) {
  let game = newGame(header);
  while (currentHand(game).seat !== 1 || !offersChoice(header.rules, currentHand(game)))
    game = unwrap(play(game, actions[game.actions.length]));
  const hinted = actions.toSpliced(game.actions.length, 0, atNoon({ kind: 'hint' }));
  return unwrap(replay({ header, actions: hinted }));
}

/** Perfect play on the same dice, but for the owner's first chance to lose between these costs. */
export function withError({ header }, least, most) {
  let game = newGame(header);
  let hasErred = false;
  while (game.status === 'open') {
    const hand = currentHand(game);
    const error =
      !hasErred &&
      hand.seat === 1 &&
      rankOptions(positionOf(game, hand)).find(({ cost }) => cost > least && cost < most);
    hasErred ||= Boolean(error);
    game = playBy(error ? () => error.choice : bestChoice, game, NOON);
  }
  if (!hasErred) throw new Error('That game offers no such error');
  return game;
}

export function givenUp({ header, actions }) {
  return unwrap(replay({ header, actions: actions.with(-1, atNoon({ kind: 'abandon' })) }));
}

/** Gives each game an id and a time of its own: by default, a minute apart on one day. */
export function inTurn(games, dayOf = (_index) => 0) {
  return games.map((game, index) => {
    const at = (FIRST_DAY + dayOf(index)) * DAY_MS + 60_000 * index;
    const id = `${SOLO.id.slice(0, -7)}f${String(index).padStart(6, '0')}`;
    const actions = game.actions.map((action) => ({ ...action, at, offset: 0 }));
    return { ...game, header: { ...game.header, id }, actions };
  });
}
