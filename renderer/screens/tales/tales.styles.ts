import { css } from 'lit';

/** A leaf from one of her exercise books, with the contents beside it. */
export const talesStyles = css`
  :host {
    grid-template-rows: auto 1fr;
  }
  .book {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(14rem, 30%, 20rem);
    gap: 0.9rem;
  }
  .sheet {
    --margin-line: 2.2em;
    display: grid;
    grid-template-rows: auto 1fr auto;
    gap: 0.5em;
    padding: 0.9em 1.3em 0.4em calc(var(--margin-line) + 0.9em);
    border-radius: 0.15em 0.5em 0.5em 0.15em;
    color-scheme: light;
    color: var(--card-ink);
    background:
      linear-gradient(color-mix(in srgb, var(--bad) 45%, transparent) 0 0) var(--margin-line) 0 /
        1px 100% no-repeat,
      linear-gradient(90deg, var(--card-shade), var(--card) 1.6em) var(--card);
    box-shadow: 0.1rem 0.25rem 0.7rem -0.2rem var(--cast);
    font-size: clamp(1rem, 1.75cqw, 1.35rem);
  }
  .heading {
    display: flex;
    gap: 1em;
    align-items: center;
    justify-content: space-between;
  }
  hgroup {
    color: var(--card-accent);
  }
  hgroup p {
    font-weight: 700;
    letter-spacing: 0.08em;
  }
  .sheet h2 {
    font: 600 2.4em / 1 var(--hand);
  }
  marge-portrait {
    flex: none;
    width: 5.4em;
  }
  /* Ruled, with each line of the tale sitting on a rule. */
  .text {
    background: linear-gradient(transparent calc(100% - 1px), var(--line) 0) 0 -0.15em / 100% 1lh;
    line-height: round(1.7em, 1px);
    text-wrap: pretty;
    user-select: text;
  }
  .text p + p {
    text-indent: 1.4em;
  }
  .turning {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-inline: -0.65rem;
    font-size: 1rem;
  }

  /* The leaf sets the height, and a long list scrolls beside it. */
  nav.panel {
    contain: size;
    grid-template-rows: minmax(0, 1fr) auto;
    padding: 0.5rem 0.4rem 0.8rem;
  }
  .chapters {
    overflow: auto;
    padding: 0 0.35rem 0.35rem;
    scrollbar-width: thin;
  }
  nav h2 {
    padding: 0.7rem 0.65rem 0.25rem;
    color: var(--accent);
    font-size: 1rem;
  }
  nav > p {
    margin-inline: 1rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }
  li button {
    justify-content: space-between;
    width: 100%;
    font-weight: 450;
    text-align: start;
  }
  li button[aria-current='true'] {
    border-color: var(--edge);
    background: color-mix(in srgb, var(--brass) 24%, transparent);
    font-weight: 620;
  }
  .panel.empty {
    align-content: center;
    gap: 1rem;
  }
  .empty marge-portrait {
    width: min(11rem, 30cqh);
  }
  .empty p {
    max-width: 30rem;
  }

  @container page (width < 40rem) {
    .book {
      grid-template-columns: minmax(0, 1fr);
    }
    .sheet {
      --margin-line: 0.9em;
    }
    .sheet h2 {
      font-size: 1.9em;
    }
    .sheet marge-portrait {
      width: 3.8em;
    }
    nav.panel {
      contain: none;
    }
  }
  @media (forced-colors: active) {
    .sheet {
      border: 2px solid;
    }
    li button.quiet {
      border-color: Canvas;
    }
    li button[aria-current='true'] {
      border: 3px solid ButtonText;
    }
  }
`;
