import { css, html, LitElement, type TemplateResult, unsafeCSS } from 'lit';
import { customElement } from 'lit/decorators.js';
import dayLarge from './day-large.webp';
import day from './day.jpg';
import edges from './edges.svg';
import eveningLarge from './evening-large.webp';
import evening from './evening.jpg';
import { LAMP, lampStyles } from './lamp.ts';

/**
 * The pub, behind everything in its parent. The length `--horizon`
 * is where the far edge of the table lies; given `--unit`, the window shows beside the box.
 * `npm run paint` makes the pictures. Its children hang on the wall, whose picture is `--height` tall.
 */
@customElement('pub-room')
export class PubRoom extends LitElement {
  static override styles = css`
    :host {
      --small: url(${unsafeCSS(day)});
      --large: url(${unsafeCSS(dayLarge)});
      position: absolute;
      inset: 0;
      overflow: clip;
      container-type: size;
      pointer-events: none;
      background: #3d2614;
    }

    @media (prefers-color-scheme: dark) {
      :host {
        --small: url(${unsafeCSS(evening)});
        --large: url(${unsafeCSS(eveningLarge)});
        background: #2a170b;
      }
    }

    /* The wall is as small as will cover its place. The table is stretched to reach the near edge. */
    div {
      --picture: var(--large);
      --shape: 2.34;
      --height: max(var(--horizon) / 0.44, 100cqw / var(--shape), var(--unit) * 95);
      position: absolute;
      left: calc(50% - var(--height) * var(--shape) / 2);
      width: calc(var(--height) * var(--shape));
    }
    .wall {
      top: calc(var(--horizon) - var(--height) * 0.44);
      height: calc(var(--height) * 0.44 + 1px);
      background:
        var(--edges, none) top / 100% var(--height) no-repeat,
        var(--picture) top / 100% var(--height) no-repeat;
    }
    .table {
      top: var(--horizon);
      bottom: 0;
      background:
        var(--edges, none) bottom / 100% calc(100% / 0.56) no-repeat,
        var(--fine-grain, none) 0 0 / 30% 9%,
        var(--picture) bottom / 100% calc(100% / 0.56) no-repeat;
    }
    ${lampStyles}

    /* Where the screen has more pixels than the picture, its edges and grain are drawn over it. */
    @media (height > 1300px) or ((height > 860px) and (resolution >= 1.5x)) or ((height > 650px) and (resolution >= 2x)) {
      div {
        --edges: url(${unsafeCSS(edges)});
        --fine-grain: var(--grain);
      }
    }

    /* Decoding is most of the room's cost, so a window with few pixels gets only the middle. */
    @media (resolution <= 1.25x) {
      @container (height <= 880px) and (aspect-ratio <= 1.8) {
        div {
          --picture: var(--small);
          --shape: 1.95;
        }
      }
    }

    @media (forced-colors: active) {
      :host {
        display: none;
      }
    }
  `;

  override connectedCallback(): void {
    super.connectedCallback();
    this.ariaHidden = 'true';
  }

  override render(): TemplateResult {
    return html`<div class="wall">${LAMP}<slot></slot></div>
      <div class="table"></div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'pub-room': PubRoom;
  }
}
