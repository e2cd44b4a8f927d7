import { css } from 'lit';

/** Hides an element from the eye, and leaves it for a screen reader. */
export const unseen = css`
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
`;

/** Text, buttons and focus, for every component. */
export const base = css`
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  h1,
  h2,
  h3,
  p,
  ul,
  ol,
  dl,
  dd {
    margin: 0;
  }
  ol {
    padding: 0;
    list-style: none;
  }
  h1,
  h2,
  h3 {
    font-weight: 650;
    line-height: 1.15;
  }
  h1 {
    font-size: 1.7rem;
  }
  h2 {
    font-size: 1.2rem;
  }
  h3 {
    font-size: 1rem;
  }
  strong {
    font-weight: 680;
  }
  code {
    font: 0.85em var(--mono);
    overflow-wrap: anywhere;
    user-select: text;
  }
  summary {
    align-content: center;
    width: fit-content;
    min-height: var(--target);
    border-radius: var(--radius);
    color: var(--accent);
    font-size: 0.87rem;
    font-weight: 560;
    cursor: pointer;
  }
  .soft {
    color: var(--ink-soft);
  }
  .small {
    font-size: 0.87rem;
  }
  .good {
    color: var(--good);
  }
  .bad {
    color: var(--bad);
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7rem;
    align-content: start;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    align-items: center;
  }
  .unseen {
    ${unseen}
    white-space: nowrap;
  }

  button {
    display: inline-flex;
    gap: 0.45em;
    align-items: center;
    justify-content: center;
    min-width: var(--control);
    min-height: var(--control);
    padding: 0.3rem 1.1rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    color: var(--ink);
    background: var(--paper);
    box-shadow: 0 0.1rem 0.2rem -0.08rem var(--shadow);
    font: inherit;
    font-weight: 560;
    line-height: 1.15;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:hover {
    background: color-mix(in srgb, var(--paper) 82%, var(--brass));
  }
  button:active {
    translate: 0 1px;
  }
  button.primary {
    border-color: var(--brass-dark);
    color: var(--burnt);
    font-weight: 680;
    background: linear-gradient(var(--brass-light), var(--brass) 70%) var(--brass);
    box-shadow:
      inset 0 1px var(--ivory),
      inset 0 -0.15rem color-mix(in srgb, var(--brass-dark) 45%, transparent),
      0 0.2rem 0.45rem -0.15rem var(--shadow);
  }
  button.primary:hover {
    background: linear-gradient(var(--brass-light) 35%, var(--brass)) var(--brass);
  }
  button.quiet {
    padding-inline: 0.65rem;
    border-color: transparent;
    background: none;
    box-shadow: none;
  }
  button.quiet:hover,
  button.quiet[aria-pressed='true'] {
    background: color-mix(in srgb, var(--brass) 24%, transparent);
  }
  button.quiet[aria-pressed='true'] {
    border-color: var(--edge);
  }
  button.danger {
    border-color: var(--bad);
    color: var(--bad);
  }
  /* Unavailable buttons keep the focus, and can say what is missing when pressed. */
  button[aria-disabled='true'],
  button[aria-disabled='true']:hover {
    border-color: var(--line);
    color: var(--ink-soft);
    background: var(--paper-sunk);
    box-shadow: none;
    cursor: default;
  }
  button.quiet[aria-disabled='true'] {
    border-color: transparent;
    background: none;
    opacity: 0.55;
  }
  /* Two tones, so that one of them stands out on wood, baize or paper. */
  :focus-visible {
    outline: 0.19rem solid var(--focus);
    outline-offset: 0.1rem;
  }
  :is(button, button.primary, button.quiet, select, summary):focus-visible {
    box-shadow: 0 0 0 0.38rem var(--focus-gap);
  }
  h1:focus-visible {
    outline: none;
  }
  .icon {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  @media (forced-colors: active) {
    button.primary,
    button.quiet[aria-pressed='true'] {
      border: 3px solid ButtonText;
    }
    button[aria-disabled='true'] {
      border-color: GrayText;
      color: GrayText;
    }
  }
`;
