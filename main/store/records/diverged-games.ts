// A game that is played on from two copies goes two ways. All are kept, and one counts.
import { crc32 } from 'node:zlib';
import type { Database } from 'better-sqlite3';
import { recordOf, replay, type Game } from '../../../shared/rules/game.ts';
import { compareRecords, type GameRecord } from '../../../shared/rules/record.ts';
import { annotation, nextAnnotation, valuesOf, type Annotation } from './annotations.ts';

/** As text that does not depend on the order of any object's keys. */
function inOrder(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value);
  const entries = Object.entries(value).map(([name, part]) => `${name}=${inOrder(part)}`);
  return `(${entries.sort().join()})`;
}

function story({ header, actions }: GameRecord): string {
  const told = actions.map((action) => String(action.at).padStart(15, '0') + inOrder(action));
  return told.join() + inOrder(header);
}

/** Tells a way from the others, by all its actions or only the first. */
export function fingerprintOf({ header, actions }: GameRecord, count = actions.length): number {
  return crc32(story({ header, actions: actions.slice(0, count) }));
}

/**
 * A finished way, or else the one with more moves, or else an abandoned one; between equals, the one
 * played first. This orders all records, each after its own beginnings, so computers that merge in
 * any order end the same.
 */
function outranks(one: Game, other: Game): boolean {
  const rank = ({ status, actions }: Game): number => {
    if (status === 'finished') return Number.MAX_SAFE_INTEGER;
    return status === 'open' ? actions.length : actions.length - 0.5;
  };
  return rank(one) === rank(other) ? story(one) < story(other) : rank(one) > rank(other);
}

/** Whether `whole` is the same record, or has gone on from it. */
export function contains(whole: GameRecord, part: GameRecord): boolean {
  return ['same', 'ahead'].includes(compareRecords(whole, part));
}

/** Those that the held game does not contain, each as far as it got. */
export function otherWays(database: Database, held: Game): Game[] {
  const { id } = held.header;
  const stored = valuesOf(database, 'way', id).flatMap((record) => {
    const game = replay(record);
    return game.ok && record.header.id === id ? game.value : [];
  });
  // The longest come first.
  return stored.filter(
    (way, index) => ![held, ...stored.slice(0, index)].some((other) => contains(other, way)),
  );
}

/** The way that the player chose, as far as it has gone since, or else the best. */
export function wayThatCounts(database: Database, held: Game): Game {
  const ways = [held, ...otherWays(database, held)];
  if (ways.length === 1) return held;
  const [choice] = valuesOf(database, 'chosen-way', held.header.id);
  const chosen = ways.filter(
    (way) => choice && fingerprintOf(way, choice.actions) === choice.fingerprint,
  );
  return (chosen.length > 0 ? chosen : ways).reduce((best, way) =>
    outranks(way, best) ? way : best,
  );
}

export function wayKept(way: Game): Annotation {
  return annotation('way', way.header.id, way.actions.length, recordOf(way));
}

export function wayChosen(database: Database, way: Game): Annotation {
  const choice = { actions: way.actions.length, fingerprint: fingerprintOf(way) };
  return nextAnnotation(database, 'chosen-way', way.header.id, choice);
}
