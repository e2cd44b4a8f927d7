// A language made from English: ‹Róóll twóó díícé›. A plain vowel on screen came from no catalogue.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, serialize, TextElement, Visitor, type Pattern } from '@fluent/syntax';
import { PARTS } from '../../../scripts/catalogues/read.mjs';
import { copyApp } from '../../e2e/support/starts.ts';

const GROWTH = 0.4;
/** The app's fonts have all of these, so they are as wide as a real language's. */
const [PLAIN, ACCENTED] = ['aeiouyAEIOUY', 'áéíóúýÁÉÍÓÚÝ'];
const VOWEL = new RegExp(`[${PLAIN}]`, 'g');

/** Words grow by their vowels, so they break no more easily than before. */
function stretched(text: string, extra: number) {
  let vowels = text.match(VOWEL)?.length ?? 0;
  return text.replace(VOWEL, (vowel) => {
    const share = Math.max(0, Math.round(extra / vowels--));
    extra -= share;
    const accented = ACCENTED[PLAIN.indexOf(vowel)];
    return accented + accented.toLowerCase().repeat(share);
  });
}

class Pseudo extends Visitor {
  override visitPattern(pattern: Pattern) {
    this.genericVisit(pattern);
    const texts = pattern.elements.filter((element) => element.type === 'TextElement');
    if (!texts.some(({ value }) => /\p{L}/u.test(value))) return;
    // The brackets are part of the growth.
    for (const text of texts)
      text.value = stretched(text.value, Math.ceil(text.value.length * GROWTH) - 2 / texts.length);
    // Fluent takes a square bracket at the start of a line for a variant's key.
    pattern.elements = [new TextElement('‹'), ...pattern.elements, new TextElement('›')];
  }
}

export function pseudoOf(english: string) {
  const resource = parse(english, { withSpans: false });
  new Pseudo().visit(resource);
  return serialize(resource, {});
}

/** A copy of the built app that has it in the place of English. */
export function pseudoApp(folder: string) {
  copyApp(folder);
  for (const part of PARTS) {
    const path = join(folder, 'dist', 'words', `en-${part}.ftl`);
    writeFileSync(path, pseudoOf(readFileSync(path, 'utf8')));
  }
  return folder;
}
