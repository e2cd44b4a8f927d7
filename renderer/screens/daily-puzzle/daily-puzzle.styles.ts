import { css } from 'lit';
import { CLOSE_UP, playScene } from '../../styles/play-scene.ts';

/** The box with a slate beside it, and the rolls along the table in front of both. */
export const dailyPuzzleStyles = css`
  .scene {
    --row-type: max(1em, min(2.6cqh, 2cqw));
    --foot: calc(6em + 4.6 * var(--row-type));
  }
  ${playScene}
  .scene {
    --lamp-gap: 0px;
    --board: min(96cqw - var(--unit) * 100 - 1.2em, 24em);
    --box-left: calc(50cqw - var(--unit) * 50 - var(--board) / 2 - 0.6em);
  }
  h1 {
    margin: 0 auto 0 0.5em;
    overflow: hidden;
    font-size: 1.15em;
    line-height: 1.5;
    text-overflow: ellipsis;
  }
  .foot {
    gap: 0.3em;
  }
  .prompt {
    min-height: 1.4em;
  }
  .controls,
  .others {
    display: flex;
    gap: 0.45em;
    justify-content: center;
    line-height: 1.1;
  }
  .others {
    --control: var(--target);
  }
  /* It keeps its room, so that no button moves from under the pointer. */
  .others .stood-down {
    visibility: hidden;
  }
  .scene .next {
    min-width: 8em;
    font-size: 1.1em;
  }
  .others button[aria-pressed='true'] {
    border-color: var(--chalk-red);
    background: var(--baize-opponent);
  }
  .trouble {
    inset: 30% 0 auto;
    width: min(26em, 90%);
    margin: auto;
    padding: 1em;
    border-radius: var(--radius);
    background: var(--paper);
  }

  .board {
    top: calc(var(--box-top) - var(--unit) * var(--rise) + 0.3em);
    right: var(--box-left);
    display: flex;
    flex-direction: column;
    width: var(--board);
    height: calc(var(--box-foot) - var(--box-top) + var(--unit) * var(--rise) - 0.3em);
    border: 0.45em solid var(--maple-back);
    border-right-color: var(--walnut);
    border-bottom-color: var(--walnut);
    border-radius: 0.2em;
    color: var(--chalk);
    background: var(--nap) var(--slate);
    box-shadow:
      inset 0.15em 0.15em 0.5em black,
      0.35em 0.45em 0.6em var(--cast);
  }
  .boxes {
    display: flex;
    border-bottom: 1px solid var(--chalk-faint);
  }
  .scene .boxes button {
    flex: 1;
    gap: 0.3em;
    padding-inline: 0.2em;
    border: 0;
    border-radius: 0;
    color: var(--chalk-soft);
    font-size: 0.92em;
    outline-offset: -0.2rem;
  }
  .scene .boxes [aria-pressed='true'] {
    color: var(--chalk);
    background: var(--gloom);
    box-shadow: inset 0 -0.18em var(--chalk-gold);
  }
  .notes {
    display: grid;
    flex: 1;
    gap: 0.55em;
    align-content: space-evenly;
    min-height: 0;
    padding: 0.5em 0.8em;
    overflow: auto;
    outline-offset: -0.2rem;
    font-size: max(1em, var(--unit) * 2.9);
    line-height: 1.25;
    scrollbar-width: thin;
  }
  .notes h2 {
    color: var(--chalk-gold);
    font: 600 1.9em / 1 var(--hand);
    text-align: center;
    text-wrap: balance;
  }
  .notes .won {
    display: flex;
    gap: 0.25em;
    justify-content: center;
    font-size: 2.6em;
  }
  .notes .won.silver {
    color: var(--silver);
  }
  .marge,
  .advice {
    display: flex;
    gap: 0.6em;
    align-items: center;
  }
  .marge p {
    font-size: 0.92em;
  }
  marge-portrait {
    flex: 0 0 min(4.6em, 26%);
  }
  .advice {
    font-size: 1.15em;
  }
  .advice .icon {
    width: 1.8em;
    height: 1.8em;
    color: var(--chalk-gold);
  }
  .aside,
  .mats {
    color: var(--chalk-soft);
    font-size: 0.92em;
    text-align: center;
    text-wrap: balance;
  }
  .mats {
    color: var(--chalk-gold);
    font-weight: 620;
  }

  @container page (aspect-ratio < 1) {
    .scene {
      --wall-room: max(35cqh, 14em);
      --board: 94cqw;
      --box-left: calc(50cqw - var(--unit) * 50);
    }
    .board {
      top: var(--head);
      right: 3cqw;
      height: calc(var(--wall-room) - 0.5em);
    }
    marge-portrait {
      flex-basis: 3.4em;
    }
  }
  @container ${CLOSE_UP} {
    .foot {
      gap: 0.15em;
      padding-block: 0.1em 0.25em;
    }
    .prompt {
      min-height: 1.15em;
      line-height: 1.15;
    }
    .controls {
      flex-wrap: wrap;
    }
    .scene .others button {
      padding-inline: 0.55em;
    }
    .scene .next {
      min-width: 6.5em;
      font-size: 1em;
    }
    .board {
      grid-area: aside;
      inset: 0 var(--gap) 0.15em;
      width: auto;
      height: auto;
      border: 0;
    }
    .scene .boxes button {
      gap: 0.15em;
      font-size: 0.78em;
    }
    .notes {
      gap: 0.2em;
      padding: 0.15em 0.4em;
      font-size: 1em;
      line-height: 1.15;
    }
    .notes h2 {
      font-size: 1.4em;
    }
    .notes .won {
      font-size: 1.9em;
    }
    .advice {
      font-size: 1em;
    }
    .spare,
    .advice .icon,
    marge-portrait {
      display: none;
    }
    /* A low window has no line to spare for the prompt, which goes beside the buttons. */
    @container page (aspect-ratio >= 1.5) {
      .foot {
        grid-template-columns: minmax(0, 1fr) auto;
        align-items: center;
      }
      .rolls {
        grid-column: 1 / -1;
      }
    }
  }
  @media (forced-colors: active) {
    .board {
      background: none;
    }
    .scene :is(.boxes, .others) button[aria-pressed='true'] {
      border: 3px solid Highlight;
    }
  }
`;
