import { css } from 'lit';
import { TRAY_CASE } from '../../styles/box-measures.ts';
import { CLOSE_UP } from '../../styles/play-scene.ts';

/** The rack runs across the scene, and the tray hangs under it. The scene gives their sizes. */
export const closeUpStyles = css`
  @container ${CLOSE_UP} {
    .place {
      place-items: start stretch;
    }
    :host([lid]) .box {
      --u: var(--unit);
      width: auto;
    }
    .case {
      height: calc(var(--rack) + var(--u) * ${TRAY_CASE.height});
      padding: 0;
      background: none;
      box-shadow: none;
    }
    .case::before,
    .side,
    .lid.down {
      right: auto;
      left: var(--tray-start);
      width: calc(var(--u) * ${TRAY_CASE.width});
    }
    .case::before {
      top: var(--rack);
      border-radius: 0;
      background:
        var(--grain) 0 0 / 100% 60%,
        linear-gradient(125deg, var(--walnut-lit), var(--walnut-light) 30%, var(--walnut) 85%);
      box-shadow: var(--u) calc(var(--u) * 6) calc(var(--u) * 2) var(--cast);
    }
    .cloth {
      width: calc(var(--u) * ${TRAY_CASE.width - 2 * TRAY_CASE.rim});
      margin-left: calc(var(--tray-start) + var(--u) * ${TRAY_CASE.rim});
    }
    .total {
      font-size: calc(var(--u) * 11.5);
      letter-spacing: -0.04em;
    }
    .plate {
      max-width: 90%;
      font-size: calc(var(--u) * 3.7);
      line-height: 1.25;
    }
    .rack {
      --leaf: var(--tile-height);
      --rod: calc(var(--leaf) * 1.02);
      --fallen: -106deg;
      height: var(--rack);
      padding-inline: calc(var(--gap) / 2);
    }
    .tile {
      --lens: perspective(calc(var(--leaf) * 30));
    }
    .front {
      font-size: min(82cqw / var(--count), var(--leaf) * 0.82);
    }
    .long .front {
      font-size: min(68cqw / var(--count), var(--leaf) * 0.82);
    }
    .mark {
      bottom: 4%;
      height: calc(var(--leaf) * 0.24);
    }
    .lid.down {
      top: var(--rack);
      padding-bottom: 0;
      border-radius: 0;
    }
    .lid.down::before {
      inset: calc(var(--u) * 1.5) calc(var(--u) * 2) calc(var(--u) * 3.5);
    }
  }

  @container ${CLOSE_UP} and style(--paint: plain) {
    .rack,
    .side,
    .lid.down {
      background: black;
      box-shadow: none;
    }
    .case::before,
    .rack::after,
    .lid.down::before {
      content: none;
    }
    /* It keeps a trace of its colour, which says whose turn it is. */
    .cloth {
      border-radius: calc(var(--u) * 1.3);
      outline: calc(var(--u) * 0.4) solid white;
      outline-offset: calc(var(--u) * -0.4);
      background: color-mix(in srgb, var(--cloth) 45%, black);
      box-shadow: none;
    }
    .total,
    .stuck .total {
      color: var(--gilt);
      font-weight: 750;
    }
    .plate {
      color: white;
      background: none;
      font-size: calc(var(--u) * 4.6);
    }
    .front {
      background: white;
      box-shadow: none;
    }
    .selected .front {
      outline-color: black;
      outline-offset: calc(var(--u) * -1);
      background: var(--gilt);
    }
    .idle:not(.selected) .front {
      border: calc(var(--u) * 0.4) dashed;
      color: white;
      background: black;
    }
    .leaf::after {
      background: var(--plain-grey);
      box-shadow: none;
    }
  }
`;
