import { css } from 'lit';
import { CLOSE_UP } from '../../styles/play-scene.ts';
import { FIGURE_WIDTH, TABLE_EDGE } from './measures.ts';

export const seatStyles = css`
  :host {
    position: relative;
    display: block;
    pointer-events: none;
  }
  .figure {
    position: relative;
    margin-top: ${(-100 * TABLE_EDGE) / FIGURE_WIDTH}%;
  }
  button,
  button:hover,
  button:active {
    position: absolute;
    inset: 12% 14% 18%;
    min-width: 0;
    min-height: 0;
    border: 0;
    border-radius: 45% 45% 20% 20%;
    background: none;
    box-shadow: none;
    pointer-events: auto;
  }
  /* A caption with her name on it: from down here, a bubble's tail could point only at her hands. */
  .remark {
    position: relative;
    width: fit-content;
    max-width: 94%;
    margin: -3% auto 0;
    padding: 0.8em 0.75em 0.5em;
    border-radius: 0.5em;
    color: var(--card-ink);
    background: var(--card);
    box-shadow: 0.2em 0.3em 0.5em var(--cast);
    font-size: 0.95em;
    font-style: italic;
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
    animation: speak var(--quick) ease-out;
  }
  .speaker {
    position: absolute;
    top: -0.8em;
    left: 0.6em;
    padding: 0.1em 0.55em 0.2em;
    border-radius: 0.35em;
    color: var(--ivory);
    background: var(--baize-opponent);
    font: 650 0.9em / 1.1 var(--serif);
  }
  .watching {
    display: none;
  }
  @keyframes speak {
    from {
      opacity: 0;
      translate: 0 -0.3em;
    }
  }

  /* She is a line of text beside her face, and all of it answers a click. */
  @container ${CLOSE_UP} {
    .seat {
      position: relative;
      display: flex;
      gap: 0.5em;
      align-items: center;
      min-height: max(2.2em, var(--target));
    }
    .figure {
      position: static;
      margin: 0;
    }
    .frame {
      width: 2.2em;
      height: 2.2em;
      overflow: clip;
      border-radius: 50%;
      background: var(--leather);
      box-shadow: 0 0 0 0.08em var(--brass);
    }
    marge-figure {
      width: 220%;
      translate: -23.5% -5%;
    }
    button,
    button:hover,
    button:active {
      inset: 0;
      border-radius: var(--radius);
    }
    .remark,
    .watching {
      display: block;
      max-width: none;
      margin: 0;
      padding: 0;
      color: var(--ink);
      background: none;
      box-shadow: none;
      font-size: 0.9em;
      font-style: normal;
      line-height: 1.1;
      text-align: start;
      text-shadow: 0 0.05em 0.2em black;
      text-wrap: pretty;
    }
    .watching {
      color: var(--ink-soft);
    }
    .speaker {
      position: static;
      padding: 0;
      color: var(--chalk-gold);
      background: none;
      font-size: 1em;
    }
  }
  @container ${CLOSE_UP} and style(--paint: plain) {
    .seat {
      gap: 0;
    }
    .frame {
      display: none;
    }
  }
  @media (forced-colors: active) {
    button,
    button:hover,
    button:active {
      forced-color-adjust: none;
    }
    .remark {
      border: 2px solid;
    }
  }
`;
