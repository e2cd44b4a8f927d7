import { css } from 'lit';

export const cupStyles = css`
  :host {
    --portrait: clamp(7rem, min(24cqw, 40cqh), 22rem);
    display: flex;
    flex-direction: column;
    gap: clamp(0.45rem, 1.8cqh, 1.2rem);
  }
  .terms {
    color: var(--ink-soft);
    text-wrap: pretty;
  }

  /* The six stand in a row, on a brass rail that is lit as far as the player has got. */
  .draw {
    --size: clamp(2.6rem, min(11cqw, 19cqh - 2.4rem), 9rem);
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    row-gap: 0.5rem;
  }
  .draw li {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    line-height: 1.2;
    text-align: center;
  }
  .draw li:not(:last-child)::before {
    content: '';
    position: absolute;
    top: calc(var(--size) / 2 - 0.1rem);
    left: 50%;
    width: 100%;
    border-top: 0.2rem solid var(--line);
  }
  .draw li.passed::before {
    border-color: var(--brass);
  }
  .draw .face {
    position: relative;
    width: var(--size);
    aspect-ratio: 1;
    margin-bottom: 0.3rem;
    border-radius: 50%;
  }
  .draw [aria-current='true'] .face {
    outline: 0.2rem solid var(--accent);
    outline-offset: 0.1rem;
  }
  .draw .passed .face::after {
    content: '✓' / '';
    position: absolute;
    right: -0.3rem;
    bottom: -0.1rem;
    width: 1.4em;
    border-radius: 50%;
    color: var(--burnt);
    background: var(--gilt);
    box-shadow: 0 0.1em 0.2em var(--shadow);
    font: 700 max(0.8rem, var(--size) / 5.5) / 1.4 sans-serif;
  }
  .draw span {
    color: var(--ink-soft);
    font-size: 0.87rem;
  }
  .draw [aria-current='true'] span {
    color: var(--accent);
    font-weight: 620;
  }

  .below {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 0.9rem;
  }
  .billing {
    flex: 3 1 34rem;
    grid-template-columns: var(--portrait) minmax(0, 1fr);
    gap: clamp(0.9rem, 2.5cqw, 2rem);
    align-content: center;
    align-items: center;
    padding: clamp(0.7rem, 2.4cqh, 1.8rem) clamp(0.9rem, 2.4cqw, 2rem);
  }
  .billing .face {
    aspect-ratio: 1;
  }
  .prize {
    display: grid;
    place-items: center;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, var(--baize-opponent), var(--recess) 130%);
    box-shadow: 0 0 0 0.25rem var(--brass);
  }
  .trophy {
    width: 64%;
    forced-color-adjust: none;
  }
  .words {
    display: grid;
    gap: clamp(0.3rem, 1.4cqh, 0.9rem);
    font-size: clamp(0.95rem, min(1.5cqw, 2.4cqh), 1.25rem);
    line-height: 1.28;
  }
  .words p {
    text-wrap: pretty;
  }
  .words h2 {
    text-wrap: balance;
    font-size: 1.55em;
  }
  .says {
    display: grid;
    grid-template-columns: 2.7em minmax(0, 1fr);
    gap: 0.6em;
    align-items: center;
  }
  .words .primary {
    min-width: 11rem;
    font-size: 1.15rem;
  }

  /* Gilt letters on dark wood. */
  .board {
    flex: 1 1 14rem;
    min-width: 0;
    padding: 1.3rem 1.4rem 1.2rem;
    border-radius: 50% 50% 0.4rem 0.4rem / 2.2rem 2.2rem 0.4rem 0.4rem;
    outline: 0.2rem double var(--brass-dark);
    outline-offset: -0.65rem;
    color: var(--brass-light);
    background: linear-gradient(125deg, var(--walnut-dark), var(--recess)) var(--walnut-dark);
    box-shadow: 0.2rem 0.35rem 0.7rem -0.1rem var(--cast);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .board h2 {
    padding-block: 0.3rem 0.7rem;
    color: var(--brass);
    font-size: 1rem;
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
  .board li {
    display: grid;
    padding-block: 0.5rem;
    border-top: 1px solid color-mix(in srgb, var(--brass-dark) 55%, transparent);
  }
  .board strong {
    font-size: 1.35rem;
  }
  .board button {
    justify-self: center;
    margin-top: 0.5rem;
  }
  .star::before {
    content: '★ ' / '';
  }

  @container page (width < 36rem) {
    .draw {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    .draw li:nth-child(3)::before {
      display: none;
    }
    .billing {
      grid-template-columns: minmax(0, 1fr);
    }
    .billing .face {
      justify-self: center;
      width: var(--portrait);
    }
  }
`;
