import { html } from 'lit';

/** The Estuary Cup: silver, with a barge engraved on it, on a plinth whose foot is the picture's. */
export const TROPHY = html`<svg class="trophy" viewBox="0 0 200 240" aria-hidden="true">
  <linearGradient id="silver">
    <stop stop-color="#6f7076" />
    <stop offset=".14" stop-color="#d9dadc" />
    <stop offset=".28" stop-color="#fffdf4" />
    <stop offset=".42" stop-color="#cfd0d2" />
    <stop offset=".68" stop-color="#7d7f86" />
    <stop offset=".86" stop-color="#4a494e" />
    <stop offset="1" stop-color="#a8917a" />
  </linearGradient>
  <linearGradient id="plinth">
    <stop stop-color="#3a1e10" />
    <stop offset=".26" stop-color="#85502c" />
    <stop offset=".6" stop-color="#40210f" />
    <stop offset="1" stop-color="#1c0d06" />
  </linearGradient>
  <g fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path
      d="M52 50C30 20 4 38 12 68C18 92 44 98 62 118q4 8-5 9M148 50C170 20 196 38 188 68C182 92 156 98 138 118q-4 8 5 9"
      stroke="#3d3c42"
      stroke-width="10"
    />
    <path
      d="M52 50C30 20 4 38 12 68C18 92 44 98 62 118q4 8-5 9"
      stroke="#e9e9e6"
      stroke-width="6"
    />
    <path
      d="M148 50C170 20 196 38 188 68C182 92 156 98 138 118q-4 8 5 9"
      stroke="#a3a3a8"
      stroke-width="6"
    />
    <g fill="url(#silver)" stroke="#34333a" stroke-width="1.5">
      <path d="M91 134h18c-3 12-3 26 4 36c6 8 22 9 24 20H63c2-11 18-12 24-20c7-10 7-24 4-36z" />
      <rect x="84" y="148" width="32" height="10" rx="5" />
      <path d="M42 22h116c-6 10-7 22-8 40c-1 44-18 76-50 78c-32-2-49-34-50-78c-1-18-2-30-8-40z" />
      <ellipse cx="100" cy="21" rx="59" ry="9" />
    </g>
    <ellipse cx="100" cy="21" rx="53" ry="5.5" fill="#b98a32" />
    <path d="M100 15.5a53 5.5 0 0 1 0 11c20-3 20-8 0-11z" fill="#f2d684" />
    <path
      d="M49 41q51 12 102 0M70 182q30 5 60 0"
      stroke="#34333a"
      stroke-opacity=".55"
      stroke-width="1.5"
    />
    <path
      d="M96 54v42M96 58l21 6-3 28H98zM93 60L76 92h17zM73 98h54l-6 8H80zM76 114q6-4 12 0t12 0t12 0t12 0"
      fill="#34333a"
      fill-opacity=".22"
      stroke="#34333a"
      stroke-opacity=".8"
      stroke-width="1.8"
    />
    <path
      d="M52 190h96l3 7v31l7 5v7H42v-7l7-5v-31z"
      fill="url(#plinth)"
      stroke="#170a04"
      stroke-width="1.5"
    />
    <path d="M72 203h56v19H72z" fill="#e3b34c" stroke="#6b4716" stroke-width="1.5" />
    <path d="M80 209h40M87 216h26" stroke="#6b4716" stroke-width="2" />
  </g>
</svg>`;
