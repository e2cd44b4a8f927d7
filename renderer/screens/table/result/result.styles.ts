import { css } from 'lit';
import { CASE_HEIGHT, TILE_RISE } from '../../../styles/box-measures.ts';
import { podiumStyles } from './podium.styles.ts';

/** A printed card, laid over the box. */
export const resultStyles = css`
  .result {
    z-index: 1;
    top: calc(var(--box-top) - var(--unit) * ${TILE_RISE + 0.8});
    left: calc(var(--box-left, 50cqw - var(--unit) * 50));
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
    align-content: center;
    width: calc(var(--unit) * 100);
    height: calc(var(--unit) * ${CASE_HEIGHT + 0.8});
    padding: 0.6em 1.6em;
    border-radius: 0.3em;
    outline: 0.22em double var(--brass-dark);
    outline-offset: -0.65em;
    color: var(--card-ink);
    background: radial-gradient(90% 110% at 35% 25%, var(--card) 45%, var(--card-shade)) var(--card);
    box-shadow: 0.4em 0.6em 1em var(--cast);
    font-size: calc(var(--unit) * 3.25);
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
    animation: present var(--lid) cubic-bezier(0.2, 0.9, 0.3, 1);
  }
  /* The mats' ribbon would cut the lid's title in half. */
  .scene:has(result-mats[earned]) .lettering {
    visibility: hidden;
  }
  .verdict {
    display: flex;
    gap: 1em;
    align-items: center;
    justify-content: center;
  }
  /* Her own face is beside the card, unless the window has no room for her. */
  .verdict .portrait {
    display: none;
    flex: none;
    width: 4.6em;
  }
  .result h2 {
    color: var(--card-accent);
    font-size: 2.65em;
    font-weight: 750;
    line-height: 1.05;
    letter-spacing: -0.01em;
  }
  .result h2.long {
    display: -webkit-box;
    overflow: hidden;
    font-size: min(1.6em, 80em / var(--letters));
    line-height: 1.2;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .result p.long {
    font-size: 0.85em;
  }
  .tallies {
    font-size: 1.6em;
    font-weight: 620;
  }
  .record {
    color: var(--card-accent);
    font-weight: 700;
  }
  .result dl {
    display: flex;
    gap: 1.4em;
    justify-content: center;
    margin-top: 0.45em;
    padding-top: 0.65em;
    border-top: 1px solid var(--brass-dark);
  }
  .result dl > * {
    flex: 1 1 0;
  }
  .result dt {
    color: var(--card-accent);
    font-size: 0.78em;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  /* A tab on the card's lower edge, where it takes no room from the words. */
  .onward {
    z-index: 1;
    top: calc(var(--box-foot) - var(--unit) * ${TILE_RISE});
    left: calc(var(--box-left, 50cqw - var(--unit) * 50) + var(--unit) * 50);
    font-size: calc(var(--unit) * 3.25);
    transform: translate(-50%, -35%);
    animation: present var(--lid) cubic-bezier(0.2, 0.9, 0.3, 1);
  }
  .scene .onward button {
    min-height: max(2.1em, 32px);
    border-color: var(--brass-dark);
    color: var(--card-accent);
    background: var(--card);
    box-shadow: 0.1em 0.15em 0.3em var(--cast);
    font-size: 0.9em;
    font-weight: 650;
    white-space: nowrap;
  }
  .scene .onward button:hover {
    background: var(--brass-light);
  }
  ${podiumStyles}
  @keyframes present {
    from {
      opacity: 0;
      translate: 0 2em;
      rotate: -2deg;
    }
  }
  @media (forced-colors: active) {
    .result {
      border: 2px solid;
    }
  }
`;
