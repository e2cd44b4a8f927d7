import { css } from 'lit';

/** History's filters and table, and the dialog of one game. */
export const historyStyles = css`
  .summary {
    gap: 0.3rem 0.9rem;
    min-height: max(2.2rem, var(--target));
    margin-bottom: -0.3rem;
  }
  .tags {
    gap: 0.3rem;
  }
  .tags button {
    min-height: max(2.2rem, var(--target));
    padding: 0 0.55rem 0 0.8rem;
    border-radius: 1.1rem;
    background: color-mix(in srgb, var(--paper) 70%, var(--brass));
    box-shadow: none;
    font-size: 0.87rem;
  }
  .tags button:hover {
    background: color-mix(in srgb, var(--paper) 80%, var(--brass));
  }
  .tags .icon {
    font-size: 0.85em;
  }
  .controls {
    gap: 0.4rem;
    font-size: 0.93rem;
  }
  .controls legend {
    position: absolute;
    clip-path: inset(50%);
  }
  .controls :is(select, button),
  .controls .segments label {
    padding-inline: 0.6rem;
    font-weight: inherit;
  }
  .controls button {
    box-shadow: none;
  }
  .controls button[aria-pressed='true'] {
    border-color: var(--brass-dark);
    color: var(--burnt);
    background: linear-gradient(var(--brass-light), var(--brass) 80%) var(--brass);
  }
  .jump {
    margin-left: auto;
  }

  .ledger {
    padding-top: 0.2rem;
  }
  .ledger .scroller {
    margin-inline: -0.6rem;
    padding: 0.3rem 0.9rem;
  }
  .ledger :is(th, td) {
    padding-block: 0;
  }
  .ledger td {
    padding-block: 0.2rem;
  }
  .ledger table button,
  .ledger table button:hover {
    min-height: max(2.6rem, var(--target));
    margin-block: 0;
    font-weight: inherit;
    white-space: nowrap;
  }
  .ledger thead button {
    margin-inline: -0.5rem;
    padding-inline: 0.5rem;
    color: inherit;
  }
  /* It goes to the next line whole, and breaks only if its column is narrower. */
  .ledger .aside {
    display: inline-block;
  }
  .pager button {
    padding-inline: 0.7rem;
  }

  .struck th {
    white-space: nowrap;
  }
  .struck :is(th, td) {
    padding-block: 0.25rem;
  }
  .struck td:not(.number) {
    width: 100%;
  }
  .put-back {
    white-space: nowrap;
  }

  dialog {
    --width: 46rem;
  }
  dialog .spaced p {
    margin-right: auto;
  }
  dialog tr[aria-current] {
    background: color-mix(in srgb, var(--paper) 78%, var(--brass));
  }
  dialog tr > :first-child {
    padding-left: 0.5rem;
  }
  .standings,
  .turns {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
    padding: 0;
    list-style: none;
  }
  .standings {
    column-gap: 1.1rem;
  }
  .turns li {
    padding: 0.05rem 0.45rem;
    border-radius: 0.3rem;
    background: var(--paper-sunk);
  }
  .turns .took {
    background: none;
    font-weight: 650;
  }
  [aria-current] .turns li {
    background: var(--paper);
  }

  @container page (width < 56rem) {
    .ledger table {
      font-size: 0.9rem;
      line-height: 1.15;
    }
  }
  @media (forced-colors: active) {
    .controls button[aria-pressed='true'],
    dialog tr[aria-current] {
      outline: 3px solid Highlight;
      outline-offset: -3px;
    }
  }
`;
