import { css } from 'lit';

export const helpStyles = css`
  .steps {
    display: grid;
    grid-template-columns: repeat(2, 1fr);
    gap: 1rem 1.4rem;
    margin-bottom: 0.3rem;
  }
  /* Not a grid: each one nested around a box lays it out again, and this page has eight boxes. */
  .illustrated > div {
    margin-top: 0.7rem;
  }
  pub-box {
    width: 100%;
    aspect-ratio: 1.5;
  }
  details {
    margin-top: -0.6rem;
  }
  details p {
    margin-block: 0.4rem;
  }
  .course p {
    flex: 1 1 14rem;
  }
  .formats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    gap: 0.7rem;
  }
  .formats > div {
    padding: 0.7rem 0.8rem;
    gap: 0.4rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .formats > .in-force {
    border-color: var(--brass-dark);
    background: color-mix(in srgb, var(--paper) 85%, var(--brass));
  }
  .formats h3 span {
    float: right;
    color: var(--accent);
  }
  .story {
    grid-template-columns: minmax(0, 1fr) 9rem;
    gap: 1.4rem;
    align-items: center;
  }
  .keys {
    align-self: start;
  }
  .keys th {
    white-space: nowrap;
  }
  kbd {
    padding: 0.1em 0.5em;
    border: 1px solid var(--edge);
    border-bottom-width: 2px;
    border-radius: 0.3rem;
    background: var(--paper-sunk);
    font: inherit;
    font-size: 0.85rem;
  }
  @container page (width > 62rem) {
    .steps {
      grid-template-columns: repeat(4, 1fr);
    }
  }
  @container page (width < 34rem) {
    .steps,
    .story {
      grid-template-columns: 1fr;
    }
    marge-portrait {
      width: 9rem;
    }
  }
`;
