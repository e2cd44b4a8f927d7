// What is wrong with a catalogue, in itself or beside the source language's.
import { kindOf, Needs, PARTS } from './read.mjs';

/** @import { Placed } from './read.mjs' */

/** @param {Placed[]} catalogue */
function named(catalogue) {
  return catalogue.flatMap(({ entry, ...where }) =>
    entry.type === 'Message' || entry.type === 'Term'
      ? {
          ...where,
          entry,
          id: (entry.type === 'Term' ? '-' : '') + entry.id.name,
          needs: new Needs(entry),
        }
      : [],
  );
}

/**
 * @param {Set<string>} keys
 * @param {Set<string>} given those of the source, which say what the variable is
 */
function canChoose(keys, given) {
  const kind = kindOf(given);
  if (kind === 'anything' || kind === 'word' || kindOf(keys) === 'anything') return true;
  if (kind === 'listed') return [...keys].every((key) => key === 'other' || given.has(key));
  return kindOf(keys) === kind;
}

/** @typedef {ReturnType<typeof named>[number]} Named */

/**
 * @param {Named} message
 * @param {Named} source
 * @returns {Generator<string>}
 */
function* differences({ entry, part, needs }, source) {
  if (part !== source.part) yield `belongs in ${source.part}`;
  if (Boolean(entry.value) !== Boolean(source.entry.value))
    yield 'must be a pool in both or in neither';
  for (const [name, keys] of needs.variables) {
    const given = source.needs.variables.get(name);
    if (!given) yield `is given no $${name}`;
    else if (!canChoose(keys, given)) yield `chooses by a value that $${name} never has`;
  }
}

/**
 * @param {Placed[]} catalogue
 * @param {Placed[]} source
 * @returns {string[]}
 */
export function faultsIn(catalogue, source) {
  const own = named(catalogue);
  const byId = new Map(own.map((message) => [message.id, message]));
  const wanted = new Map(
    named(source).flatMap((each) => (each.entry.type === 'Message' ? [[each.id, each]] : [])),
  );

  /** @param {Named} message */
  function* faultsOf(message) {
    const { id, part, entry, needs } = message;
    if (!PARTS.includes(part)) yield `is in none of the folders ${PARTS.join(', ')}`;
    if (byId.get(id) !== message) yield 'is there twice';
    const lines = entry.attributes.map((line) => line.id.name);
    if (new Set(lines).size < lines.length) yield 'has two lines of one name';
    for (const other of needs.references) {
      const found = byId.get(other);
      // Talk is learnt after the page's words, and main has neither.
      const isAtHand = found?.part === part || (found?.part === 'page' && part === 'talk');
      if (!isAtHand) yield `refers to ${other}, which it cannot have`;
      else if (found.entry.type === 'Message' && found.needs.variables.size > 0)
        yield `refers to ${other}, which needs arguments`;
    }
    const original = wanted.get(id);
    if (original) yield* differences(message, original);
    else if (entry.type === 'Message') yield 'is not a message of the source language';
  }

  return [
    ...catalogue.flatMap(({ place, entry }) =>
      entry.type === 'Junk'
        ? `${place}: ${entry.annotations[0]?.message}, at “${entry.content.split('\n')[0]}”`
        : [],
    ),
    ...own.flatMap((message) =>
      [...faultsOf(message)].map((fault) => `${message.place}: ${message.id} ${fault}`),
    ),
    ...[...wanted.values()].flatMap(({ id, place }) =>
      byId.has(id) ? [] : `${id} is missing: see ${place}`,
    ),
  ];
}
