import { html, unsafeStatic } from 'lit/static-html.js';
import type { Opponent } from '../../shared/opponents/opponent.ts';
import type { Expression } from '../words/marge/expression.ts';

/** Each defines the element that an opponent's entry names, and loads when it is first shown. */
const DRAWINGS = import.meta.glob('./*/portrait.ts');

export function portraitOf({ id, portrait }: Opponent, expression: Expression): unknown {
  void DRAWINGS[`./${portrait.replace('-', '/')}.ts`]?.();
  const tag = unsafeStatic(portrait);
  return html`<${tag} class="portrait" opponent=${id} expression=${expression}></${tag}>`;
}
