import { css } from 'lit';

/** Native controls, dressed for the pub. */
export const forms = css`
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend,
  .label {
    display: block;
    margin-bottom: 0.3rem;
    padding: 0;
    font-weight: 620;
  }

  input[type='text'],
  select {
    min-height: var(--control);
    max-width: 100%;
    padding: 0.4rem 0.75rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    color: var(--ink);
    background: var(--paper);
    font: inherit;
  }
  input[type='text'] {
    width: 100%;
    box-shadow: inset 0 0.1rem 0.25rem -0.1rem var(--shadow);
  }
  input + p {
    margin-top: 0.3rem;
    overflow-wrap: anywhere;
  }
  input[aria-invalid='true'] {
    border: 2px solid var(--bad);
  }
  ::placeholder {
    color: var(--ink-soft);
    font-style: italic;
  }
  select {
    cursor: pointer;
    align-items: center;
  }
  select,
  ::picker(select) {
    appearance: base-select;
  }
  select::picker-icon {
    content: '';
    width: 0.45em;
    height: 0.45em;
    margin: -0.25em 0.1em 0 0.3em;
    border: solid;
    border-width: 0 2px 2px 0;
    rotate: 45deg;
  }
  ::picker(select) {
    margin-block: 0.25rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    color: var(--ink);
    background: var(--paper);
  }
  option {
    min-height: max(2.6rem, var(--target));
    padding-inline: 0.75rem;
  }
  option:hover,
  option:focus-visible {
    background: color-mix(in srgb, var(--paper) 75%, var(--brass));
    outline-offset: -0.2rem;
  }

  .segments {
    display: flex;
    flex-wrap: wrap;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--paper-sunk);
  }
  .segments label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-width: var(--target);
    min-height: var(--control);
    padding: 0.2rem 0.85rem;
    border-radius: calc(var(--radius) - 1px);
    text-align: center;
    line-height: 1.15;
  }
  /* The whole label is the control. */
  .segments input,
  input.covering {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  .segments label:has(:checked) {
    color: var(--burnt);
    font-weight: 650;
    background: linear-gradient(var(--brass-light), var(--brass) 80%) var(--brass);
    box-shadow: 0 0 0 1px var(--brass-dark);
  }

  .switch {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
    min-height: var(--control);
    cursor: pointer;
  }
  .switch .label {
    margin: 0;
  }
  .switch input {
    flex: none;
    width: 3rem;
    height: 1.7rem;
    margin: 0;
    padding: 0.2rem;
    appearance: none;
    cursor: pointer;
    border: 1px solid var(--edge);
    border-radius: 1rem;
    background: var(--paper-sunk);
  }
  .switch input::before {
    content: '';
    display: block;
    height: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--edge);
    transition: translate var(--quick);
  }
  .switch input:checked {
    background: var(--baize);
  }
  .switch input:checked::before {
    translate: 1.3rem;
    background: var(--brass-light);
  }

  input[type='range'] {
    width: 100%;
    height: var(--control);
    margin: 0;
    appearance: none;
    background: none;
    cursor: pointer;
  }
  ::-webkit-slider-runnable-track {
    height: 0.45rem;
    border: 1px solid var(--edge);
    border-radius: 1rem;
    background: var(--paper-sunk);
  }
  ::-webkit-slider-thumb {
    width: 1.5rem;
    height: 1.5rem;
    margin-top: -0.58rem;
    appearance: none;
    border: 1px solid var(--brass-dark);
    border-radius: 50%;
    background: linear-gradient(var(--brass-light), var(--brass));
  }

  @media (forced-colors: active) {
    label:has([type='radio']:checked) {
      outline: 3px solid Highlight;
      outline-offset: -3px;
    }
    .switch input,
    input[type='range'] {
      appearance: auto;
    }
    .switch input::before {
      content: none;
    }
  }
`;
