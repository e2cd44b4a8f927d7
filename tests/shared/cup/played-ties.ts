// Ties that the engine has really played, on seeded dice.
import { rulesOfTie, tieKey, tiesOf, type Tie } from '../../../shared/cup/ties.ts';
import { duelOf, duelOutcome, resultOfDuel } from '../../../shared/duels/duel.ts';
import type { Outcome } from '../../../shared/formats/format.ts';
import { FIRST_PERSON } from '../../../shared/household/people.ts';
import { sealOf } from '../../../shared/rules/box-code.ts';
import { newGame, type Game } from '../../../shared/rules/game.ts';
import { playedBy, type GameHeader } from '../../../shared/rules/record.ts';
import type { Policy } from '../../../shared/strategy/endings.ts';
import { bestChoice } from '../../../shared/strategy/options.ts';
import { playBy } from '../../../shared/strategy/play-out.ts';
import { halfAsleep } from '../../../shared/strategy/rules-of-thumb.ts';
import { NOON, SOLO } from '../known-games.ts';

export function tieHeader(tie: Tie, seed: string | number = '', person = FIRST_PERSON): GameHeader {
  const hash = sealOf(`${tieKey(tie)}:${person}:${seed}`);
  const id = hash.slice(32).replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  const dice = { kind: 'random', code: hash.slice(0, 32) } as const;
  return playedBy({ ...SOLO, id, rules: rulesOfTie(tie), dice, tie }, person);
}

export function playedOut(game: Game, policy: Policy = bestChoice, at = NOON): Game {
  while (game.status === 'open') game = playBy(policy, game, at);
  return game;
}

/** The first game of the tie to end in one of these ways: played badly to lose, and else perfectly. */
export function tieEnding(
  tie: Tie,
  outcomes: readonly Outcome[] = ['won', 'tied'],
  { seed = '', person = FIRST_PERSON, at = NOON } = {},
): Game {
  for (let attempt = 0; ; attempt++) {
    const header = tieHeader(tie, `${seed}${outcomes.join()}${attempt}`, person);
    const game = playedOut(newGame(header), outcomes[0] === 'lost' ? halfAsleep : bestChoice, at);
    const { total, theirs } = resultOfDuel(duelOf(header, []), game);
    if (outcomes.includes(duelOutcome(total, theirs))) return game;
  }
}

export function wholeCup(cup: number, options = {}): Game[] {
  return tiesOf(cup).map((tie) => tieEnding(tie, undefined, options));
}
