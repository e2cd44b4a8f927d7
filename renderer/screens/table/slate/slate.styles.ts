import { css } from 'lit';

export const scoreStyles = css`
  :host {
    display: block;
  }
  .chalk {
    --widest-chalk: calc(100cqw / var(--breadth));
  }
  .columns {
    --figure: 0.86em;
    --cell: 37cqw;
    flex: 1;
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0;
    font-weight: inherit;
  }
  .columns thead th {
    border-bottom: 0.05em solid var(--chalk-soft);
    padding-bottom: 0.1em;
  }
  .columns tr > :not(:first-child) {
    border-left: 0.04em solid var(--chalk-faint);
  }
  tfoot > tr > * {
    border-top: 0.05em solid var(--chalk-soft);
    color: var(--chalk-gold);
  }
  .columns tbody tr {
    height: 1.12em;
  }
  .columns tbody th {
    color: var(--chalk-soft);
  }
  .columns tbody th .figures {
    font-size: 0.62em;
  }
  .round {
    width: 1em;
  }
  [aria-current='true'],
  .winner {
    color: var(--chalk-gold);
  }
  .name[aria-current='true'] {
    text-decoration: underline 0.05em;
    text-underline-offset: 0.12em;
  }
  .score {
    position: relative;
    display: inline-block;
    min-width: 1.7em;
    border: 0.05em solid transparent;
    /* A score read as digits is written as small as it must be to fit its cell. */
    font-size: min(var(--figure), var(--cell) / (0.6 * var(--digits) + 0.2));
    white-space: nowrap;
    animation: write var(--write) ease-out;
  }
  /* A friend's name is written smaller to fit its column, and then cut short. */
  .name.typed {
    display: block;
    overflow: hidden;
    margin-block: -0.2em;
    padding: 0.2em 0.05em 0.2em 0;
    font-size: clamp(0.72em, 4.6em / var(--letters), 1em);
    text-overflow: ellipsis;
    white-space: nowrap;
    pointer-events: auto;
  }
  /* A rival's score goes up once the player's own is written. */
  .rival > .score,
  .rival .star {
    animation-delay: var(--write);
    animation-fill-mode: backwards;
  }
  .score.won {
    border-color: var(--chalk-gold);
    /* The ring grows squarer as the score grows longer, so as not to cut its ends. */
    border-radius: max(0.3em, 1.15em - 0.15em * var(--digits)) / 55% 45% 50% 48%;
    color: var(--chalk-gold);
  }
  svg {
    fill: none;
    stroke: var(--chalk-gold);
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
    overflow: visible;
  }
  .star {
    position: absolute;
    top: 0;
    left: calc(50% + 0.4em);
    width: 0.8em;
    fill: var(--chalk-gold);
    animation: star calc(var(--write) * 2) ease-out;
  }
  .won .star {
    left: 100%;
  }
  .tally {
    display: block;
    height: 0.5em;
    margin: 0.12em auto 0.05em;
  }
  .tally .earned {
    fill: var(--chalk-gold);
  }
  .tally :not(.earned) {
    stroke: var(--chalk-soft);
    stroke-width: 1;
  }
  .footer {
    flex: none;
    height: 1.15em;
    padding-top: 0.2em;
    color: var(--chalk-gold);
  }
  .footer .figures {
    font-size: min(0.72em, 160cqw / var(--letters));
    white-space: nowrap;
  }
  /* Print is wider than handwriting. */
  @container style(--paint: plain) {
    .columns thead th {
      font-size: 0.78em;
    }
  }
  @keyframes write {
    from {
      clip-path: inset(0 100% 0 0);
    }
    to {
      clip-path: inset(0);
    }
  }
  @keyframes star {
    0%,
    50% {
      scale: 0;
      rotate: -90deg;
    }
    80% {
      scale: 1.6;
    }
  }
  @media (forced-colors: active) {
    .score:not(.won) {
      border: 0;
    }
    svg,
    .tally :not(.earned) {
      stroke: CanvasText;
    }
    .star,
    .crown,
    .tally .earned {
      fill: CanvasText;
    }
  }
`;
