// Tests name things in English. This finds the message that says so, and gives it in another language.
import { parse, type Entry, type Pattern, type PatternElement } from '@fluent/syntax';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../scripts/setup/run.mjs';
import { PAGE_PARTS } from '../../../shared/language/languages.ts';

export type Name = string | RegExp;
/** Unless `exact`, other words may surround it, as for Playwright. */
export type Phrasebook = (english: Name, options?: { exact: boolean }) => Name;

/** One way that a message can come out, with each variable's name between two of these. */
type Wording = string;
const GAP = '\uFFFF';

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
const wordsOf = (wording: Wording) => wording.split(GAP).filter((_, index) => index % 2 === 0);
const variablesOf = (wording: Wording) => wording.split(GAP).filter((_, index) => index % 2 === 1);

function sourceOf(wording: Wording, fill: (variable: string) => string) {
  return wording
    .split(GAP)
    .map((piece, index) => (index % 2 ? fill(piece) : escaped(piece).replace(/\s+/g, '\\s+')))
    .join('');
}

/** Every wording of each message that the page of a built app has. */
function wordingsIn(app: string, language: string): Map<string, Wording[]> {
  const entries = PAGE_PARTS.flatMap((part): Entry[] => {
    const text = readFileSync(join(app, 'dist', 'words', `${language}-${part}.ftl`), 'utf8');
    return parse(text, { withSpans: false }).body;
  });
  const patterns = new Map<string, Pattern>();
  for (const entry of entries)
    if ((entry.type === 'Message' || entry.type === 'Term') && entry.value)
      patterns.set((entry.type === 'Term' ? '-' : '') + entry.id.name, entry.value);

  function ofElement(element: PatternElement): Wording[] {
    if (element.type === 'TextElement') return [element.value];
    const { expression: it } = element;
    if (it.type === 'Placeable') return ofElement(it);
    if (it.type === 'SelectExpression') return it.variants.flatMap(({ value }) => ofPattern(value));
    if (it.type === 'MessageReference') return ofPattern(patterns.get(it.id.name));
    if (it.type === 'TermReference') return ofPattern(patterns.get(`-${it.id.name}`));
    return 'id' in it ? [GAP + it.id.name + GAP] : [String(it.parse().value)];
  }
  const ofPattern = ({ elements }: Pattern): Wording[] =>
    elements
      .map(ofElement)
      .reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => start + end)), ['']);
  return new Map([...patterns].map(([id, pattern]) => [id, ofPattern(pattern)]));
}

/**
 * A whole message gives a whole one, with the same values in it. A pattern, or part of a message,
 * gives any message that has it. What is in no message, such as a player's name, stays as it is.
 * @param app the folder of the built app that speaks the language
 */
export function phrasebookFor(language: string, app = ROOT): Phrasebook {
  const theirs = wordingsIn(app, language);
  const english = [...wordingsIn(ROOT, 'en')].flatMap(([id, wordings]) =>
    wordings.map((wording) => ({
      id,
      variables: variablesOf(wording),
      words: wordsOf(wording).join('…'),
      letters: wordsOf(wording).join('').replace(/\P{L}/gu, '').length,
      whole: new RegExp(`^${sourceOf(wording, () => '(.+)')}$`),
    })),
  );

  function wholes(name: string): string[] {
    const fits = english.filter(({ letters, whole }) => letters > 1 && whole.test(name));
    const most = Math.max(...fits.map(({ letters }) => letters));
    return fits
      .filter(({ letters }) => letters === most)
      .flatMap(({ id, variables, whole }) => {
        const values = whole.exec(name).slice(1);
        const fill = (variable: string) => {
          const value = values[variables.indexOf(variable)];
          return value ? `(?:${[escaped(value), ...wholes(value)].join('|')})` : '.+';
        };
        return theirs.get(id).map((wording) => sourceOf(wording, fill));
      });
  }

  const having = (part: Name): string[] =>
    english
      .filter(({ words }) => (typeof part === 'string' ? words.includes(part) : part.test(words)))
      .flatMap(({ id }) => theirs.get(id).map((wording) => sourceOf(wording, () => '.+')));

  return (name, { exact } = { exact: true }) => {
    if (typeof name === 'string' && !/\p{L}/u.test(name)) return name;
    const whole = typeof name === 'string' ? [...new Set(wholes(name))] : [];
    if (whole.length > 0)
      return new RegExp(exact ? `^\\s*(?:${whole.join('|')})\\s*$` : whole.join('|'));
    const loose = [...new Set(having(name))];
    if (loose.length === 0) return name;
    // A short name may be part of a message by chance.
    return new RegExp(
      [...loose, ...(typeof name === 'string' ? [`^${escaped(name)}$`] : [])].join('|'),
    );
  };
}
