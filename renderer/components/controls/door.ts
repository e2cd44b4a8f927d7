import { css, html, nothing, type TemplateResult } from 'lit';

export const doorStyles = css`
  button.door {
    flex-direction: column;
    gap: 0.1em;
  }
  .door > span {
    display: -webkit-box;
    max-width: 100%;
    overflow: hidden;
    font-size: 0.8rem;
    font-weight: 480;
    line-height: 1.25;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .door:not(.primary) > span {
    color: var(--ink-soft);
  }
`;

/** A button that leads somewhere: its name, and under that a line that describes it. */
export function door(
  [label, detail]: readonly [string, (string | undefined)?],
  press: () => unknown,
  style = '',
): TemplateResult {
  const line = detail === undefined ? nothing : html`<span aria-hidden="true">${detail}</span>`;
  return html`<button
    type="button"
    class="door ${style}"
    aria-description=${detail || nothing}
    @click=${press}
  >
    ${label}${line}
  </button>`;
}
