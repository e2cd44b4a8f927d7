// What there is to say when the player sits down.
import { dayOf, type Moment } from '../../../shared/calendar.ts';
import { margesMatchMood, margesMood } from '../../../shared/opponents/marge.ts';
import type { Recollection, WonAndLost } from '../../../shared/recollection.ts';
import { dayOfCode } from '../../../shared/rules/box-code.ts';
import { hasBegun, type Game } from '../../../shared/rules/game.ts';
import { codeOf, hasOwner } from '../../../shared/rules/record.ts';
import { oneDieOf } from '../../../shared/rules/rule-changes.ts';
import { everRollsTwo, isLittle, type Rules } from '../../../shared/rules/rules.ts';
import { seededRandom } from '../../../shared/seeded-random.ts';
import type { Audience } from '../../words/audience.ts';
import type { Subject, Topic } from '../../words/marge/remarks/index.ts';
import { dateTopic, everydayTopics } from './date-topics.ts';
import { companyWelcomes } from './company.ts';
import { SHORTEST_RUN, streakAt } from './counts.ts';
import { trueTopics } from './true-topics.ts';
import { isAlone, movesOf } from './scenes.ts';
import type { Occasion } from './voice.ts';

/** Any shorter, and the player has not left the table. */
const BREAK_MS = 10 * 60_000;
const FEW_DAYS = 3;
const LONG_ABSENCE_DAYS = 14;

const about = (topic: Topic): Subject => ({ topic });

/** By today's clock, wherever the earlier move was made. */
function daysSince(at: number, now: Moment): number {
  return dayOf(now) - dayOf({ at, offset: now.offset });
}

function absence(at: number, now: Moment): Subject[] {
  const count = daysSince(at, now);
  if (count < FEW_DAYS) return [];
  return [{ topic: count >= LONG_ABSENCE_DAYS ? 'long-absence' : 'days-away', count }];
}

/** In a household, the latest game among friends may have been played without them. */
function absenceOf({ lastMove }: Recollection, audience: Audience, now: Moment): Subject[] {
  return lastMove && (lastMove.wasOwners || !audience.isOneOfSeveral)
    ? absence(lastMove.at, now)
    : [];
}

function sameDay({ lastMove }: Recollection, now: Moment): Topic[] {
  // A move in the future means that one clock or another has been wrong.
  if (!lastMove?.wasOwners || lastMove.at > now.at) return [];
  if (now.at - lastMove.at < BREAK_MS) return ['straight-on'];
  return daysSince(lastMove.at, now) === 0 ? ['same-day'] : [];
}

/** Only where all their matches tell the same story as those that the result will count. */
function standing({ record, recordHere }: Recollection): Topic[] {
  const lead = ({ won, lost }: WonAndLost): number => Math.sign(won - lost);
  if (lead(record) !== lead(recordHere) || record.won + record.lost === 0) return [];
  if (lead(record) === 0) return ['level-record'];
  return [lead(record) > 0 ? 'your-record' : 'my-record'];
}

function run(memory: Recollection, now: Moment): Subject[] {
  const streak = streakAt(memory, now);
  const count = Math.abs(streak);
  return count < SHORTEST_RUN ? [] : [{ topic: streak > 0 ? 'on-your-run' : 'on-my-run', count }];
}

/** What she would be remiss to pass over, in order. */
function pressingSubjects(
  memory: Recollection,
  isMatch: boolean,
  audience: Audience,
  now: Moment,
): Subject[] {
  const { lastMove, hasPlayedHer, brokenHabits } = memory;
  const firstMatch = isMatch && !hasPlayedHer ? [about('first-match')] : [];
  const firstHello = audience.name === null ? [] : [about('first-hello')];
  if (!lastMove) return [...firstHello, about('first-meeting'), ...firstMatch];
  // Which games are the latest is known only while the clock has run forwards.
  const habits = lastMove.at > now.at ? [] : brokenHabits;
  return [
    ...absenceOf(memory, audience, now),
    ...firstMatch,
    ...habits.map((habit) => about(`broke-${habit}`)),
    ...run(memory, now),
  ];
}

function rulesTopics(rules: Rules): Topic[] {
  return trueTopics([
    ['digits-welcome', rules.scoring === 'digits'],
    ['forced-welcome', oneDieOf(rules).isForced && everRollsTwo(rules)],
    ['big-box', rules.tiles > 9],
    ['little-box', isLittle(rules)],
  ]);
}

function gameTopics(game: Game, now: Moment): Topic[] {
  const { header } = game;
  const mood = margesMood(header);
  const day = dayOfCode(codeOf(header));
  const topics = trueTopics([
    ['match-welcome', margesMatchMood(header) !== undefined],
    ['solo-welcome', isAlone(game) && day === null],
    ['daily-welcome', header.dice.kind === 'daily' && day === dayOf(now)],
    ['own-dice', header.dice.kind === 'own'],
  ]);
  if (mood) topics.push(`feeling-${mood}`);
  return [...topics, ...rulesTopics(header.rules)];
}

function shuffled<Item>(items: readonly Item[], seed: string): Item[] {
  const random = seededRandom(seed);
  return items
    .map((item) => ({ item, draw: random() }))
    .sort((one, other) => one.draw - other.draw)
    .map(({ item }) => item);
}

function newGameSubjects(
  game: Game,
  memory: Recollection | undefined,
  audience: Audience,
  now: Moment,
): Subject[] {
  const { header } = game;
  const isMatch = margesMatchMood(header) !== undefined;
  const date = dateTopic(now);
  const company = hasOwner(header) ? [] : companyWelcomes(game);
  const everyday: Topic[] = ['welcome', ...gameTopics(game, now), ...everydayTopics(now)];
  if (memory) everyday.push(...sameDay(memory, now), ...(isMatch ? standing(memory) : []));
  return [
    ...(memory ? pressingSubjects(memory, isMatch, audience, now) : []),
    ...(date ? [about(date)] : []),
    ...(audience.name === null || everyday.includes('straight-on') ? [] : [about('hello')]),
    ...shuffled(company, `${header.id} company`).map(about),
    ...shuffled(everyday, `${header.id} topics`).map(about),
  ];
}

/** She has had her say on the moves so far, so there is only the break to speak of. */
function returnSubjects(
  game: Game,
  memory: Recollection | undefined,
  audience: Audience,
  now: Moment,
): Subject[] {
  const leftAt = Math.max(...movesOf(game).map(({ at }) => at));
  if (game.status !== 'open' || now.at - leftAt < BREAK_MS) return [];
  const hasPlayedSince = (memory?.lastMove?.at ?? leftAt) > leftAt;
  const away = !memory
    ? []
    : hasPlayedSince
      ? absenceOf(memory, audience, now)
      : absence(leftAt, now);
  // One or the other, so that a reload does not bring out the second.
  return away[0]?.topic === 'long-absence' ? away : [about('resumed')];
}

export function arrivalAt(
  game: Game,
  ofOwner: Recollection | undefined,
  now: Moment,
  audience: Audience,
): Occasion {
  const seed = game.header.id;
  const memory = hasOwner(game.header) ? ofOwner : undefined;
  return hasBegun(game)
    ? { kind: 'return', subjects: returnSubjects(game, memory, audience, now), seed }
    : { kind: 'greeting', subjects: newGameSubjects(game, memory, audience, now), seed };
}
