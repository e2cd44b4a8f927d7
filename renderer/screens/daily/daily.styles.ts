import { css } from 'lit';

export const dailyStyles = css`
  :host {
    grid-template-rows: auto 1fr;
    gap: 0;
    padding-bottom: 1rem;
  }
  .board {
    display: grid;
    grid-template-columns: minmax(0, 1fr) clamp(11.5rem, 22%, 16rem);
    gap: 0.8rem clamp(0.8rem, 2.4cqw, 2rem);
  }
  .calendar {
    display: flex;
    flex-direction: column;
  }
  .months {
    display: grid;
    grid-template-columns: auto minmax(0, 13rem) auto;
    align-items: center;
    justify-content: center;
  }
  h2,
  th,
  dt,
  .mark,
  .late,
  .run p {
    font-family: var(--hand);
    font-weight: 600;
    line-height: 1;
    text-align: center;
  }
  #month {
    color: var(--chalk-gold);
    font-size: 1.9rem;
    white-space: nowrap;
  }

  table {
    flex: 1;
    width: 100%;
    height: 1px;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: min(1rem, 1.85cqw);
  }
  th {
    height: 1.3em;
    color: var(--chalk-soft);
    font-size: 1.3em;
  }
  td {
    height: 3.7em;
    padding: 0;
    border: 1px solid var(--chalk-faint);
  }
  td:empty {
    background: color-mix(in srgb, var(--gloom) 30%, transparent);
  }
  button.day,
  button.day[aria-disabled='true'],
  button.day[aria-disabled='true']:hover {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.1em;
    width: 100%;
    min-width: 0;
    height: 100%;
    padding: 0.9em 0 0.1em;
    border: 0;
    border-radius: 0;
    background: none;
    box-shadow: none;
  }
  button.day:hover {
    background: var(--gloom);
  }
  button.day:focus-visible {
    outline-offset: -0.2rem;
  }
  .marks {
    display: contents;
  }
  .date,
  .late {
    position: absolute;
    top: 0.25em;
    color: var(--chalk-soft);
  }
  .date {
    left: 0.3em;
    min-width: 1.6em;
    border-radius: 0.8em;
    font-size: 0.85em;
    line-height: 1.6;
  }
  [aria-current] .date {
    color: var(--burnt);
    background: var(--chalk-gold);
    font-weight: 700;
  }
  .late {
    right: 0.4em;
    font-size: 1.05em;
  }
  .mark {
    padding: 0 0.4em 0.05em 0.3em;
    border: 0.06em solid transparent;
    font-size: 1.5em;
    white-space: nowrap;
  }
  .score {
    font-size: 0.9em;
    font-weight: 480;
    white-space: nowrap;
  }
  :is(.tied, .won, .today, .open) :is(.mark, dd) {
    color: var(--chalk-gold);
  }
  .tied .mark {
    border-color: currentColor;
    border-radius: 55% 45% 50% 48%;
    rotate: -5deg;
  }
  .lost :is(.mark, dd) {
    color: var(--chalk-soft);
  }
  :is(.missed, .spent, .open) .mark {
    padding-inline: 0;
    font-size: 1.25em;
  }
  :is(.missed, .spent) .mark {
    color: var(--chalk-soft);
  }
  .missed:not(:hover, :focus-visible) .mark {
    visibility: hidden;
  }
  /* A square that is still to come is hatched out. */
  td:has(.coming) {
    background: repeating-linear-gradient(
      -50deg,
      transparent 0 0.55em,
      color-mix(in srgb, var(--chalk-faint) 25%, transparent) 0.55em 0.62em
    );
  }

  .standing {
    display: grid;
    gap: clamp(0.6rem, 2.6cqh, 1.6rem);
    align-content: center;
    text-align: center;
  }
  .run {
    display: grid;
    gap: 0.5rem;
    justify-items: center;
  }
  marge-portrait {
    width: clamp(4rem, 30cqh - 6.5rem, 10rem);
  }
  .run p {
    font-size: 1.5rem;
  }
  .run strong {
    display: block;
    color: var(--chalk-gold);
    font: 480 1.35em / 1.1 var(--serif);
  }
  .run .streak {
    margin-top: 0.3rem;
    color: var(--chalk-soft);
    font-size: 1.3rem;
  }
  .standing h2 {
    margin-bottom: 0.3rem;
    color: var(--chalk-soft);
    font-size: 1.3rem;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
  }
  dl > * + * {
    border-left: 1px solid var(--chalk-faint);
  }
  dt {
    padding-bottom: 0.15em;
    border-bottom: 1px solid var(--chalk-soft);
    font-size: 1.4rem;
  }
  dd {
    font-size: 1.7rem;
  }

  @container page (width < 44rem) or (aspect-ratio < 1) {
    table {
      font-size: min(1rem, 2.4cqw);
    }
    .board {
      grid-template-rows: 1fr auto;
      grid-template-columns: minmax(0, 1fr);
    }
    .standing {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, max(11rem, 40%)), 1fr));
      align-items: center;
    }
    .run {
      grid-auto-flow: column;
      place-content: center;
      align-items: center;
    }
  }
  @media (forced-colors: active) {
    .day .mark {
      border: 0;
    }
    [aria-current] .date {
      color: inherit;
      background: none;
      outline: 2px solid;
    }
  }
`;
