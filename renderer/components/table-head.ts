import { html, type TemplateResult } from 'lit';

/** The names of a table's columns: those of words, and then those of figures, which align right. */
export function tableHead(words: readonly string[], figures: readonly string[]): TemplateResult {
  return html`<thead>
    <tr>
      ${words.map((name) => html`<th scope="col">${name}</th>`)}
      ${figures.map((name) => html`<th scope="col" class="number">${name}</th>`)}
    </tr>
  </thead>`;
}
