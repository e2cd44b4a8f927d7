import { css } from 'lit';
import { closeUpStyles } from './close-up.styles.ts';

export const tableStyles = css`
  .scene {
    --foot: 8.4em;
    --slate-width: max(var(--wing) * 0.87 - var(--unit) * 6.5, 135px / max(1, var(--zoom)));
  }
  .scene:has(score-slate[company]) {
    --slate-width: var(--wing);
  }
  header > div {
    display: contents;
  }
  h1 {
    display: flex;
    flex: 1;
    gap: 0.6em;
    align-items: center;
    min-width: 0;
    margin-left: 0.5em;
    overflow: hidden;
    font-size: 1.15em;
    line-height: 1.4;
  }
  /* House rules make a long name, which takes a second line. */
  h1 span {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow: hidden;
    color: var(--ink-soft);
    font-size: 0.8em;
    font-weight: 450;
    line-height: 1.2;
    white-space: normal;
  }
  @container page (width < 900px) {
    h1 span.long {
      -webkit-line-clamp: 3;
      /* By degrees, or a step of zoom would make it smaller. */
      font-size: max(0.68em, 0.8em * (100cqw / 900px));
      line-height: 1.08;
    }
    header:has(h1 .long) .take-back span {
      display: none;
    }
  }
  .lettering {
    opacity: 0.8;
  }

  .others.unready {
    pointer-events: none;
  }

  .prompt {
    display: grid;
    align-content: center;
    max-width: max(var(--unit) * 100, 26em);
    min-height: 3.5em;
    margin-bottom: 0.25em;
    line-height: 1.25;
  }
  .prompt p {
    overflow-wrap: anywhere;
    text-shadow: 0 0.05em 0.2em black;
    text-wrap: balance;
  }
  .prompt .main {
    font-size: 1.2em;
    font-weight: 600;
  }
  .prompt .detail {
    min-height: 1.25em;
    color: var(--ink-soft);
  }
  .prompt .detail.objection {
    color: var(--bad);
    font-weight: 620;
  }

  /* The main button keeps its place, so that the pointer can rest on it all game. */
  .controls {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    gap: 0.5em;
    align-items: center;
    white-space: nowrap;
  }
  .others {
    display: flex;
    gap: 0.4em;
    justify-content: end;
  }
  .scene .next {
    min-width: 9.5em;
    font-size: 1.15em;
  }
  .controls:is(.to-enter, .finished) {
    display: flex;
  }
  .scene .controls:is(.to-enter, .finished) .next {
    min-width: 6.5em;
  }
  .scene button.face {
    padding: 0.1em;
    color: var(--burnt);
    background: var(--ivory);
  }
  .scene button.face:hover {
    background: var(--brass-light);
  }
  button.face svg {
    width: 2.5em;
  }

  /* Its size follows the box's, and not the type's, so that zoom never squeezes the chalk. */
  .scene .wing > score-slate {
    --frame: var(--unit);
    --tall: max(var(--unit) * 33, 180px / max(1, var(--zoom)));
    flex-basis: var(--tall);
    min-height: calc(var(--tall) * 0.6);
  }
  .scene .wing > score-slate[company] {
    --tall: calc((var(--rows) + 0.8) * max(var(--unit) * 3.1, 16.2px / max(1, var(--zoom))));
  }
  .cards {
    display: contents;
  }

  .plaque {
    padding: 0.9em 2em 1em;
    border-radius: 0.3em;
    outline: 0.2em double var(--brass-dark);
    outline-offset: -0.5em;
    color: var(--burnt);
    background: linear-gradient(125deg, var(--brass-light), var(--brass) 70%) var(--brass);
    box-shadow: 0.1em 0.15em 0.3em var(--cast);
  }
  .plaque strong {
    display: block;
    font-size: 2.7em;
    line-height: 1.15;
  }

  @container page (aspect-ratio < 1) {
    .scene {
      --shelf: 9em;
      --slate-width: var(--wall-room);
    }
    .scene .wing > score-slate {
      --tall: calc(var(--wall-room) * 0.8);
    }
  }
  ${closeUpStyles}
  @media (forced-colors: active) {
    .plaque {
      border: 2px solid;
    }
  }
`;
