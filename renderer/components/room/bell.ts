import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';

/**
 * The pub's bell, on the wall of a `<pub-room>`. It hangs behind the open lid, so it comes into
 * view as the box is shut. It swings when it is given the attribute `rung`.
 */
@customElement('pub-bell')
export class PubBell extends LitElement {
  static override styles = css`
    :host {
      /* One of the units in which the room is painted. */
      --u: calc(var(--height) / 1000);
      --light: brightness(0.95);
      position: absolute;
      top: calc(var(--u) * 108);
      left: calc(50% + var(--bell-from, var(--unit) * 30));
      width: calc(var(--u) * 90);
      filter: var(--light)
        drop-shadow(calc(var(--u) * 11) calc(var(--u) * 8) calc(var(--u) * 4.5) rgb(13 5 0 / 0.65));
    }
    @media (prefers-color-scheme: dark) {
      :host {
        --light: hue-rotate(-6deg) saturate(1.2) brightness(0.85);
      }
    }
    @container style(--lid-room: none) and (not style(--bell-from)) {
      :host {
        display: none;
      }
    }
    svg {
      display: block;
      overflow: visible;
    }
    .bell {
      transform-origin: 45px 36px;
    }
    .rope {
      transform-origin: 45px 103px;
    }
    :host([rung]) .bell {
      animation: swing calc(var(--linger) * 1.6) ease-in-out;
    }
    /* The rope trails behind. */
    :host([rung]) .rope {
      animation: swing calc(var(--linger) * 1.6) var(--quick) ease-in-out;
    }
    @keyframes swing {
      6% {
        rotate: 20deg;
      }
      20% {
        rotate: -22deg;
      }
      36% {
        rotate: 14deg;
      }
      52% {
        rotate: -8deg;
      }
      68% {
        rotate: 4deg;
      }
      84% {
        rotate: -2deg;
      }
    }
  `;

  override render(): TemplateResult {
    return html`<svg viewBox="0 0 90 156" stroke-linecap="round">
      <linearGradient id="brass">
        <stop stop-color="#7a5016" />
        <stop offset=".16" stop-color="#d9a843" />
        <stop offset=".3" stop-color="#fff4c4" />
        <stop offset=".4" stop-color="#e3b34c" />
        <stop offset=".62" stop-color="#8a5b18" />
        <stop offset=".82" stop-color="#432809" />
        <stop offset="1" stop-color="#96662a" />
      </linearGradient>
      <path
        d="M45 1c8 6 13 9 13 18s-5 14-13 20c-8-6-13-11-13-20s5-12 13-18z"
        fill="url(#brass)"
        stroke="#2d1905"
      />
      <path d="M45 14v24" stroke="#2d1905" stroke-width="8" />
      <path d="M44.5 14v24" stroke="#e3b34c" stroke-width="4" />
      <g class="bell" fill="none">
        <ellipse cx="45" cy="101" rx="36" ry="5" fill="#2a1704" />
        <g class="rope">
          <path d="M45 106q0 16 1 30" stroke="#8d7550" stroke-width="6" />
          <path
            d="M44.5 108q0 14 1 28"
            stroke="#ead9b0"
            stroke-width="4.5"
            stroke-dasharray="0 5"
          />
          <path d="M44 142l-3 11M46 142v12M48 142l3 11" stroke="#c9b488" stroke-width="2.4" />
          <circle cx="46" cy="139" r="5.5" fill="#d9c59a" stroke="#6d5734" />
        </g>
        <circle cx="45" cy="105" r="5" fill="url(#brass)" />
        <path
          d="M38 35h14l2 7c9 2 13 7 14 17c1 18 3 28 13 37q2 3 0 5q-36 3-72 0q-2-2 0-5c10-9 12-19 13-37c1-10 5-15 14-17z"
          fill="url(#brass)"
          stroke="#2d1905"
          stroke-opacity=".7"
        />
        <path
          d="M23 54q22 3 44 0M17 87q28 4 56 0M11 95q34 4 68 0"
          stroke="#3d2407"
          stroke-opacity=".65"
          stroke-width="1.3"
        />
        <path
          d="M23 56q16 2 30 1M16 89q20 3 40 2M10 97q24 3 48 2M27 49q4-4 12-5"
          stroke="#fff4c4"
          stroke-opacity=".6"
        />
      </g>
    </svg>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'pub-bell': PubBell;
  }
}
