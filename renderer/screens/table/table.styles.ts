import { css, unsafeCSS } from 'lit';
import { TILE_RISE } from '../../styles/box-measures.ts';
import { zoomedColumn } from '../../styles/scene.ts';

export const SMALL_SCENE = unsafeCSS(
  '((width < 700px) or (height < 480px)) and (aspect-ratio >= 1)',
);

export const tableStyles = css`
  .scene {
    --foot: 8.4em;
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
  .lettering {
    opacity: 0.8;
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

  .wing > score-slate[company] {
    flex-basis: calc(var(--rows) * max(var(--unit) * 3.1, 1.3em) + 1em);
    min-height: calc(var(--rows) * 0.8em + 1em);
    max-width: none;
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
    }
  }
  /* As the window shrinks, scenery goes first. */
  @container page ${SMALL_SCENE} {
    .scene {
      --head: 2.6em;
      --foot: 3.9em;
      --rise: ${TILE_RISE + 1};
      --lid-room: none;
      --widest: 68cqw;
      --wing: min(98cqw - var(--unit) * 100, 17em);
      --wing-start: calc(50cqw - var(--unit) * 50 - var(--wing) / 2 - 0.3em);
      --box-left: calc(var(--wing-start) + var(--wing));
    }
    .wing {
      top: var(--head);
      bottom: var(--foot);
      gap: 0.35em;
      padding: 0 0.6em 0 0.2em;
    }
    .wing > :first-child {
      min-height: 6em;
      max-width: none;
    }
    marge-seat,
    h1 span {
      display: none;
    }
    .verdict .portrait {
      display: block;
    }
    .result h2 {
      font-size: 2em;
    }
    .result h2.long {
      font-size: min(1.3em, 64em / var(--letters));
    }
    .foot {
      top: calc(100% - var(--foot));
      grid-template-columns: minmax(0, 1fr) auto;
      gap: 0.6em;
      align-items: center;
      justify-items: start;
      padding-inline: calc(var(--wing-start) + 0.3em);
      text-align: start;
    }
    .prompt {
      max-width: none;
      font-size: 0.9em;
      line-height: 1.1;
    }
    .foot:has(.to-enter, .finished) .prompt {
      font-size: 0.78em;
    }
    .foot:has(.finished) .detail,
    .foot:has(.to-enter) .detail:not(.objection) {
      display: none;
    }
    .controls {
      display: flex;
    }
    .scene .next {
      font-size: 1em;
    }
  }
  ${zoomedColumn}
  @container page (width < 540px) or (height < 340px) {
    .scene {
      --head: 2.7em;
      --horizon: 30cqw;
      align-content: start;
    }
    .scene > :is(.foot, .wing) {
      position: relative;
      inset: auto;
      width: auto;
      padding: 0;
    }
    .foot {
      /* Coming first in order, it would be painted under the room. */
      z-index: 1;
      grid-template-columns: minmax(0, 1fr);
      justify-items: center;
      order: -1;
      text-align: center;
    }
    .controls,
    .others {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
    }
    .wing > :first-child {
      flex: 0 0 14em;
      max-width: none;
    }
    h1 {
      display: block;
      text-overflow: ellipsis;
    }
    marge-seat,
    h1 span {
      display: none;
    }
  }
  /* Its words would leave the header no room for the round. */
  @container page (width < 480px) {
    .take-back span {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .plaque {
      border: 2px solid;
    }
  }
`;
