// What there is to say with a seat among friends. None of them is taken for the owner.
import { refereeOf } from '../../../shared/formats/index.ts';
import {
  currentHand,
  firstPlaced,
  goalOf,
  putOutBy,
  seatOf,
  standingsOf,
  type Game,
} from '../../../shared/rules/game.ts';
import type { Hand } from '../../../shared/rules/hand.ts';
import { NO_TILES } from '../../../shared/rules/tiles.ts';
import type { Subject, Topic } from '../../words/marge/remarks/index.ts';
import { seatName } from '../../words/names.ts';
import { trueTopics } from './true-topics.ts';
import { isCrowded, latestScene, whoseSeat, type Scene } from './scenes.ts';

type Seated = Pick<Hand, 'seat'>;
type Feat = 'outright' | 'shut-box' | 'knockout' | 'crowded-round' | 'game';

/** Her own, or a friend's by name. */
function featOf(game: Game, seated: Seated, feat: Feat): Subject {
  return whoseSeat(game, seated) === 'my'
    ? { topic: `my-${feat}` }
    : { topic: `friends-${feat}`, name: seatName(seatOf(game.header, seated)) };
}

function mayEndRound(game: Game, hand: Hand): boolean {
  const goal = goalOf(game, hand);
  return goal.kind === 'contest' && goal.outright;
}

export function companyWelcomes(game: Game): Topic[] {
  return trueTopics([
    [isCrowded(game) ? 'crowd-welcome' : 'friend-welcome', true],
    ['knockout-welcome', refereeOf(game.header).losingTally !== undefined],
    ['outright-welcome', mayEndRound(game, currentHand(game))],
  ]);
}

/** For a box that has just been shut. */
export function companyBox({ whose, hand }: Scene, game: Game): Subject[] {
  return [
    ...(mayEndRound(game, hand) ? [featOf(game, hand, 'outright')] : []),
    ...(whose === 'your' ? [featOf(game, hand, 'shut-box')] : []),
  ];
}

function knockouts({ hand }: Scene, game: Game): Subject[] {
  const out = putOutBy(game, hand.round);
  const each = out.map((seated) => featOf(game, seated, 'knockout'));
  if (out.length < 2) return each;
  const hers = each.filter(({ topic }) => topic === 'my-knockout');
  return [...hers, { topic: 'knockouts', count: out.length }];
}

function crowdedRound({ hand }: Scene, game: Game): Subject[] {
  const { outcomeOf } = refereeOf(game.header);
  const outcomes = game.header.seats.map((_, index) =>
    outcomeOf(game.hands, hand.round, index + 1),
  );
  if (outcomes.includes('tied')) return [{ topic: 'crowded-tie' }];
  const seat = outcomes.indexOf('won') + 1;
  return seat === 0 ? [] : [featOf(game, { seat }, 'crowded-round')];
}

/** What the latest hand has settled, in a game that goes on. */
export function companyNews(scene: Scene, game: Game): Subject[] {
  if (!scene.endsHand || !isCrowded(game)) return [];
  return [...knockouts(scene, game), ...crowdedRound(scene, game)];
}

export function companyEnding(game: Game): Subject[] {
  const scene = latestScene(game);
  const standings = standingsOf(game);
  const [winner, ...sharers] = firstPlaced(game);
  const hers = standings.find((seated) => whoseSeat(game, seated) === 'my');
  const setbacks = trueTopics([
    ['my-knockout', hers?.outAfter === scene.hand.round && hers.place > 1],
    ['my-last-place', isCrowded(game) && hers?.place === standings.length],
  ]);
  return [
    ...(scene.open === NO_TILES ? companyBox(scene, game) : []),
    ...setbacks.map((topic) => ({ topic })),
    winner && sharers.length === 0 ? featOf(game, winner, 'game') : { topic: 'shared-game' },
    { topic: 'game-over' },
  ];
}
