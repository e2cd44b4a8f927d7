import { css } from 'lit';

export const matStyles = css`
  :host([for-child]) .grown-ups,
  :host(:not([for-child])) .childs {
    display: none;
  }
  :host {
    display: block;
    aspect-ratio: 1;
  }
  svg {
    --board: #f4ead0;
    display: block;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
    text-anchor: middle;
    text-rendering: geometricPrecision;
  }
  .board {
    fill: var(--board);
  }
  .edge {
    fill: #a8926a;
  }
  .shadow {
    fill: rgb(14 5 0 / 0.14);
    stroke: rgb(14 5 0 / 0.12);
  }
  text {
    font-family: var(--serif);
    font-weight: 850;
    font-variation-settings: 'opsz' 14;
  }
  .script {
    font-family: var(--hand);
    font-weight: 600;
  }

  /* Not earned yet: its print in pewter, which stands clear of the wood and of any earned mat. */
  .blind {
    --board: #9aa3a1;
    --pale: #7f8a88;
    --bright: #56625f;
    --dark: #2a3331;
  }
  .blind .print {
    opacity: 0.8;
  }
  .blind .board {
    stroke: #c6cecb;
    stroke-width: 1.6;
  }

  @media (forced-colors: active) {
    .blind .print,
    .shadow {
      display: none;
    }
    .blind .board {
      fill: none;
      stroke: CanvasText;
    }
    .earned .board {
      stroke: CanvasText;
      stroke-width: 3;
    }
  }
`;
