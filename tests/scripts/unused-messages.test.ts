// The compiler finds an id that the catalogue lacks. This finds a message that the code lacks.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LOCALES } from '../../scripts/catalogues/index.mjs';
import { Needs, readCatalogue, SOURCE } from '../../scripts/catalogues/read.mjs';
import { ROOT } from '../../scripts/setup/run.mjs';

const CODE = ['main', 'renderer', 'shared', 'scripts/package']
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /(?<!\.generated)\.(ts|mjs)$/.test(name))
      .map((name) => readFileSync(join(ROOT, folder, name), 'utf8')),
  )
  .join('\n');
const HOLE = /\$\{[^}`]+\}/g;
const QUOTED = new Set(CODE.match(/(?<=')[\w-]+(?=')/g));
const WORDS = new Set(CODE.match(/[\w-]+/g));
/** Ids such as `refusal-${refusal}` and `${job}-done`. */
const TEMPLATES = [...new Set(CODE.match(/(?<=`)[\w-]*(\$\{[^}`]+\}[\w-]*)+(?=`)/g))]
  .map((template) => template.split(HOLE))
  .filter((parts) => parts.some((part) => /[a-z]-|-[a-z]/.test(part)));

/** Each hole must be filled by a number, a word that the code has, or the start of an id. */
function fits(id: string, [start, ...rest]: string[]): boolean {
  if (rest.length === 0 || !id.startsWith(start)) return id === start;
  const tail = id.slice(start.length);
  return Array.from(tail, (_, last) => tail.slice(0, last + 1)).some(
    (word) =>
      fits(tail.slice(word.length), rest) &&
      (WORDS.has(word) || /^\d+$/.test(word) || isInCode(word)),
  );
}

const isInCode = (id: string) => QUOTED.has(id) || TEMPLATES.some((parts) => fits(id, parts));

test('an id is found whole or by its template, and a made-up one is not', () => {
  const ids = ['about-title', 'menu-command-hint', 'about-the-cat', 'menu-command-feed-the-cat'];
  expect(ids.map(isInCode)).toEqual([true, true, false, false]);
});

test('every message and term is used', () => {
  const entries = readCatalogue(LOCALES, SOURCE).flatMap(({ entry }) =>
    entry.type === 'Message' || entry.type === 'Term' ? entry : [],
  );
  const referred = new Set(entries.flatMap((entry) => [...new Needs(entry).references]));
  const ids = entries.map(({ type, id }) => (type === 'Term' ? '-' : '') + id.name);
  expect(ids.filter((id) => !referred.has(id) && !isInCode(id))).toEqual([]);
});
