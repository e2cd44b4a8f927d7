// The Estuary Cup: six duels in a fixed order, each under its opponent's house rule.
import { itemAt } from '../lists.ts';
import type { Mood, OpponentId } from '../opponents/index.ts';
import { CLASSIC, type Rules } from '../rules/rules.ts';

/** A game's place in the Cup. It is part of the game's header. */
export interface Tie {
  /** Which of a person's Cups, from 1. Every one after the first is the harder Cup. */
  readonly cup: number;
  readonly against: CupOpponent;
}

interface Fixture {
  readonly rules: Rules;
  /** In the first Cup, and in the harder. */
  readonly moods: readonly [Mood, Mood];
}

/** In the order of play. `npm run cup-odds` shows what each asks of a player. */
const FIXTURES = {
  gary: { rules: { ...CLASSIC, oneDie: 'tiles-forced' }, moods: ['gary', 'wiser-gary'] },
  doreen: { rules: { ...CLASSIC, tiles: 12 }, moods: ['doreen', 'wiser-doreen'] },
  skipper: { rules: { ...CLASSIC, oneDie: 'never' }, moods: ['skipper', 'wiser-skipper'] },
  colin: { rules: { ...CLASSIC, oneDie: 'total' }, moods: ['colin', 'wiser-colin'] },
  meena: { rules: { ...CLASSIC, tiles: 10 }, moods: ['meena', 'wiser-meena'] },
  marge: { rules: CLASSIC, moods: ['sharp', 'sharp'] },
} as const satisfies Partial<Record<OpponentId, Fixture>>;

export type CupOpponent = keyof typeof FIXTURES;

export const DRAW = Object.keys(FIXTURES) as readonly CupOpponent[];
export const LAST_CUP = 999_999;

export function tiesOf(cup: number): Tie[] {
  return DRAW.map((against) => ({ cup, against }));
}

export function isHarder({ cup }: Pick<Tie, 'cup'>): boolean {
  return cup > 1;
}

export function isFinal({ against }: Tie): boolean {
  return against === itemAt(DRAW, -1);
}

/** From 1. */
export function placeOfTie({ against }: Tie): number {
  return DRAW.indexOf(against) + 1;
}

export function rulesOfTie({ against }: Tie): Rules {
  return FIXTURES[against].rules;
}

export function moodInTie(tie: Tie): Mood {
  return FIXTURES[tie.against].moods[isHarder(tie) ? 1 : 0];
}

export function allowsHelp(tie: Tie | undefined): boolean {
  return !tie || !isHarder(tie);
}

export function sameTie(one: Tie | undefined, other: Tie | undefined): boolean {
  return one?.cup === other?.cup && one?.against === other?.against;
}

/** A stable name for a tie, such as `cup-1-doreen`. It is stored. */
export function tieKey({ cup, against }: Tie): string {
  return `cup-${cup}-${against}`;
}

export function tieFromKey(key: unknown): Tie | undefined {
  const [, cup, id] = /^cup-(\d+)-([a-z]+)$/.exec(String(key)) ?? [];
  const against = DRAW.find((each) => each === id);
  return against && { cup: Number(cup), against };
}
