import { css } from 'lit';
import { unseen } from '../../../styles/base.ts';

export const rowStyles = css`
  .rows,
  .rows tbody {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-evenly;
  }
  .rows {
    --figure: 0.68em;
    width: auto;
    margin-inline: -0.25em;
  }
  .rows tr {
    display: flex;
    align-items: center;
    padding-inline: 0.15em;
    border-radius: 0.15em;
  }
  .rows thead tr {
    height: 0.85em;
    border-bottom: 0.05em solid var(--chalk-soft);
    border-radius: 0;
    color: var(--chalk-soft);
    line-height: 0;
  }
  .rows thead span {
    font-size: 0.62em;
  }
  .rows td {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .rows .on-none {
    ${unseen}
  }
  .who {
    display: flex;
    flex: 1;
    gap: 0.15em;
    align-items: center;
    min-width: 0;
  }
  /* A snip of their baize. */
  tbody .who::before {
    content: '';
    flex: none;
    width: 0.5em;
    height: 0.72em;
    border: 1px solid var(--chalk-soft);
    border-radius: 0.1em;
    background: var(--cloth);
  }
  .who .name {
    overflow: hidden;
    padding-right: 0.12em;
    font-size: 0.92em;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .tagged {
    display: flex;
    column-gap: 0.1em;
    align-items: baseline;
    min-width: 0;
    overflow-x: clip;
  }
  .tagged small {
    font: 500 min(0.5em, 4.2em / var(--letters)) / 1 var(--serif);
  }
  .rows .sum {
    flex: none;
    justify-content: end;
    width: var(--sum);
    color: var(--chalk-gold);
    text-align: end;
  }
  .crowded:not(.single) thead .sum {
    width: auto;
    min-width: var(--sum);
  }
  .rows .tally {
    width: 100%;
    height: auto;
    margin: 0;
  }
  .rows .score {
    min-width: 0;
    padding-inline: 0.1em;
  }
  .rows .score.won {
    min-width: 1.3em;
    text-align: center;
  }
  .rows .star {
    top: -0.15em;
    left: calc(50% + 0.3em);
    width: 0.65em;
  }
  .rows .won .star {
    top: -0.35em;
    left: calc(100% - 0.3em);
  }
  .up {
    background: var(--cloth);
    box-shadow: 0 0 0 1px var(--chalk-soft);
  }
  .rows .up :is(th, td, .score) {
    color: var(--ivory);
  }
  .up .who::before {
    border: 0;
    background: var(--ivory);
    clip-path: polygon(0 0, 100% 50%, 0 100%);
  }
  .out,
  .out .sum {
    color: var(--chalk-soft);
  }
  .out .name {
    text-decoration: line-through 0.07em var(--chalk-red);
  }
  .rows .out .sum {
    color: var(--chalk-red);
  }
  .crown {
    flex: none;
    width: 0.7em;
    fill: var(--chalk-gold);
  }

  .crowded {
    --cell: 1.15em;
  }
  .crowded.long {
    --cell: 2.5em;
  }
  .crowded :is(.on-narrow, .on-wide) {
    flex: none;
    width: var(--cell);
  }

  /* Where one round decides, the tally would only repeat the score or the crown. */
  .single .sum {
    ${unseen}
  }

  .roomy {
    --cell: 1.5em;
  }
  .roomy.long {
    --cell: 3em;
  }
  .roomy tbody tr {
    flex-wrap: wrap;
  }
  .roomy tbody .who {
    flex: 0 0 calc(100% - var(--sum) - 1px);
  }
  .roomy :is(.on-narrow, .on-wide) {
    flex: 1 1 2px;
    order: 1;
    min-width: 0;
  }
  .roomy td:not(.sum) {
    height: 0.9em;
  }
  .roomy thead :is(.who, .sum) {
    ${unseen}
  }

  @container (width < 250px) {
    .rows .on-wide {
      ${unseen}
    }
    /* Only a long score takes room from the name beside it. */
    .crowded .on-narrow {
      justify-content: end;
      width: auto;
      text-align: end;
    }
    /* Or a score and the total would read as one number. */
    .crowded .sum {
      box-sizing: content-box;
      margin-left: 0.16em;
      padding-left: 0.1em;
    }
    .crowded td.sum {
      border-left: 1px solid color-mix(in srgb, var(--chalk-soft) 55%, transparent);
    }
    .rows .who .name {
      font-size: 0.84em;
    }
  }
  @container (width < 180px) {
    .tagged {
      flex-direction: column;
      align-items: stretch;
      text-align: start;
    }
    .tagged .name {
      margin-block: -0.28em -0.14em;
    }
  }
  /* A wide slate spends its room on more rounds, and not on larger chalk. */
  @container (width >= 250px) {
    .chalk:has(.rows) {
      --widest-chalk: 9.5cqw;
    }
    .chalk:has(.crowded) {
      --widest-chalk: 7.6cqw;
    }
  }
  @media (forced-colors: active) {
    .up {
      outline: 2px solid Highlight;
    }
    tbody .who::before {
      visibility: hidden;
    }
    .up .who::before {
      visibility: visible;
      background: CanvasText;
      forced-color-adjust: none;
    }
  }
`;
