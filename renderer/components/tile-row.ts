import { css, html, type TemplateResult } from 'lit';

export const tileRowStyles = css`
  .tile-row {
    display: flex;
    gap: 0.15em;
    justify-content: center;
    padding: 0.45em 0.3em;
    border-radius: calc(var(--radius) * 0.6);
    background: var(--nap) var(--baize);
    box-shadow: inset 0.05em 0.08em 0.25em var(--cast);
  }
  .tile-row b {
    width: 1.35em;
    border-radius: 0.2em 0.2em 0.05em 0.05em;
    color: var(--burnt);
    background: linear-gradient(var(--maple-light), var(--maple)) var(--maple);
    box-shadow: 0.05em 0.08em 0.12em var(--cast);
    line-height: 1.9;
    text-align: center;
  }
`;

/** A few tiles on baize, as a small picture. */
export function tileRow(tiles: readonly number[]): TemplateResult {
  return html`<div class="tile-row" aria-hidden="true">
    ${tiles.map((tile) => html`<b>${tile}</b>`)}
  </div>`;
}
