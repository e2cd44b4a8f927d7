import { css } from 'lit';
import { FALL_IMPACT, FALL_STAGGER } from '../../services/play/pace.ts';
import { TILE_RISE } from '../../styles/box-measures.ts';

/** The tiles stand on a rod, and tip forward on to the ledge below it. */
export const tileStyles = css`
  .rack {
    --rod: calc(var(--u) * 7);
    --fallen: -136deg;
    --leaf: calc(var(--rod) + var(--u) * ${2.6 + TILE_RISE});
    position: relative;
    z-index: 1;
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    height: calc(var(--u) * 19.8);
    padding: 0 calc(var(--u) * 0.9);
    background:
      linear-gradient(90deg, rgb(0 0 0 / 0.5), transparent 3%),
      var(--grain) 0 0 / 100% 90%,
      linear-gradient(
        var(--walnut-dark),
        var(--recess) var(--rod),
        var(--walnut-dark) 55%,
        var(--walnut) 91%,
        var(--walnut-lit) 91.5% 92.5%,
        var(--walnut-dark) 93%,
        var(--recess)
      );
    box-shadow: 0 0 0 calc(var(--u) * 0.22) var(--walnut-dark);
  }
  .rack::after {
    content: '';
    position: absolute;
    inset: calc(var(--rod) - var(--u) * 0.6) 0 auto;
    height: calc(var(--u) * 1.2);
    pointer-events: none;
    background: linear-gradient(
      var(--brass-dark),
      var(--brass-light) 30%,
      var(--brass) 55%,
      var(--brass-dark) 88%,
      var(--burnt)
    );
    box-shadow: 0 calc(var(--u) * 0.35) calc(var(--u) * 0.4) rgb(0 0 0 / 0.5);
  }
  .tile {
    --lens: perspective(calc(var(--u) * 170));
    position: relative;
    display: block;
    min-width: 0;
    margin-top: calc(var(--rod) - var(--leaf));
  }
  .leaf {
    position: absolute;
    inset: 0 4% auto;
    height: var(--leaf);
    transform: var(--lens) rotateX(0deg);
    transform-origin: bottom;
    transform-style: preserve-3d;
    transition: transform var(--quick) ease-out;
  }
  /* Two real faces, so that a tile keeps its number until it has turned it to the ledge. */
  .front,
  .leaf::after {
    position: absolute;
    inset: 0;
    border-radius: calc(var(--u) * 1.3) calc(var(--u) * 1.3) 0 0;
    backface-visibility: hidden;
  }
  .front {
    --figure: linear-gradient(
      90deg,
      transparent calc(8% + mod(var(--tile) * 7%, 20%)),
      rgb(120 70 20 / 0.08) 30%,
      transparent 34% calc(45% + mod(var(--tile) * 11%, 20%)),
      rgb(120 70 20 / 0.07) 70%,
      transparent 73% 84%,
      rgb(120 70 20 / 0.1) 88%,
      transparent 91%
    );
    display: grid;
    place-items: center;
    color: var(--burnt);
    background:
      var(--figure),
      linear-gradient(rgb(255 250 225 / 0.5), transparent 45% 80%, rgb(90 45 10 / 0.35))
        var(--wood, var(--maple));
    box-shadow:
      inset 0 calc(var(--u) * 0.9) 0 var(--edge-wood, var(--maple-light)),
      inset 0 calc(var(--u) * 1.05) 0 rgb(110 62 18 / 0.2),
      inset calc(var(--u) * -0.35) 0 0 rgb(110 62 18 / 0.4),
      inset calc(var(--u) * 0.18) 0 0 rgb(255 255 255 / 0.4),
      0 0 0 max(0.5px, var(--u) * 0.1) var(--walnut-dark),
      calc(var(--u) * 0.45) calc(var(--u) * 0.2) calc(var(--u) * 0.5) rgb(0 0 0 / 0.45);
    font-size: calc(var(--u) * 74 / max(var(--count), 7));
    font-weight: 700;
    font-variation-settings: 'opsz' 30;
    line-height: 1;
    letter-spacing: -0.04em;
  }
  .long .front {
    font-size: calc(var(--u) * 58 / var(--count));
  }
  .leaf::after {
    content: '';
    background: linear-gradient(rgb(255 235 190 / 0.25), transparent 55%, rgb(40 15 0 / 0.3))
      var(--maple-fallen);
    box-shadow:
      inset 0 calc(var(--u) * 1.6) 0 var(--maple-back),
      inset 0 calc(var(--u) * 1.85) 0 var(--maple-light),
      0 0 0 max(1px, var(--u) * 0.18) var(--recess),
      calc(var(--u) * -0.5) calc(var(--u) * -0.8) calc(var(--u) * 0.6) rgb(0 0 0 / 0.7);
    transform: rotateY(180deg);
  }

  button.tile[aria-disabled='false'] {
    cursor: pointer;
  }
  button.tile[aria-disabled='false']:not(.selected, .idle):hover .leaf {
    transform: var(--lens) rotateX(-12deg);
  }
  .tile:focus-visible::after {
    content: '';
    position: absolute;
    z-index: 2;
    inset: -2% 0 7%;
    border: max(3px, 0.25rem) solid var(--focus);
    box-shadow: inset 0 0 0 2px black;
    border-radius: calc(var(--u) * 1.6);
    outline: 2px solid black;
  }
  .idle {
    --wood: var(--maple-shade);
    --edge-wood: var(--maple-dark);
  }
  .idle:not(.selected) .front {
    background:
      var(--figure),
      linear-gradient(transparent 80%, rgb(40 15 0 / 0.35)) var(--wood);
  }
  .selected {
    --wood: var(--gilt);
    --edge-wood: white;
  }
  .selected .leaf {
    transform: var(--lens) rotateX(-34deg);
  }
  .selected .front {
    outline: calc(var(--u) * 0.4) solid var(--ivory);
    outline-offset: calc(var(--u) * -0.2);
  }
  .shut .leaf {
    transform: var(--lens) rotateX(var(--fallen));
    transition: transform var(--fall) calc(var(--turn) * var(--fall) * ${FALL_STAGGER})
      linear(0, 0.07 20%, 0.3 40%, 1 ${100 * FALL_IMPACT}%, 0.93 82%, 1);
  }
  /* Between hands they are swept open, from the left. */
  .full:has(.waiting, .loose) .leaf {
    transition: transform var(--fall) calc(var(--tile) * var(--fall) / var(--count)) ease-out;
  }
  .mark {
    position: absolute;
    inset: auto 0 22%;
    width: 70%;
    height: calc(var(--u) * 3.6);
    margin: auto;
    fill: var(--brass-light);
    stroke: var(--burnt);
  }

  /* A picture does not move, so it is spared the layers that depth would cost. */
  :host([picture]) .leaf {
    transform: scaleY(var(--height, 1));
    transform-style: flat;
    transition: none;
  }
  :host([picture]) .selected {
    --height: 0.85;
  }
  :host([picture]) .shut {
    --height: -0.74;
  }
  :host([picture]) :is(.front, .leaf),
  :host([picture]) .leaf::after {
    backface-visibility: visible;
  }
  :host([picture]) .leaf::after {
    transform: none;
  }
  :host([picture]) .shut .front,
  :host([picture]) .tile:not(.shut) .leaf::after {
    display: none;
  }

  @media (forced-colors: active) {
    .rack {
      background: Canvas;
    }
    .front,
    .idle:not(.selected) .front {
      border: 2px solid;
      color: ButtonText;
      background: ButtonFace;
    }
    .idle:not(.selected) .front {
      border-style: dashed;
      color: GrayText;
    }
    .selected .front {
      outline: 4px solid Highlight;
    }
    .leaf::after {
      background: CanvasText;
    }
    .mark {
      fill: CanvasText;
    }
    .tile:focus-visible::after {
      border-color: Highlight;
    }
  }
`;
