import { css } from 'lit';
import { unseen } from '../../styles/base.ts';

export const setupStyles = css`
  :host {
    /* Lower than elsewhere, so that every option shows at once in the smallest window. */
    --control: clamp(2.2rem, 8cqh - 0.7rem, 2.85rem);
    --gap: clamp(0.35rem, 2.4cqh - 0.5rem, 0.8rem);
    grid-template-rows: auto 1fr;
    max-width: 62rem;
    padding-block: 0.1rem 0;
    gap: 0;
  }
  form {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: var(--gap);
  }
  form :is(input[type='text'], select, button, .segments label, .switch) {
    min-height: var(--control);
    padding-block: 0;
  }
  form :is(input, select, button) {
    /* Clear of the foot, which stays in view. */
    scroll-margin-block: 1rem 6rem;
  }
  form .segments label {
    padding-inline: 0.25rem;
  }
  legend,
  .label {
    margin-bottom: 0.1rem;
  }

  .cards {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  .card {
    position: relative;
    flex: 1 1 7.5rem;
    min-width: min-content;
    padding: var(--gap) 0.5rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: 0 0.15rem 0.4rem -0.2rem var(--shadow);
    line-height: 1.2;
  }
  .card strong {
    white-space: nowrap;
  }
  .card span {
    display: block;
    color: var(--ink-soft);
    font-size: 0.8rem;
  }
  .card:has(:enabled):hover {
    background-color: color-mix(in srgb, var(--paper) 82%, var(--brass));
  }
  .card:has(:checked) {
    --ink-soft: var(--burnt);
    border-color: var(--brass-dark);
    color: var(--burnt);
    background: linear-gradient(var(--brass-light), var(--brass) 90%) var(--brass);
  }

  .options {
    display: grid;
    grid-template-columns: 23fr 20fr;
    gap: var(--gap) 0.5rem;
  }
  .panel {
    padding: calc(var(--gap) + 0.15rem) calc(var(--gap) + 0.35rem);
    gap: var(--gap);
  }
  /* These fields' choices speak for themselves. */
  .players > fieldset:first-child legend,
  .marge legend,
  .format legend {
    ${unseen}
  }
  pub-box {
    justify-self: center;
    width: min(100%, 58cqh);
    aspect-ratio: 1.5;
  }
  .mood {
    display: grid;
    grid-template-columns: 6rem 1fr;
    gap: 0.9rem;
    align-items: center;
  }
  .format,
  .dice {
    padding-top: var(--gap);
    border-top: 1px solid var(--line);
  }
  .format {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  .format fieldset {
    flex: 1 1 auto;
  }
  .dice {
    display: grid;
    gap: var(--gap);
  }
  .dice > div {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    column-gap: 0.6rem;
    align-items: center;
  }
  #code-note {
    grid-column: 1 / -1;
  }

  .seats {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
  }
  .seat,
  .marge {
    display: flex;
    align-items: center;
  }
  .seat > input,
  .marge {
    flex: 1;
    min-width: 0;
    margin-right: 0.2rem;
  }
  form .seat button {
    flex: none;
    min-width: 2.15rem;
    padding: 0;
  }
  .marge {
    flex-wrap: wrap;
    gap: 0 0.3rem;
  }
  .marge fieldset {
    flex: 1 1 auto;
    font-size: 0.8rem;
  }
  form .marge .segments label {
    padding-inline: 0.2rem;
  }
  .cloth {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.6rem;
    height: 1.6rem;
    margin-right: 0.4rem;
    border: 1px solid var(--brass-dark);
    border-radius: 50%;
    color: var(--ivory);
    background: var(--cloth);
    font-size: 0.87rem;
    font-weight: 650;
  }
  .adders,
  .seats p {
    padding-left: 2rem;
  }

  .foot {
    position: sticky;
    bottom: 0;
    display: flex;
    gap: 0.8rem;
    align-items: center;
    justify-content: space-between;
    margin: calc(-1 * var(--gap)) -0.3rem 1px;
    padding: var(--gap) 0.3rem;
    background: var(--wall);
  }
  .foot p {
    color: var(--accent);
    font-weight: 560;
    line-height: 1.25;
  }
  form .foot .start {
    flex: none;
    width: min(13rem, 28%);
    min-height: calc(var(--control) + 0.5rem);
    font-size: 1.15rem;
  }

  @container page (width < 44rem) {
    .options {
      grid-template-columns: minmax(0, 1fr);
    }
  }
`;
