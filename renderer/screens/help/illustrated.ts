import { html, type TemplateResult } from 'lit';
import '../../components/box/box.ts';
import type { BoxView } from '../../components/box/view.ts';

export function illustrated(view: BoxView, title: string, text: string): TemplateResult {
  return html`<div class="illustrated">
    <pub-box picture .view=${view}></pub-box>
    <div>
      <h3>${title}</h3>
      <p>${text}</p>
    </div>
  </div>`;
}
