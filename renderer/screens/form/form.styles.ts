import { css } from 'lit';

export const formStyles = css`
  :host {
    grid-template-rows: auto 1fr auto;
    padding-bottom: 0.7rem;
  }
  .form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(19rem, 36%, 25rem);
    gap: 0.9rem 1.2rem;
  }
  .board {
    grid-area: 1 / 2 / span 2;
  }
  .form .panel {
    align-content: center;
  }
  .standing {
    grid-template-columns: auto minmax(0, 1fr) auto;
    gap: 0.8rem 1.1rem;
    align-items: center;
  }
  marge-portrait {
    width: clamp(4.5rem, 10cqw, 8.5rem);
  }
  .provisional {
    color: var(--ink-soft);
    font-size: 0.87rem;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .title h2 {
    color: var(--accent);
    font-size: clamp(1.5rem, 3.3cqw, 2.6rem);
    font-weight: 720;
  }
  .verdict {
    margin-top: 0.3rem;
    font-style: italic;
    text-wrap: pretty;
  }
  .rating {
    color: var(--ink-soft);
    font-size: 0.87rem;
    text-align: center;
  }
  .rating strong {
    display: block;
    color: var(--ink);
    font-size: clamp(1.8rem, 4cqw, 3.2rem);
    line-height: 1;
  }
  .grounds {
    grid-column: 1 / -1;
  }
  .gauge {
    height: 0.9rem;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: 0.45rem;
    background: var(--paper-sunk);
  }
  .gauge::before {
    content: '';
    display: block;
    width: calc(var(--progress) * 100%);
    height: 100%;
    background: linear-gradient(var(--brass-light), var(--brass) 45%, var(--brass-dark));
  }
  h3 {
    margin-top: 0.3rem;
    padding-top: 0.9rem;
    border-top: 1px solid var(--line);
  }
  details .stack {
    max-width: 46rem;
    padding-bottom: 0.7rem;
  }

  @container page (width < 42rem) {
    .form {
      grid-template-columns: minmax(0, 1fr);
    }
    .board {
      grid-area: auto;
    }
  }
  @container page (width < 28rem) {
    .standing {
      grid-template-columns: minmax(0, 1fr) auto;
    }
    marge-portrait {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .gauge::before {
      forced-color-adjust: none;
      background: CanvasText;
    }
  }
`;
