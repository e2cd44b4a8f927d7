// Every way that each message of a built app's page can come out.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, type Entry, type Pattern, type PatternElement } from '@fluent/syntax';
import { PAGE_PARTS } from '../../../shared/language/languages.ts';

/** A variant that was taken, and the keys of those beside it. */
interface Choice {
  readonly variable: string | undefined;
  readonly key: string;
  readonly keys: readonly string[];
  readonly isDefault: boolean;
}

export interface Wording {
  readonly pieces: readonly (string | { readonly variable: string })[];
  readonly choices: readonly Choice[];
}

const just = (...pieces: Wording['pieces']): Wording[] => [{ pieces, choices: [] }];

export function wordingsIn(app: string, language: string): Map<string, Wording[]> {
  const entries = PAGE_PARTS.flatMap((part): Entry[] => {
    const text = readFileSync(join(app, 'dist', 'words', `${language}-${part}.ftl`), 'utf8');
    return parse(text, { withSpans: false }).body;
  });
  const patterns = new Map<string, Pattern>();
  for (const entry of entries)
    if ((entry.type === 'Message' || entry.type === 'Term') && entry.value)
      patterns.set((entry.type === 'Term' ? '-' : '') + entry.id.name, entry.value);

  function ofElement(element: PatternElement): Wording[] {
    if (element.type === 'TextElement') return just(element.value);
    const { expression: it } = element;
    if (it.type === 'Placeable') return ofElement(it);
    if (it.type === 'MessageReference') return ofPattern(patterns.get(it.id.name));
    if (it.type === 'TermReference') return ofPattern(patterns.get(`-${it.id.name}`));
    if (it.type !== 'SelectExpression')
      return just('id' in it ? { variable: it.id.name } : String(it.parse().value));
    const variable = 'id' in it.selector ? it.selector.id.name : undefined;
    const keys = it.variants.map(({ key }) =>
      (key.type === 'Identifier' ? key.name : key.value).replace(/^1$/, 'one'),
    );
    return it.variants.flatMap(({ value, default: isDefault }, index) =>
      ofPattern(value).map(({ pieces, choices }) => ({
        pieces,
        choices: [{ variable, key: keys[index], keys, isDefault }, ...choices],
      })),
    );
  }
  const joined = (starts: Wording[], ends: Wording[]) =>
    starts.flatMap((start) =>
      ends.map((end) => ({
        pieces: [...start.pieces, ...end.pieces],
        choices: [...start.choices, ...end.choices],
      })),
    );
  const ofPattern = ({ elements }: Pattern) => elements.map(ofElement).reduce(joined, just());
  return new Map([...patterns].map(([id, pattern]) => [id, ofPattern(pattern)]));
}

/** Whether one value could take both variants. A default takes whatever those beside it do not. */
function agree(a: Choice, b: Choice) {
  if (a.variable !== b.variable || a.key === b.key) return true;
  return (a.isDefault && !a.keys.includes(b.key)) || (b.isDefault && !b.keys.includes(a.key));
}

/** Whether the same values could give both, in their two languages. */
export function couldTranslate(one: Wording, other: Wording) {
  return one.choices.every((a) => other.choices.every((b) => agree(a, b)));
}
