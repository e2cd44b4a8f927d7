// Players of known strength, and long careers made from their games.
import { evidenceIn, type Evidence } from '../../../shared/form/evidence.ts';
import { formOf } from '../../../shared/form/form.ts';
import { itemAt, range } from '../../../shared/lists.ts';
import { opponentChooses, type Mood } from '../../../shared/opponents/index.ts';
import type { Game } from '../../../shared/rules/game.ts';
import { isOver } from '../../../shared/rules/hand.ts';
import { CLASSIC } from '../../../shared/rules/rules.ts';
import { seededRandom } from '../../../shared/seeded-random.ts';
import { analyseHand } from '../../../shared/strategy/analysis.ts';
import type { Policy } from '../../../shared/strategy/endings.ts';
import { bestChoice, choicesAt } from '../../../shared/strategy/options.ts';
import { randomGame, type GameOptions } from '../random-games.ts';

export function likeMarge(mood: Mood): Policy {
  return (position) => opponentChooses(mood, position);
}

/** Guesses this share of the time and is otherwise perfect, so deserves 100 × (1 − share). */
export function guessing(share: number): Policy {
  const random = seededRandom(`guessing ${share}`);
  return (position) => {
    const choices = choicesAt(position);
    if (random() >= share) return bestChoice(position);
    return itemAt(choices, Math.floor(random() * choices.length));
  };
}

export function evidenceOf(game: Game) {
  const analyses = game.hands.filter(isOver).map((hand) => analyseHand(game, hand));
  return evidenceIn(game, analyses);
}

/** Unaided classic games, Solo and matches in turn. Digits have only matches. */
export function played(policy: Policy, count: number, options: GameOptions = {}): Evidence[] {
  return range(1, count).flatMap((number) => {
    const mode = number % 2 && options.rules?.scoring !== 'digits' ? 'solo' : 'match';
    const usual = { rules: CLASSIC, mode, dice: 'random', help: 0, policy } as const;
    return evidenceOf(randomGame(`form ${number}`, { ...usual, ...options })) ?? [];
  });
}

/** The form after each of `count` games drawn from a pool, so that the player never changes. */
export function career(pool: readonly Evidence[], count: number, seed = 'career') {
  const random = seededRandom(seed);
  const latestFirst: Evidence[] = [];
  return range(1, count).map(() => {
    latestFirst.unshift(itemAt(pool, Math.floor(random() * pool.length)));
    return formOf(latestFirst);
  });
}

export function changesIn(values: readonly unknown[]) {
  return values.filter((value, index) => index > 0 && value !== values[index - 1]).length;
}
