import { css } from 'lit';

export const podiumStyles = css`
  .placings {
    display: flex;
    gap: 0.9em;
    align-items: end;
    justify-content: center;
    margin-top: 0.2em;
  }
  .placings ol {
    min-width: 0;
  }
  .placings .name {
    overflow: hidden;
    font-weight: 650;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .podium {
    display: flex;
    flex: 1;
    gap: 0.3em;
    align-items: end;
    justify-content: center;
    border-bottom: 0.2em solid var(--walnut-dark);
  }
  .podium:not(:only-child) {
    flex: 0 0 calc(1.5em + var(--steps) * 3.9em);
  }
  .podium .name {
    margin-bottom: 0.15em;
    font-size: 0.85em;
  }
  /* A lower step has room for a second line. */
  .podium li:not(.first) .name {
    display: -webkit-box;
    line-height: 1.1;
    white-space: normal;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  .podium li {
    flex: 0 1 8em;
    order: var(--order);
    min-width: 0;
  }
  .podium .step {
    display: grid;
    align-content: center;
    height: calc(6.1em - var(--place) * 0.85em);
    border-top: 0.4em solid var(--cloth);
    border-radius: 0.25em 0.25em 0 0;
    color: var(--ivory);
    background:
      var(--grain),
      linear-gradient(125deg, var(--walnut-light), var(--walnut)) var(--walnut);
    line-height: 1.05;
  }
  .podium .step span {
    font-size: 0.85em;
  }
  .podium .first .step {
    color: var(--burnt);
    background: linear-gradient(125deg, var(--brass-light), var(--brass)) var(--brass);
    font-weight: 650;
  }

  /* Those for whom there is no step. */
  .field {
    display: grid;
    flex: 0 1 auto;
    grid-auto-columns: minmax(0, 17em);
    grid-auto-flow: column;
    grid-template-rows: repeat(var(--rows), auto);
    column-gap: 0.9em;
    font-size: 0.8em;
    line-height: 1.25;
    text-align: start;
    white-space: nowrap;
  }
  .field li {
    display: flex;
    gap: 0.3em;
    align-items: baseline;
    border-bottom: 1px solid var(--card-shade);
  }
  .field .step {
    display: contents;
  }
  .field strong {
    flex: none;
    order: -1;
    width: 1.9em;
    color: var(--card-accent);
  }
  .field .name {
    flex: 1;
    padding-left: 0.3em;
    border-left: 0.35em solid var(--cloth);
  }
  .field span {
    font-size: 0.9em;
  }
  @media (forced-colors: active) {
    .podium .step {
      border: 2px solid;
    }
  }
`;
