import { css } from 'lit';

/** The screens that read like a page: a ledger that lies in the pub, with a header and panels. */
export const page = css`
  :host {
    --margin: clamp(0.3rem, 2.2cqw - 0.6rem, 1.4rem);
    --binding: var(--leather);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.9rem;
    align-content: start;
    box-sizing: border-box;
    width: min(100% - 2 * var(--margin), 76rem);
    min-height: calc(100% - 2 * var(--margin));
    margin: var(--margin) auto;
    padding: 0.3rem clamp(0.6rem, 3.2cqw - 0.8rem, 1.8rem) 1.4rem;
    border: clamp(0.2rem, 0.6cqw, 0.55rem) solid var(--binding);
    border-radius: 0.5rem;
    color: var(--ink);
    background: var(--wall);
    box-shadow:
      inset 0 0 0 1px var(--brass-dark),
      0.4rem 0.6rem 1.2rem var(--cast);
  }
  pub-room {
    --horizon: 44vh;
    position: fixed;
    z-index: -1;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3rem 0.6rem;
    align-items: center;
  }
  header > .quiet:first-child {
    margin-left: -0.65rem;
  }
  header h1:not(:has(+ name-tag)),
  header name-tag {
    margin-right: auto;
  }
  /* Zoomed in, a page is several windows long, and its main button floats over it. */
  @container page (width < 46em) or (height < 31em) {
    button.floats {
      position: fixed;
      z-index: 2;
      inset: auto 1.2rem 0.5rem auto;
    }
    :host::after {
      content: '';
      height: 1.5rem;
    }
  }
`;

/** A page chalked on a slate, which is dark at any hour. */
export const onSlate = css`
  :host {
    --binding: var(--maple-back);
    --paper: var(--slate-light);
    --paper-sunk: var(--slate);
    --line: var(--chalk-faint);
    --edge: var(--chalk-soft);
    --ink: var(--chalk);
    --ink-soft: var(--chalk-soft);
    --accent: var(--chalk-gold);
    color-scheme: dark;
    background: var(--slate);
    box-shadow:
      inset 0.2rem 0.2rem 0.6rem black,
      0.4rem 0.6rem 1.2rem var(--cast);
  }
  button.quiet:hover,
  button.quiet[aria-pressed='true'] {
    background: var(--gloom);
  }
  header h1 {
    font: 600 2.3rem / 1 var(--hand);
  }
`;

export const panels = css`
  .panel {
    --cast: var(--shadow);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.65rem;
    align-content: start;
    min-width: 0;
    padding: 1rem 1.15rem;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.3);
    background: var(--paper);
    box-shadow: 0 0.25rem 0.7rem -0.4rem var(--shadow);
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(21rem, 40%)), 1fr));
    gap: 0.9rem;
  }
  .wide {
    grid-column: 1 / -1;
  }
  .lead {
    font-size: 1.3rem;
    font-weight: 520;
    line-height: 1.25;
  }
  .empty {
    place-items: center;
    padding-block: 2.2rem;
    text-align: center;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  caption {
    padding-bottom: 0.2rem;
    font-weight: 620;
    text-align: start;
  }
  th,
  td {
    padding: 0.35rem 0.5rem;
    border-top: 1px solid var(--line);
    font-weight: inherit;
    text-align: start;
  }
  thead th {
    border-top: 0;
    color: var(--ink-soft);
    font-size: 0.87rem;
    font-weight: 600;
  }
  th:first-child,
  td:first-child {
    padding-left: 0;
  }
  .number {
    text-align: end;
  }
  .scroller {
    position: relative;
    overflow: auto;
  }
`;
