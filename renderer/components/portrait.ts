import { html, unsafeStatic } from 'lit/static-html.js';
import type { Opponent } from '../../shared/opponents/opponent.ts';
import type { Expression } from '../words/marge/expression.ts';

// Each opponent's folder defines the element that their entry names.
import.meta.glob('./*/portrait.ts', { eager: true });

export function portraitOf({ portrait }: Opponent, expression: Expression): unknown {
  const tag = unsafeStatic(portrait);
  return html`<${tag} class="portrait" .expression=${expression}></${tag}>`;
}
