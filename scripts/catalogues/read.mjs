// The catalogues in locales/, and what each message in them needs.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, Visitor } from '@fluent/syntax';

/** @import * as Fluent from '@fluent/syntax' */

/** The other languages are held to this one. */
export const SOURCE = 'en';
export const PARTS = ['desktop', 'page', 'talk'];

/** @typedef {{ place: string, part: string, entry: Fluent.Entry }} Placed */

/** @param {string} folder */
export function languagesIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((each) =>
    each.isDirectory() ? each.name : [],
  );
}

/**
 * @param {string} folder
 * @param {string} language
 * @returns {Placed[]}
 */
export function readCatalogue(folder, language) {
  return readdirSync(join(folder, language), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ftl'))
    .sort()
    .flatMap((name) => {
      const [part = ''] = name.split(/[\\/]/);
      const text = readFileSync(join(folder, language, name), 'utf8').replace(/^\uFEFF/, '');
      const place = join(language, name);
      return parse(text, { withSpans: false }).body.map((entry) => ({ place, part, entry }));
    });
}

export class Needs extends Visitor {
  /** Each variable, with the keys by which it chooses among variants. @type {Map<string, Set<string>>} */
  variables = new Map();
  /** Other messages, and terms with their hyphen. @type {Set<string>} */
  references = new Set();

  /** @param {Fluent.Message | Fluent.Term} message */
  constructor(message) {
    super();
    this.visit(message);
    // The comment names any that English has no use for, and another language may.
    for (const [, name = ''] of message.comment?.content.matchAll(/^\s*\$(\w+)/gm) ?? [])
      this.#keysOf(name);
  }

  /** @param {string} name */
  #keysOf(name) {
    const keys = this.variables.get(name) ?? new Set();
    this.variables.set(name, keys);
    return keys;
  }

  /**
   * @override
   * @param {Fluent.VariableReference} node
   */
  visitVariableReference({ id }) {
    this.#keysOf(id.name);
  }

  /**
   * @override
   * @param {Fluent.SelectExpression} node
   */
  visitSelectExpression(node) {
    if (node.selector.type === 'VariableReference') {
      const keys = this.#keysOf(node.selector.id.name);
      for (const { key } of node.variants)
        keys.add(key.type === 'Identifier' ? key.name : key.value);
    }
    this.genericVisit(node);
  }

  /**
   * @override
   * @param {Fluent.MessageReference} node
   */
  visitMessageReference({ id }) {
    this.references.add(id.name);
  }

  /**
   * @override
   * @param {Fluent.TermReference} node
   */
  visitTermReference({ id }) {
    this.references.add(`-${id.name}`);
  }

  /**
   * @override
   * @param {Fluent.FunctionReference} node
   */
  visitFunctionReference({ id }) {
    // The region writes numbers and dates, so these are never defined.
    this.references.add(`${id.name}()`);
  }
}

/**
 * What kind of value can choose among such keys.
 * @param {Set<string>} keys
 * @returns {'anything' | 'number' | 'boolean' | 'word' | 'listed'}
 */
export function kindOf(keys) {
  const named = [...keys].filter((key) => key !== 'other');
  if (named.length === 0) return 'anything';
  if (named.every((key) => /^(\d+|zero|one|two|few|many)$/.test(key))) return 'number';
  if (named.every((key) => key === 'yes' || key === 'no')) return 'boolean';
  return keys.has('other') ? 'word' : 'listed';
}
