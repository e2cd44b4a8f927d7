import { css, html } from 'lit';

/**
 * The oil lamp on the window sill. It is not in the painting, so that it can stand in the `--lamp-gap`
 * that a scene leaves to the left of its box, and be taken away where that is too narrow.
 */
export const lampStyles = css`
  .lamp {
    --size: calc(var(--height) * 0.085);
    --lamp-width: min(var(--size), var(--lamp-gap) * 0.95);
    position: absolute;
    bottom: calc(var(--height) * 0.12);
    left: calc(50% - var(--lamp-from, var(--height) * 0.54) - var(--lamp-gap) / 2);
    width: clamp(0px, (var(--lamp-gap) - var(--size) * 0.7) * 1000, var(--lamp-width));
    overflow: visible;
    translate: -50%;
  }
  @media (prefers-color-scheme: light) {
    .lit {
      display: none;
    }
  }
`;

const GLOBE = 'M29 36h32l-1 5a34 33 0 0 1-2 60h-26a34 33 0 0 1-2-60z';

export const LAMP = html`<svg class="lamp" viewBox="0 0 90 200">
  <linearGradient id="brass">
    <stop stop-color="#6b4311" />
    <stop offset=".18" stop-color="#c8963a" />
    <stop offset=".32" stop-color="#f0dc9f" />
    <stop offset=".48" stop-color="#b07b24" />
    <stop offset=".8" stop-color="#442708" />
    <stop offset="1" stop-color="#a36f2c" />
  </linearGradient>
  <radialGradient id="opal" cx=".4" cy=".35" r=".7">
    <stop stop-color="#f0e8d8" />
    <stop offset=".6" stop-color="#e0cfaa" />
    <stop offset="1" stop-color="#b19b74" />
  </radialGradient>
  <radialGradient id="cranberry" cx=".35" cy=".25" r=".8">
    <stop stop-color="#e09b80" />
    <stop offset=".25" stop-color="#b93938" />
    <stop offset="1" stop-color="#440d12" />
  </radialGradient>
  <radialGradient id="flame" cy=".58" r=".6">
    <stop stop-color="#fffdf0" />
    <stop offset=".45" stop-color="#ffe6a3" />
    <stop offset="1" stop-color="#eda548" />
  </radialGradient>
  <radialGradient id="halo">
    <stop offset=".2" stop-color="#ffc46e" stop-opacity=".7" />
    <stop offset=".55" stop-color="#ffb04f" stop-opacity=".2" />
    <stop offset="1" stop-color="#ffb04f" stop-opacity="0" />
  </radialGradient>
  <path d="M37 6h16l1 36h-18z" fill="#fff" fill-opacity=".3" stroke="#7c745e" />
  <path d=${GLOBE} fill="url(#opal)" stroke="#7c6c4f" />
  <ellipse cx="45" cy="134" rx="25" ry="15" fill="url(#cranberry)" />
  <path
    d="M27 99h36l-3 7l-7 3v6l4 6h-24l4-6v-6l-7-3zM53 111h10v-3h3v8h-3v-3h-10zM33 146h24l-8 8q6 5 0 10c0 12 3 19 17 24v3h5v7h-52v-7h5v-3c14-5 17-12 17-24q-6-5 0-10zM24 191h42"
    fill="url(#brass)"
    stroke="#2d1905"
    stroke-opacity=".7"
  />
  <g class="lit">
    <circle cx="45" cy="70" r="100" fill="url(#halo)" />
    <path d=${GLOBE} fill="url(#flame)" />
  </g>
</svg>`;
