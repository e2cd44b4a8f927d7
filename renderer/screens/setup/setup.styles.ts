import { css } from 'lit';
import { unseen } from '../../styles/base.ts';

export const setupStyles = css`
  :host {
    --gap: 0.6rem;
    grid-template-rows: auto 1fr;
    max-width: 62rem;
    padding-block: 0.1rem 0;
    gap: 0;
  }
  form {
    display: flex;
    flex-direction: column;
    gap: var(--gap);
  }
  form:not(.open) > :first-child {
    display: grid;
    flex: 1;
    margin-top: 0.3rem;
  }
  code-dialog {
    position: absolute;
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
    gap: 0.5rem;
  }
  .card {
    position: relative;
    display: flex;
    flex: 1 1 max(30%, 9rem);
    flex-direction: column;
    min-width: min-content;
    padding: var(--gap) 0.5rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: 0 0.15rem 0.4rem -0.2rem var(--shadow);
    line-height: 1.2;
  }
  .tile-row {
    flex: 1;
    align-items: center;
    margin-bottom: 0.5rem;
    font-size: min(5.4cqh, 3.8cqw);
  }
  /* With the options on show, the games make way. */
  .open .card {
    flex-basis: 5.5rem;
  }
  .open .tile-row {
    display: none;
  }
  .open .card strong {
    width: max-content;
    max-width: 9.5rem;
  }
  .card span {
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

  .doors {
    align-items: stretch;
  }
  .doors button {
    flex: 1 1 11rem;
    padding: 0.45rem 0.5rem;
  }
  .doors [aria-expanded='true'] {
    border-color: var(--ink);
    background: var(--paper-sunk);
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
  .format legend {
    ${unseen}
  }
  pub-box {
    justify-self: center;
    width: min(100%, 20rem);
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

  .foot {
    position: sticky;
    bottom: 0;
    display: flex;
    gap: 0.8rem;
    align-items: center;
    justify-content: space-between;
    margin: auto -0.3rem 1px;
    padding: var(--gap) 0.3rem;
    background: var(--wall);
  }
  .foot strong {
    overflow-wrap: anywhere;
  }
  .note {
    color: var(--accent);
    font-weight: 560;
    line-height: 1.25;
  }
  .start {
    display: grid;
    flex: none;
    width: min(13rem, 28%);
  }
  .start button {
    min-height: 3.4rem;
    font-size: 1.3rem;
  }

  @container page (width < 44rem) {
    .options {
      grid-template-columns: minmax(0, 1fr);
    }
  }
  /* Zoomed far in, only the button stays in view. */
  @container page (height < 25rem) {
    .foot {
      display: contents;
    }
    .start {
      position: sticky;
      bottom: 0;
      width: auto;
      margin-inline: -0.3rem;
      padding: 0.3rem;
      background: var(--wall);
    }
    .start button {
      min-height: 2.95rem;
    }
  }
`;
