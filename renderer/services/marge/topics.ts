// Names what has just happened. Where several things have, the most remarkable comes first.
import { FIRST_TO_THREE, FIVE_ROUNDS, refereeOf } from '../../../shared/formats/index.ts';
import type { Recollection } from '../../../shared/recollection.ts';
import { total } from '../../../shared/rules/dice.ts';
import type { Game } from '../../../shared/rules/game.ts';
import { hasOwner, OWNER_SEAT } from '../../../shared/rules/record.ts';
import {
  diceChoices,
  everRollsTwo,
  highestScore,
  isLittle,
  scoreFor,
  type Rules,
} from '../../../shared/rules/rules.ts';
import { totalOf } from '../../../shared/rules/scores.ts';
import { has, listTiles, NO_TILES } from '../../../shared/rules/tiles.ts';
import { chanceToFit } from '../../../shared/strategy/options.ts';
import type { Subject, Topic } from '../../words/marge/remarks/index.ts';
import { companyBox, companyNews } from './company.ts';
import { isMilestone } from './counts.ts';
import { trueTopics } from './true-topics.ts';
import {
  isAlone,
  isCrowded,
  latestScene,
  movesOf,
  other,
  matchScoreBefore,
  type Scene,
  type MatchScore,
} from './scenes.ts';
import type { Occasion } from './voice.ts';

/** A low score, a wide margin, and the points a round at which a game alone is going well. */
const POINTS = { low: 3, wide: 18, good: 6 };
const LITTLE_POINTS = { low: 1, wide: 9, good: 2 };
/** As a share of the full box: 28 of the classic 45. */
const HIGH_SCORE = 0.62;
/** Read as digits, a score is judged by its length, and so is a margin. */
const DIGITS = { long: 5, wideMargin: 3 };
/** Chances that a roll fits. Neither is a number of thirty-sixths, so rounding cannot tip it. */
const LIKELY = 0.8;
const UNLIKELY = 0.34;
const SHORTEST_GOOD_RUN = 3;
export const MATCH_POINT = FIRST_TO_THREE.wins - 1;

const lengthOf = (score: number): number => String(score).length;
const pointsOn = (rules: Rules): typeof POINTS => (isLittle(rules) ? LITTLE_POINTS : POINTS);

function isWide(rules: Rules, one: number, another: number): boolean {
  return rules.scoring === 'digits'
    ? Math.abs(lengthOf(one) - lengthOf(another)) >= DIGITS.wideMargin
    : Math.abs(one - another) >= pointsOn(rules).wide;
}

/** Her lines on how a match stands count the rounds, so they suit only two, and first to three. */
function matchSoFar({ hand }: Scene, game: Game): MatchScore | undefined {
  const isMatch = !isCrowded(game) && refereeOf(game.header).winningTally === FIRST_TO_THREE.wins;
  return isMatch ? matchScoreBefore(game, hand.round) : undefined;
}

function openingTopics(scene: Scene, game: Game): Topic[] {
  const { whose, hand, target } = scene;
  if (target !== undefined) return [target === 0 ? `${whose}-chase-of-nought` : `${whose}-chase`];
  const wins = matchSoFar(scene, game)?.wins;
  const [iNeedOne, youNeedOne] = [wins?.my === MATCH_POINT, wins?.your === MATCH_POINT];
  return trueTopics([
    ['decider', iNeedOne && youNeedOne],
    ['my-match-point', iNeedOne && !youNeedOne],
    ['your-match-point', youNeedOne && !iNeedOne],
    ['solo-last-round', isAlone(game) && hand.round === FIVE_ROUNDS.rounds],
  ]);
}

function rollTopics(scene: Scene, game: Game): Topic[] {
  const { whose, turn, opensHand } = scene;
  const isPair = turn.dice.length === 2;
  const wasChosen = diceChoices(game.header.rules, turn.open).length > 1;
  return [
    ...(opensHand ? openingTopics(scene, game) : []),
    ...trueTopics([
      [`${whose}-good-luck`, chanceToFit(turn.open, turn.dice.length) < UNLIKELY],
      [wasChosen ? `${whose}-one-die` : 'forced-die', !isPair && everRollsTwo(game.header.rules)],
      ['double-six', isPair && total(turn.dice) === 12],
      ['double-one', isPair && total(turn.dice) === 2],
    ]),
  ];
}

function shutTopics({ whose, turn, open, score, target }: Scene, rules: Rules): Topic[] {
  const canFall = diceChoices(rules, open).some((count) => chanceToFit(open, count) > 0);
  return trueTopics([
    // A score can only fall, so a reply that has gone under its target has won the round.
    [
      `${whose}-safety`,
      target !== undefined && score < target && scoreFor(rules, turn.open) >= target,
    ],
    [`${whose}-last-tile`, listTiles(open).length === 1 && canFall],
  ]);
}

function handTopics({ whose, turn, open, score }: Scene, rules: Rules): Topic[] {
  if (open === NO_TILES) return [`${whose}-shut-box`];
  return trueTopics([
    [`${whose}-low-score`, score <= pointsOn(rules).low],
    rules.scoring === 'digits'
      ? [`${whose}-long-number`, lengthOf(score) >= DIGITS.long]
      : [`${whose}-high-score`, score >= HIGH_SCORE * highestScore(rules)],
    [`${whose}-bad-luck`, chanceToFit(turn.open, turn.dice.length) > LIKELY],
    [`${whose}-nine`, has(open, 9)],
  ]);
}

function roundTopics(scene: Scene, target: number, game: Game): Topic[] {
  const { whose, open, score } = scene;
  const { rules } = game.header;
  if (score === target) return target === 0 ? ['both-shut', 'tie'] : ['tie'];

  const winner = score < target ? whose : other(whose);
  const match = matchSoFar(scene, game);
  const hasDrawnLevel =
    match?.trailed[winner] === MATCH_POINT && match.wins[winner] === MATCH_POINT - 1;
  return [
    ...trueTopics([
      [`${whose}-shut-box`, open === NO_TILES],
      [`${winner}-round-by-one`, Math.abs(score - target) === 1],
      [`${winner}-fightback`, hasDrawnLevel],
    ]),
    // Bad luck is no news in a hand that won anyway.
    ...(winner === whose ? [] : handTopics(scene, rules)),
    ...trueTopics([[`${winner}-round-by-miles`, isWide(rules, score, target)]]),
    `${winner}-round`,
  ];
}

function topicsOf(scene: Scene, game: Game): Topic[] {
  const { whose, hand, open, target } = scene;
  const { header, hands } = game;
  // Several friends have each other to talk to, so she leaves their hands alone.
  if (whose === 'your' && isCrowded(game) && open !== NO_TILES) return [];
  if (!scene.endsHand)
    return scene.kind === 'roll' ? rollTopics(scene, game) : shutTopics(scene, header.rules);
  if (target !== undefined) return roundTopics(scene, target, game);
  const topics = handTopics(scene, header.rules);
  // The plain words for a score would be too plain for nought.
  if (open === NO_TILES) return topics;
  if (!isCrowded(game) && refereeOf(header).measure === 'wins') return [...topics, `${whose}-lead`];
  const isGoingWell =
    isAlone(game) &&
    hand.round >= SHORTEST_GOOD_RUN &&
    totalOf(hands, OWNER_SEAT) <= pointsOn(header.rules).good * hand.round;
  return [...trueTopics([['solo-good-run', isGoingWell]]), ...topics, `${whose}-hand`];
}

/** For a box that the owner has just shut, if it is their first or makes a round number. */
export function boxCount(game: Game, memory: Recollection | undefined): Subject[] {
  const { whose, open } = latestScene(game);
  if (!memory || whose !== 'your' || open !== NO_TILES) return [];
  const shut = game.hands.filter((hand) => hand.seat === OWNER_SEAT && hand.open === NO_TILES);
  const count = memory.boxesShut + shut.length;
  if (count === 1) return [{ topic: 'your-first-box' }];
  return isMilestone(count) ? [{ topic: 'box-milestone', count }] : [];
}

function subjectsOf(scene: Scene, game: Game, memory: Recollection | undefined): Subject[] {
  const { hand, open, score, target } = scene;
  const figures = {
    score,
    total: totalOf(game.hands, hand.seat),
    ...(target !== undefined && { target }),
  };
  const play = topicsOf(scene, game).map((topic) => ({ topic, ...figures }));
  if (hasOwner(game.header)) return [...boxCount(game, memory), ...play];
  const news = companyNews(scene, game);
  return open === NO_TILES ? [...companyBox(scene, game), ...play, ...news] : [...news, ...play];
}

/** The latest roll or Shut of a game that goes on. */
export function moveIn(game: Game, memory: Recollection | undefined): Occasion {
  const scene = latestScene(game);
  const handKind = scene.open === NO_TILES ? 'shut-box' : 'hand';
  return {
    kind: scene.endsHand ? handKind : 'turn',
    subjects: subjectsOf(scene, game, memory),
    seed: `${game.header.id} move ${movesOf(game).length}`,
  };
}

export function takeBackIn({ header, actions }: Game): Occasion {
  const seed = `${header.id} take-back ${actions.length}`;
  return { kind: 'turn', subjects: [{ topic: 'take-back' }], seed };
}
