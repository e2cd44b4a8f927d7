// The exact chance of going through a tie. Both boxes are followed together, over every throw.
import { moodInTie, rulesOfTie, type Tie } from '../../shared/cup/ties.ts';
import { FIVE_ROUNDS } from '../../shared/formats/index.ts';
import { itemAt } from '../../shared/lists.ts';
import { opponentChooses } from '../../shared/opponents/index.ts';
import { FACES, HIGHEST_ROLL, ROLL_CHANCES, type DiceCount } from '../../shared/rules/dice.ts';
import { SCORE } from '../../shared/rules/goal.ts';
import type { Choice } from '../../shared/rules/record.ts';
import { fullBox, scoreFor, type Rules } from '../../shared/rules/rules.ts';
import { fits, listTiles, MOST_TILES, without, type Tiles } from '../../shared/rules/tiles.ts';
import type { Policy } from '../../shared/strategy/endings.ts';
import { bestChoice, choicesAt, type Position } from '../../shared/strategy/options.ts';

/** The choices that somebody might make, all equally likely. */
export type Player = (position: Position) => readonly Choice[];

function always(policy: Policy): Player {
  return (position) => [policy(position)];
}

function fewestThenHighest(position: Position): Choice {
  const size = (choice: Choice): number =>
    choice.kind === 'tiles' ? listTiles(choice.tiles).length : 0;
  return itemAt(
    choicesAt(position).sort((one, other) => size(one) - size(other)),
    0,
  );
}

export const PLAYERS = {
  guesser: choicesAt,
  /** The fewest tiles, then the highest, and two dice whenever it may. */
  thumb: always(fewestThenHighest),
  perfect: always(bestChoice),
} satisfies Record<string, Player>;

/** A box is its open tiles, or once its hand has ended, this plus its score. */
const ENDED = 2 ** MOST_TILES;
const BOXES = 2 * ENDED;

/** A way to take the next roll: how many dice, and the boxes that each total may leave. */
interface Turn {
  readonly count: DiceCount;
  readonly leaves: readonly (readonly number[])[];
}

type Turns = (box: number) => readonly Turn[];

function turnsOf(player: Player, rules: Rules): Turns {
  const known: (readonly Turn[])[] = [];
  function after(open: Tiles, roll: number): number[] {
    if (roll === 0 || !fits(open, roll)) return [ENDED + scoreFor(rules, open)];
    return player({ rules, goal: SCORE, open, roll }).flatMap((choice) =>
      choice.kind === 'tiles' ? without(open, choice.tiles) || ENDED : [],
    );
  }
  function workOut(box: number): Turn[] {
    const leaves = Array.from({ length: HIGHEST_ROLL + 1 }, (_, roll) => after(box as Tiles, roll));
    return player({ rules, goal: SCORE, open: box as Tiles, roll: null }).flatMap((choice) =>
      choice.kind === 'dice' ? { count: choice.count, leaves } : [],
    );
  }
  return (box) => (known[box] ??= workOut(box));
}

type Throw = readonly [own: number, theirs: number, chance: number];

const alike = (count: DiceCount): Throw[] =>
  ROLL_CHANCES[count].map(({ total, chance }) => [total, total, chance]);
/** As in the dice recipe, one die shows the first face of the two. */
const ONE_AND_TWO = FACES.flatMap((first) =>
  FACES.map((second): Throw => [first, first + second, 1 / 36]),
);
/** By how many dice each of the two takes. */
const THROWS = {
  1: { 1: alike(1), 2: ONE_AND_TWO },
  2: { 1: ONE_AND_TWO.map(([one, two, chance]): Throw => [two, one, chance]), 2: alike(2) },
};

type Chances = Map<number, number>;

function add(chances: Chances, key: number, chance: number): void {
  chances.set(key, (chances.get(key) ?? 0) + chance);
}

/** The chance of each score from a box, for one who plays on alone. */
function scoresFrom(turnsAt: Turns): (box: number) => Chances {
  const known: Chances[] = [];
  function workOut(box: number): Chances {
    if (box >= ENDED) return new Map([[box - ENDED, 1]]);
    const next: Chances = new Map();
    const turns = turnsAt(box);
    for (const { count, leaves } of turns) {
      for (const { total, chance } of ROLL_CHANCES[count]) {
        const boxes = itemAt(leaves, total);
        for (const left of boxes) add(next, left, chance / turns.length / boxes.length);
      }
    }
    const scores: Chances = new Map();
    for (const [left, chance] of next)
      from(left).forEach((ofScore, score) => add(scores, score, chance * ofScore));
    return scores;
  }
  const from = (box: number): Chances => (known[box] ??= workOut(box));
  return from;
}

/** The chance of each pair of boxes at the moment that either hand ends. */
function partings(rules: Rules, ownTurns: Turns, theirTurns: Turns): Chances {
  const parted: Chances = new Map();
  let pairs: Chances = new Map([[fullBox(rules) * BOXES + fullBox(rules), 1]]);

  function roll(pair: number, chance: number, next: Chances): void {
    const turns = ownTurns(Math.floor(pair / BOXES));
    const reply = itemAt(theirTurns(pair % BOXES), 0);
    for (const { count, leaves } of turns) {
      for (const [ownRoll, theirRoll, ofThrow] of THROWS[count][reply.count]) {
        const boxes = itemAt(leaves, ownRoll);
        const theirs = itemAt(itemAt(reply.leaves, theirRoll), 0);
        const share = (chance * ofThrow) / turns.length / boxes.length;
        for (const own of boxes)
          add(own >= ENDED || theirs >= ENDED ? parted : next, own * BOXES + theirs, share);
      }
    }
  }

  while (pairs.size > 0) {
    const next: Chances = new Map();
    for (const [pair, chance] of pairs) roll(pair, chance, next);
    pairs = next;
  }
  return parted;
}

/** The chance of each margin in one round: the player's score less the opponent's. */
function roundMargins(rules: Rules, player: Player, opponent: Policy): Chances {
  const [ownTurns, theirTurns] = [turnsOf(player, rules), turnsOf(always(opponent), rules)];
  const [ownScores, theirScores] = [scoresFrom(ownTurns), scoresFrom(theirTurns)];
  const margins: Chances = new Map();
  for (const [pair, chance] of partings(rules, ownTurns, theirTurns)) {
    for (const [own, ofOwn] of ownScores(Math.floor(pair / BOXES)))
      for (const [theirs, ofTheirs] of theirScores(pair % BOXES))
        add(margins, own - theirs, chance * ofOwn * ofTheirs);
  }
  return margins;
}

/** The chance of a total no higher than the opponent's, on the same dice. */
export function chanceToGoThrough(rules: Rules, player: Player, opponent: Policy): number {
  const ofRound = roundMargins(rules, player, opponent);
  let margins: Chances = new Map([[0, 1]]);
  for (let round = 0; round < FIVE_ROUNDS.rounds; round++) {
    const next: Chances = new Map();
    for (const [soFar, chance] of margins)
      for (const [margin, ofMargin] of ofRound) add(next, soFar + margin, chance * ofMargin);
    margins = next;
  }
  return [...margins].reduce((sum, [margin, chance]) => sum + (margin <= 0 ? chance : 0), 0);
}

export function chanceInTie(tie: Tie, player: Player): number {
  const opponent: Policy = (position) => opponentChooses(moodInTie(tie), position);
  return chanceToGoThrough(rulesOfTie(tie), player, opponent);
}
