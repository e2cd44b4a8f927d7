import { css } from 'lit';
import { CLOSE_UP, playScene } from '../../styles/play-scene.ts';

/** The box on the table, and the exercise pinned to a notice board beside it. */
export const practiceStyles = css`
  .scene {
    --foot: 8.4em;
  }
  ${playScene}
  .scene {
    --lamp-gap: 0px;
    --board: min(96cqw - var(--unit) * 100 - 1em, 30em);
    --box-left: calc(50cqw - var(--unit) * 50 - var(--board) / 2 - 0.6em);
  }
  h1 {
    margin: 0 auto 0 0.5em;
    font-size: 1.15em;
  }
  .foot {
    left: var(--box-left);
    width: calc(var(--unit) * 100);
    gap: 0.5em;
  }
  .selection {
    min-height: 1.4em;
  }
  .scene .next {
    min-width: 8.5em;
    font-size: 1.1em;
  }
  .board {
    top: calc(var(--box-top) - var(--unit) * var(--rise) + 0.3em);
    right: var(--box-left);
    display: flex;
    width: var(--board);
    min-height: calc(var(--box-foot) - var(--box-top) + var(--unit) * var(--rise) - 0.3em);
    max-height: calc(100cqh - var(--box-top) + var(--unit) * var(--rise) - 1em);
    padding: min(1.2em, 1.4cqw);
    border: 0.45em solid var(--walnut-light);
    border-radius: 0.25em;
    background: var(--nap) var(--baize);
    box-shadow:
      inset 0.15em 0.15em 0.5em black,
      0.35em 0.45em 0.6em var(--cast);
  }
  .notice {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5em;
    min-width: 0;
    padding: 1em min(1.1em, 1.6cqw) 0.7em;
    color-scheme: light;
    color: var(--ink);
    background: var(--card);
    box-shadow: 0.15em 0.25em 0.4em var(--cast);
  }
  /* The drawing pin. */
  .notice::before {
    content: '';
    position: absolute;
    top: -0.3em;
    left: calc(50% - 0.45em);
    width: 0.9em;
    height: 0.9em;
    border-radius: 50%;
    background: radial-gradient(
      circle at 35% 30%,
      var(--brass-light),
      var(--brass) 45%,
      var(--brass-dark)
    );
    box-shadow: 0.1em 0.15em 0.15em var(--cast);
  }
  .question {
    font-size: 1.45em;
    text-wrap: balance;
  }
  /* Until it is answered, the question has the whole sheet. */
  .asking {
    justify-content: center;
    text-align: center;
    text-wrap: balance;
  }
  .asking .question {
    color: var(--card-accent);
    font-size: 1.8em;
  }
  .asking .workings {
    margin-top: 0.6em;
    padding-top: 1em;
    border-top: 1px solid var(--line);
    font-size: 0.88em;
  }
  .small,
  .notice .options {
    font-size: 0.87em;
  }
  .notice .options :is(thead th, .small, .tag, .grade) {
    font-size: 0.88em;
  }
  /* Only the workings scroll, so the question and the verdict stay in view. */
  .workings {
    display: grid;
    gap: 0.6em;
    min-height: 0;
    overflow: auto;
    scrollbar-width: thin;
  }
  .workings ul {
    display: grid;
    gap: 0.3em;
    padding-left: 1.2em;
    font-size: 1.1em;
    text-align: start;
    text-wrap: pretty;
  }

  @container page (aspect-ratio < 1) {
    .scene {
      --wall-room: max(42cqh, 17em);
      --board: 94cqw;
      --box-left: calc(50cqw - var(--unit) * 50);
    }
    .foot {
      left: 0;
      width: auto;
    }
    .board {
      top: var(--head);
      right: 3cqw;
      min-height: 0;
      height: calc(var(--wall-room) - 0.5em);
    }
  }
  @container ${CLOSE_UP} {
    .foot {
      grid-area: under / under / foot / under;
      left: auto;
      align-content: end;
      width: auto;
    }
    .board {
      grid-area: aside / aside / foot / aside;
      inset: var(--gap);
      width: auto;
      height: auto;
      min-height: 0;
      max-height: none;
      padding: 0;
      border: 0;
    }
    .notice {
      gap: 0.25em;
      justify-content: safe center;
      padding: 0.4em 0.5em;
      overflow: auto;
      line-height: 1.2;
    }
    .notice::before {
      content: none;
    }
    .workings {
      min-height: 4em;
    }
    @container page (aspect-ratio < 1) {
      .board {
        grid-area: aside;
      }
    }
  }
  @media (forced-colors: active) {
    .notice::before {
      content: none;
    }
  }
`;
