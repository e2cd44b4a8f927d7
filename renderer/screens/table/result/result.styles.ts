import { css } from 'lit';
import { CLOSE_UP } from '../../../styles/play-scene.ts';
import { newsStyles } from './news.styles.ts';

/** A plate on the front of the box: brass with stars for a win, and plain for anything else. */
export const resultStyles = css`
  .foot:has(.result) {
    z-index: 1;
    gap: 0.6em;
  }
  .result {
    display: flex;
    gap: 0.5em;
    width: calc(var(--unit) * 92);
    height: calc(4.4em + var(--unit) * 5);
    margin-top: calc(var(--unit) * -6);
  }
  /* The others' totals take some of the heading's room. */
  @container not ${CLOSE_UP} {
    .verdict:has(others-result) h2:not(.long) {
      --heading: 1.4em;
    }
  }
  .verdict {
    display: flex;
    flex: 1;
    gap: 0.2em;
    align-items: center;
    justify-content: center;
    min-width: 0;
    padding: 0.15em 0.9em;
    border: 0.06em solid var(--edge);
    border-radius: 0.4em;
    color: var(--ink);
    background: var(--paper-sunk);
    box-shadow: 0.2em 0.3em 0.6em var(--cast);
    text-align: center;
    animation: present var(--lid) cubic-bezier(0.2, 0.9, 0.3, 1);
  }
  .verdict hgroup {
    flex: 1 0 auto;
    max-width: calc(100% - 0.4em);
  }
  .verdict h2 {
    font-size: var(--heading, 1.7em);
    font-weight: 700;
    line-height: 1.1;
  }
  .verdict h2.long {
    display: -webkit-box;
    overflow: hidden;
    font-size: calc(var(--heading, 1.7em) * 0.68);
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .verdict p {
    line-height: 1.2;
  }
  .won {
    --heading: 1.9em;
    border-color: var(--brass-dark);
    outline: 0.2em double var(--brass-dark);
    outline-offset: -0.4em;
    color: var(--burnt);
    background: linear-gradient(125deg, var(--brass-light), var(--gilt) 45%, var(--brass))
      var(--brass);
    box-shadow:
      0 0 2.2em color-mix(in srgb, var(--gilt) 45%, transparent),
      0.2em 0.3em 0.6em var(--cast);
    font-weight: 600;
  }
  .won::before,
  .won::after {
    content: '';
    /* They give way to the words. */
    flex: 0 999 var(--star, 2em);
    min-width: 0;
    aspect-ratio: 1;
    background: currentColor;
    clip-path: polygon(
      50% 0,
      63% 35%,
      100% 37%,
      71% 61%,
      81% 97%,
      50% 77%,
      19% 97%,
      29% 61%,
      0 37%,
      37% 35%
    );
    animation: shine calc(var(--lid) * 2) cubic-bezier(0.2, 1.4, 0.4, 1);
  }
  .scene :is(copy-button, send-button) {
    --control: var(--target);
  }
  @container page (aspect-ratio < 1) {
    .result {
      width: max(var(--unit) * 92, min(34em, 94cqw));
    }
    .won {
      --heading: 1.7em;
    }
  }
  /* Every line that it takes here is taken from the slate. */
  @container ${CLOSE_UP} {
    .foot:has(.result) {
      gap: 0.3em 0.5em;
      padding-top: 0.15em;
      font-size: min(1em, 3.05cqw);
    }
    .controls.finished {
      gap: 0.45em;
    }
    .scene .foot .controls.finished button {
      min-width: var(--target);
      padding-inline: 0.6em;
    }
    .result {
      flex: 1 1 100%;
      width: auto;
      min-width: 0;
      height: auto;
      margin: 0;
    }
    .verdict {
      --heading: 1.3em;
      --star: 1.3em;
      padding: 0.1em 0.4em 0.15em;
      outline: 0;
      box-shadow: none;
    }
    .verdict :is(h2, p) {
      line-height: 1;
    }
    .verdict p {
      font-size: 0.8em;
    }
    .long + p {
      display: none;
    }
    @container page (aspect-ratio >= 1.5) {
      .result {
        flex-basis: 0;
        align-self: stretch;
      }
    }
  }
  ${newsStyles}

  button.mood {
    gap: 0.9rem;
    justify-content: start;
    font-weight: 450;
    line-height: 1.3;
    text-align: start;
  }
  .mood .portrait {
    width: 3rem;
  }
  .mood .soft {
    margin-left: auto;
  }

  @keyframes present {
    from {
      opacity: 0;
      translate: 0 0.6em;
    }
  }
  @keyframes shine {
    from {
      scale: 0;
      rotate: -144deg;
    }
  }
  @media (forced-colors: active) {
    .verdict {
      border: 2px solid;
    }
    .won::before,
    .won::after {
      forced-color-adjust: none;
      background: CanvasText;
    }
  }
`;
