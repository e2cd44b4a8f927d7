// Choosing the positions for a sitting of Practice.
import { takesRules } from '../formats/index.ts';
import { itemAt, range } from '../lists.ts';
import { LEAD, reply, SCORE, unitOf } from '../rules/goal.ts';
import { MODE_FORMATS, type Choice } from '../rules/record.ts';
import { fullBox, scoreFor, type Rules } from '../rules/rules.ts';
import { tilesUpTo, type Tiles } from '../rules/tiles.ts';
import { seededRandom } from '../seeded-random.ts';
import type { Steps } from '../steps.ts';
import type { Idea } from './course.ts';
import { isCostly } from './grades.ts';
import { temptingMistake } from './hint.ts';
import type { Position } from './options.ts';
import { hasRealChoice, positionKey } from './position-keys.ts';
import { reasonAgainst, type Reason } from './reasons.ts';
import { solverFor } from './solver.ts';

const SITTING = 5;

/** The course's ideas, and some that it has no need of. */
export type ExerciseTopic = Idea | 'handy-tiles' | 'digits' | 'other';

const TOPICS: Readonly<Record<Reason['kind'], ExerciseTopic>> = {
  'too-many-tiles': 'few-tiles',
  'strands-tile': 'big-tile',
  'poor-swap': 'big-tile',
  'misses-rolls': 'common-rolls',
  'fits-less': 'common-rolls',
  'out-of-reach': 'dice',
  'forces-one-die': 'dice',
  'passes-win': 'target',
  'misses-winners': 'target',
  'wins-less': 'target',
  'spends-tiles': 'handy-tiles',
  'reads-higher': 'digits',
  'no-one-cause': 'other',
};

/** What a position is about, going by the mistake that was `tried`, or else by the likeliest. */
export function topicOf(position: Position, tried?: Choice): ExerciseTopic {
  if (position.roll === null) return 'dice';
  const tempting = temptingMistake(position, tried);
  const reason = tempting && reasonAgainst(position, tempting.choice);
  return reason ? TOPICS[reason.kind] : 'other';
}

const TRIES = 20_000;

/** Positions that could arise under these rules, where the likeliest mistake is a real one. */
export function* madeUpPositions(rules: Rules, seed: string): Generator<Position> {
  const random = seededRandom(seed);
  const below = (limit: number): number => Math.floor(random() * limit);
  const rolls = [null, ...range(3, 12)];
  const { scores } = solverFor(rules);
  // Where scores are never added up, a low average is nobody's aim.
  const untargeted = takesRules(MODE_FORMATS.solo, rules) ? SCORE : LEAD;
  for (let tried = 0; tried < TRIES; tried++) {
    // Boards that allow one die are too rare on a large box to be left to chance.
    const open = (1 + below(tried % 4 === 0 ? tilesUpTo(6) : fullBox(rules))) as Tiles;
    const goal =
      random() < 0.5
        ? untargeted
        : reply(itemAt(scores, below(scores.indexOf(scoreFor(rules, open)))));
    const position = { rules, goal, open, roll: rolls[below(rolls.length)] ?? null };
    if (hasRealChoice(position) && isCostly(temptingMistake(position)?.cost ?? 0, unitOf(goal)))
      yield position;
  }
}

/** After this many, a topic may come twice, since the little box has few. */
const MOST_WEIGHED = 2000;

/** The first position on each topic: among the player's `own`, and then among made-up ones. */
export function* chooseSitting(
  own: readonly Position[],
  rules: Rules,
  seed: string,
): Steps<Position[]> {
  const chosen = new Map<ExerciseTopic, Position>();
  const spare: Position[] = [];
  for (const source of [own, madeUpPositions(rules, seed)]) {
    for (const position of source) {
      if (chosen.size === SITTING || spare.length === MOST_WEIGHED) break;
      yield;
      const topic = topicOf(position);
      if (chosen.has(topic) || (topic === 'other' && source !== own)) spare.push(position);
      else chosen.set(topic, position);
    }
  }
  const byKey = new Map([...chosen.values(), ...spare].map((each) => [positionKey(each), each]));
  const isOwn = (position: Position): number => Number(own.includes(position));
  return [...byKey.values()].slice(0, SITTING).sort((one, other) => isOwn(other) - isOwn(one));
}
