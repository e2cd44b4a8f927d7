import { css } from 'lit';
import { CLOSE_UP } from '../../styles/play-scene.ts';

/** Beside the dice are the slate and the cards, under them Marge, and at the foot the main button. */
export const closeUpStyles = css`
  @container ${CLOSE_UP} {
    .wing {
      grid-area: aside;
      inset: 0;
      flex-direction: row;
      gap: var(--gap);
      width: auto;
      padding: var(--gap) var(--gap) 0;
    }
    .scene .wing > score-slate,
    .scene .wing > score-slate[company] {
      flex: 1 0 calc(var(--wing) * 0.87);
      max-width: none;
      min-height: 0;
      max-height: var(--aside-height);
    }
    /* The last resort of a small window, when the odds and a hint are both out. */
    .cards {
      display: flex;
      flex: 99 1 0;
      flex-direction: column;
      gap: var(--gap);
      min-width: 0;
      overflow: hidden auto;
      scrollbar-width: thin;
    }
    .cards:not(:has(*)) {
      display: none;
    }
    .scene .card {
      padding: 0.3em 0.45em;
      box-shadow: none;
      font-size: min(2.1cqw, 0.9em);
      line-height: 1.18;
    }
    /* A result leaves it no room, and the Review has it. */
    .cards:has(.note):is(.scene:has(.result) *) {
      display: none;
    }
    .scene > :is(marge-seat, guest-seat) {
      position: relative;
      grid-area: under;
      inset: auto;
      /* A long remark must not run down into the prompt. */
      align-self: unsafe end;
      width: auto;
      padding-inline: var(--gap);
    }

    .foot {
      display: flex;
      flex-wrap: wrap;
      gap: 0.1em 0.6em;
      align-content: end;
      align-items: end;
      justify-content: end;
      text-align: start;
    }
    .prompt {
      flex: 1 1 12em;
      max-width: none;
      min-height: 2.8em;
      margin: 0;
      line-height: 1.12;
    }
    .prompt .detail {
      min-height: 1.12em;
    }
    .controls,
    .others {
      display: flex;
      gap: 0.3em;
    }
    .scene .next {
      min-width: 8em;
    }
    button.face svg {
      width: 2.1em;
    }
    @container page (aspect-ratio < 1) {
      .scene .card {
        font-size: 1em;
      }
    }
  }
  @container page (width < 900px) and style(--paint: plain) {
    header:has([quiet], name-tag) h1 span,
    .take-back span {
      display: none;
    }
  }
  /* Longer words on the buttons leave room for the round alone, perhaps on two lines. */
  @container page (width < 800px) and style(--paint: plain) {
    header h1 {
      font-size: 1em;
      line-height: 1.1;
      white-space: normal;
    }
    header h1 span {
      display: none;
    }
  }
  /* Their words would leave the header no room for the round. */
  @container page (width < 660px) {
    h1 span,
    .take-back span {
      display: none;
    }
  }
`;
