import { css } from 'lit';
import { FIGURE_WIDTH, TABLE_EDGE } from '../../components/marge/measures.ts';
import { CASE_HEIGHT, LID_HEIGHT } from '../../styles/box-measures.ts';

/** From the back of the box's rim to the foot of a shut tile: the menu never covers this much. */
const RACK = 22;

/**
 * The picture is sized by the window and the menu by the zoom. As the menu grows it covers the front
 * of the box, and then the page scrolls, so nothing has to shrink or overlap.
 */
export const homeStyles = css`
  .scene {
    --head: 2.95rem;
    --foot: calc(9rem + var(--extra-rows) * 3.9rem);
    --unit: min(0.49cqw, 0.88cqh - var(--extra-rows) * 0.11cqh);
    --wall-room: 0px;
    --spare: max(
      0px,
      100cqh - var(--head) - var(--wall-room) - var(--foot) - var(--unit) *
        ${LID_HEIGHT + CASE_HEIGHT}
    );
    --box-top: calc(
      var(--head) + var(--wall-room) + var(--spare) * 0.55 + var(--unit) * ${LID_HEIGHT}
    );
    --lid-room: some;
    --slate-width: calc(var(--wing) * 0.87 - var(--unit) * 6.5);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    height: auto;
    min-height: 100%;
    padding-top: calc(var(--box-top) + var(--unit) * ${RACK});
    font-size: 1rem;
  }
  .lettering {
    font-size: 1.2em;
  }
  .wing {
    top: max(var(--head) + var(--unit), var(--horizon) - var(--unit) * 40);
    font-size: calc(var(--unit) * 3);
  }
  .scene .wing > :first-child {
    flex: 0 0 calc(var(--unit) * 36);
    max-width: var(--slate-width);
  }
  .host {
    --width: min(var(--wing) * 0.98, var(--unit) * 35 + var(--spare) * 0.6);
    top: calc(var(--horizon) - var(--width) * ${TABLE_EDGE / FIGURE_WIDTH});
    right: calc(var(--wing-start) + (var(--wing) - var(--width)) / 2);
    width: var(--width);
  }

  .scene .menu {
    position: relative;
    z-index: 4;
    display: grid;
    gap: 0.55rem;
    grid-template-columns: minmax(0, 1fr);
    padding: 0.9rem 0.6rem calc(0.7rem + var(--spare) * 0.3);
    background: linear-gradient(transparent, var(--gloom) 1.7rem);
  }
  .row {
    align-items: stretch;
    justify-content: center;
  }
  .scene .menu button {
    flex: 0 1 auto;
    min-width: 7rem;
    max-width: min(100%, 17rem);
    min-height: 2.95rem;
  }
  /* Five doors make one row in the smallest window. */
  .scene .menu .row:last-child:has(> :nth-child(5)) button {
    min-width: 5.5rem;
    padding-inline: clamp(0.4rem, 5cqw - 2rem, 0.9rem);
  }
  .scene .menu .leads button {
    width: min(11rem, 48%);
  }
  .scene .menu button.primary {
    min-height: 3.8rem;
    font-size: 1.2rem;
  }
  .scene .menu .leads button.primary {
    width: min(14rem, 48%);
    min-height: 4.1rem;
    font-size: 1.45rem;
  }
  .scene .menu .resumes button {
    flex: 1 1 13rem;
    max-width: min(100%, 22.5rem);
  }
  .menu button:not(.primary, :hover) {
    background: var(--paper-sunk);
  }

  nav {
    inset: 0 0 auto;
    z-index: 4;
    display: flex;
    justify-content: end;
    padding-inline: max(0.3rem, var(--wing-start));
    background: linear-gradient(var(--gloom), rgb(14 8 4 / 0.75) 70%, transparent);
  }
  .scene nav button {
    min-width: auto;
    min-height: 2.95rem;
    text-align: start;
  }
  /* A long name gives way first, and then the other labels take two lines. */
  .scene nav button.who {
    flex-shrink: 100000;
    min-width: min-content;
    max-width: 100%;
  }
  .gap {
    flex: 1;
  }
  .news {
    padding: 0.15em 0.6em;
    border-radius: 1em;
    color: var(--burnt);
    background: var(--gilt);
    font-size: 0.8rem;
    white-space: nowrap;
  }

  /* Beside a name, the news has room only for a dot. */
  @container page (width < 60rem) {
    .who + .corner .news {
      width: 0.6rem;
      height: 0.6rem;
      padding: 0;
      overflow: hidden;
      text-indent: 1rem;
    }
  }

  /* In a tall window the slate and Marge sit above the box. */
  @container page (aspect-ratio < 1) {
    .scene {
      --unit: min(0.9cqw, 0.52cqh - var(--extra-rows) * 0.06cqh);
      --wall-room: calc(var(--unit) * 44);
      --slate-width: calc(var(--unit) * 44);
      --horizon: calc(var(--box-top) - var(--unit) * ${LID_HEIGHT + 11});
    }
    .wing {
      top: calc(var(--horizon) - var(--unit) * 30);
    }
    .host {
      --width: calc(var(--unit) * 36);
    }
  }
  /* Too narrow for a bar along the top, it follows the games. */
  @container page (width < 46rem) {
    .scene {
      --head: 0.4rem;
      --foot: calc(15rem + var(--extra-rows) * 3.9rem);
      /* The way to Settings matters more than the tiles in a picture. */
      padding-top: calc(var(--box-top) - var(--unit) * 6);
    }
    .scene nav {
      position: relative;
      flex-wrap: wrap-reverse;
      justify-content: center;
      padding-bottom: 0.3rem;
      background: var(--gloom);
    }
    .gap {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .scene .menu,
    .scene nav {
      background: Canvas;
    }
  }
`;
