import { css } from 'lit';

export const sumsStyles = css`
  dialog {
    --width: 36em;
    font-size: max(1rem, min(2.5vh, 1.9vw));
  }
  @container style(--paint: plain) {
    dialog {
      font-size: max(1rem, min(3.6vh, 2.6vw));
    }
  }
  dialog > .title h2 {
    font-size: 1.45em;
  }
  dialog > .actions button {
    min-height: max(2.6em, var(--target));
  }
  .task,
  .next-step {
    font-size: 1.1em;
  }
  .again,
  .next-step {
    color: var(--accent);
    font-weight: 620;
  }
  .tile-row {
    flex-wrap: wrap;
    font-size: 1.7em;
    font-weight: 650;
  }

  .working {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
    align-items: center;
    justify-content: center;
  }
  .working .tile-row {
    flex: 1 1 auto;
  }
  .answer {
    display: flex;
    gap: 0.3em;
    align-items: center;
  }
  .answer input[type='text'] {
    width: 3.4em;
    min-height: 1.7em;
    font-size: 1.9em;
    font-weight: 650;
    text-align: center;
  }
  .digits input[type='text'] {
    width: 7em;
  }
  .answer button {
    font-size: 1.2em;
  }
  .keypad {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 0.4em;
  }
  .keypad button {
    min-height: max(1.9em, var(--target));
    padding: 0;
    font-size: 1.5em;
    font-weight: 650;
  }
  /* Zoomed right in, the keys must not go under the buttons. */
  @media (height < 330px) {
    .working {
      gap: 0.15em 0.6em;
    }
    .working .tile-row {
      padding-block: 0.1em;
    }
    .keypad {
      grid-template-columns: repeat(10, 1fr);
      gap: 0.1em;
    }
    .keypad button {
      min-width: 0;
      min-height: var(--target);
    }
    .answer input[type='text'] {
      min-height: 0;
      padding-block: 0;
    }
    dialog > .actions {
      flex-wrap: nowrap;
      padding-top: 0.2rem;
    }
    dialog > .actions button {
      min-height: max(2em, var(--target));
      padding: 0.1em 0.4em;
    }
  }

  .counts {
    display: flex;
    flex-wrap: wrap;
    gap: 0.8em 2em;
  }
  .count,
  .count ol {
    display: grid;
    gap: 0.3em;
    align-content: start;
  }
  .count p {
    font-size: 1.2em;
    font-weight: 650;
  }
  .count li {
    position: relative;
    display: flex;
    gap: 0.6em;
    align-items: center;
  }
  .count b {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.75em;
    height: 1.75em;
    border: 1px solid var(--brass-dark);
    border-radius: 0.2em 0.2em 0.05em 0.05em;
    color: var(--burnt);
    background: linear-gradient(var(--maple-light), var(--maple)) var(--maple);
    font-size: 1.2em;
  }
  .count b.die {
    border-radius: 0.3em;
    background: var(--ivory);
  }
  .pips {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }
  .pips i {
    display: grid;
    place-items: center;
    width: 1.9em;
    height: 1.9em;
    border: 1px solid;
    border-radius: 50%;
    color: var(--paper);
    background: var(--ink);
    font-style: normal;
    font-weight: 620;
    /* At a speaking pace, or faster where that would take too long. */
    animation: count var(--quick) calc(var(--count) * var(--fall) * min(1.3, 18 / var(--pips)))
      backwards;
  }
  .pips i.last {
    color: var(--burnt);
    background: var(--brass);
    outline: 0.14em solid var(--accent);
    outline-offset: 0.06em;
    font-weight: 750;
  }
  @keyframes count {
    from {
      color: transparent;
      background: var(--edge);
    }
  }

  @media (height < 26rem) {
    dialog {
      padding-block: 0.4rem 1.3rem;
    }
    dialog > .title {
      min-height: 0;
      margin-bottom: 0.2em;
    }
    dialog > .title h2 {
      font-size: 1.15em;
    }
    dialog .stack {
      gap: 0.35em;
    }
    .task {
      font-size: 1em;
    }
    .tile-row {
      font-size: 1.35em;
    }
    .answer input[type='text'],
    .keypad button {
      font-size: 1.2em;
    }
  }
`;
