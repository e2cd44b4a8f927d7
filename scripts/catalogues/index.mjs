// Checks the catalogues, and makes from them the code's types and the files that the app reads.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Resource, serialize } from '@fluent/syntax';
import { ROOT, SetupError } from '../setup/run.mjs';
import { faultsIn } from './check.mjs';
import { kindOf, languagesIn, Needs, PARTS, readCatalogue, SOURCE } from './read.mjs';

/** @import { Placed } from './read.mjs' */

export const LOCALES = join(ROOT, 'locales');
const TYPES = join(ROOT, 'shared', 'language', 'messages.generated.ts');

/** @param {Set<string>} keys */
function typeOf(keys) {
  return {
    anything: 'string | number | Figure',
    number: 'number | Figure',
    boolean: 'boolean',
    word: 'string',
    listed: [...keys].map((key) => `'${key}'`).join(' | '),
  }[kindOf(keys)];
}

/**
 * @param {string} language
 * @param {Placed[]} source
 */
function checked(language, source = readCatalogue(LOCALES, SOURCE)) {
  const catalogue = language === SOURCE ? source : readCatalogue(LOCALES, language);
  const faults = faultsIn(catalogue, source);
  if (faults.length === 0) return catalogue;
  throw new SetupError(
    [`The catalogue in locales/${language} has faults:`, ...faults].join('\n  '),
  );
}

export function writeMessageTypes() {
  const messages = checked(SOURCE).flatMap(({ entry }) => (entry.type === 'Message' ? entry : []));
  const fields = messages.flatMap((message) => {
    const needs = [...new Needs(message).variables].map(
      ([name, keys]) => `${name}: ${typeOf(keys)}`,
    );
    return message.value
      ? `  '${message.id.name}': ${needs.length > 0 ? `{ ${needs.join('; ')} }` : 'unknown'};`
      : [];
  });
  const pools = messages.flatMap(({ id, value }) => (value ? [] : `  '${id.name}': true;`));
  const lines = [
    `// Made from locales/${SOURCE} by the build.`,
    "import type { Figure } from './customs.ts';",
    'export interface Messages {',
    ...fields,
    '}',
    'export interface Pools {',
    ...pools,
    '}',
  ];
  writeFileSync(TYPES, `${lines.join('\n')}\n`);
}

/**
 * As the app reads it, without the notes for translators.
 * @param {Placed[]} catalogue
 * @param {string} wanted
 */
export function textOf(catalogue, wanted) {
  const entries = catalogue.flatMap(({ part, entry }) =>
    part === wanted && (entry.type === 'Message' || entry.type === 'Term')
      ? Object.assign(entry.clone(), { comment: null })
      : [],
  );
  return serialize(new Resource(entries), {});
}

export function writeWords() {
  const folder = join(ROOT, 'dist', 'words');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const source = readCatalogue(LOCALES, SOURCE);
  for (const language of languagesIn(LOCALES)) {
    const catalogue = checked(language, source);
    for (const part of PARTS)
      writeFileSync(join(folder, `${language}-${part}.ftl`), textOf(catalogue, part));
  }
}
