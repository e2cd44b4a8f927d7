import { css } from 'lit';

/** A figure or a date that leads to its games. */
export const links = css`
  button.link,
  button.link:hover {
    min-width: max(2.2rem, var(--target));
    min-height: max(2.2rem, var(--target));
    /* It takes up its cell's padding, so that its row is no taller. */
    margin-block: -0.35rem;
    padding: 0;
    border: 0;
    border-radius: 0.2rem;
    color: var(--accent);
    background: none;
    box-shadow: none;
    font-weight: inherit;
    text-align: inherit;
    text-decoration: underline 1px;
    text-underline-offset: 0.2em;
  }
  button.link:hover {
    text-decoration-thickness: 2px;
  }
  th button.link,
  th button.link:hover {
    justify-content: start;
  }
  .number button.link {
    justify-content: end;
  }
`;

export const statisticsStyles = css`
  :host {
    gap: 0.6rem;
  }
  header {
    column-gap: 0.35rem;
    padding-top: 0.25rem;
  }
  header select {
    font-size: 0.93rem;
    padding-inline: 0.45rem;
  }
  .content {
    gap: 0.9rem;
    padding-top: 0.2rem;
  }
  .content[aria-busy='true'] {
    opacity: 0.7;
  }
  .content [tabindex='-1'] {
    outline: none;
  }
  .spaced {
    justify-content: space-between;
  }
  .choices {
    gap: 0.1rem;
    font-size: 0.93rem;
  }
  .roomy {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 30rem), 1fr));
  }
  .sum-lists {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    gap: 0.9rem;
  }
  .sum-lists:not(:has(*)) {
    display: none;
  }
  .sum-lists dl {
    display: grid;
    gap: 0.4rem;
  }
  th > .disc {
    margin-inline: 1px 0.5em;
    font-size: 0.75em;
    vertical-align: 0.1em;
  }
  th[scope='rowgroup'] {
    padding-top: 0.7rem;
    font-weight: 640;
  }
  .offers {
    display: grid;
    gap: 0.5rem;
    margin-top: 0.4rem;
    padding: 0;
  }
  .offers li {
    gap: 0.3rem 1rem;
    justify-content: space-between;
    text-align: start;
  }
  .empty pub-box {
    width: min(100%, 19rem);
    max-width: 42cqh;
    margin-bottom: 0.6rem;
  }
  .empty:has(.offers) {
    padding-block: 1.2rem;
  }
  .empty:has(.offers) pub-box {
    width: min(100%, 26cqh, 19rem);
    margin-bottom: 0;
  }

  /* The cards share out evenly among as few rows as hold them, so that none is left by itself. */
  .headlines {
    --most: 3;
    --rows: round(up, var(--cards) / var(--most), 1);
    --columns: round(up, var(--cards) / var(--rows), 1);
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
  }
  .headlines .panel {
    flex: 1 1 calc(100% / var(--columns) - 0.6rem);
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0;
    padding: 0.65rem 0.9rem;
  }
  dt {
    font-weight: 620;
  }
  .figure {
    color: var(--accent);
    font-size: 2rem;
    font-weight: 680;
    line-height: 1.15;
  }
  .change {
    margin-top: auto;
    padding-top: 0.3rem;
    font-weight: 600;
    line-height: 1.25;
  }

  /* The name is the button, and reaches over its whole card. */
  dt button.link,
  dt button.link:is(:hover, :active, :focus-visible) {
    min-height: 0;
    margin-block: 0;
    vertical-align: top;
    color: inherit;
    line-height: inherit;
    text-decoration: none;
    translate: none;
    outline: none;
  }
  dt button::before {
    content: '';
    position: absolute;
    inset: -1px;
    border-radius: calc(var(--radius) * 1.3);
  }
  dt button::after {
    content: '';
    flex: none;
    width: 0.4em;
    height: 0.4em;
    margin-left: -0.2em;
    border: solid var(--edge);
    border-width: 2px 2px 0 0;
    rotate: 45deg;
  }
  dt button:focus-visible::before {
    outline: 0.17rem solid var(--focus);
  }
  .headlines .panel:has(button:hover) {
    border-color: var(--edge);
    background: color-mix(in srgb, var(--paper) 90%, var(--brass));
  }

  .records {
    display: flex;
    flex-wrap: wrap;
    gap: 0.9rem;
  }
  .records .headlines {
    flex: 3 1 28rem;
  }
  /* Beside the best totals they go two by two, and an odd one out leads the rest. */
  .records .headlines:where(:not(:only-child)) {
    --most: 2;
  }
  .records .headlines:not(:only-child) .panel:first-child:nth-last-child(odd) {
    flex-basis: 100%;
  }
  .records .headlines .panel {
    justify-content: center;
  }
  .records > .panel {
    flex: 2 1 18rem;
  }

  .example {
    display: grid;
    grid-template-columns: minmax(0, 1.1fr) minmax(0, 1fr);
    gap: 1rem;
    align-items: center;
  }
  pub-box {
    width: 100%;
    aspect-ratio: 1.5;
  }
  canvas {
    width: min(100%, max(38rem, (100cqh - 14.5rem) * 1.6));
    margin-inline: auto;
    aspect-ratio: 1.6;
    border-radius: 0.3rem;
    box-shadow: 0 0.3rem 0.8rem -0.2rem var(--shadow);
  }

  @container page (width > 56rem) {
    .content > .headlines {
      --most: 4;
    }
  }
  @container page (width > 64rem) {
    .content > .headlines {
      --most: 6;
    }
  }
  /* Six across, a name that wrapped would put its figure out of line. */
  @container page (64rem < width < 76rem) {
    .content > .headlines .panel {
      padding-inline: 0.7rem;
    }
    .content > .headlines dt {
      font-size: 0.88rem;
    }
  }
  @container page (width < 34rem) {
    .headlines {
      --most: 2;
    }
    .headlines .panel:first-child:nth-last-child(odd) {
      flex-basis: 100%;
    }
  }
  @container page (width < 20rem) {
    .headlines,
    .records .headlines {
      --most: 1;
    }
  }
`;
