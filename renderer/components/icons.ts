import { html, type TemplateResult } from 'lit';

const PATHS = {
  home: 'M3.5 11.5 12 4l8.5 7.5M6 10v10h4.5v-5.5h3V20H18V10',
  back: 'M14.5 5 7.5 12l7 7',
  forward: 'M9.5 5l7 7-7 7',
  hint: 'M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.2a6 5.8 0 0 1 12 0c0 3.2-3.5 4.2-3.5 6.2z',
  odds: 'M12 3.5a8.5 8.5 0 1 0 8.5 8.5H12zM15.5 3v5.5H21A7 7 0 0 0 15.5 3z',
  seal: 'M12 3a6 6 0 1 0 0 12 6 6 0 0 0 0-12zM9.7 9l1.7 1.7 3-3.2M8.5 14 7 21l5-2.5 5 2.5-1.5-7',
  settings: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5',
  globe:
    'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5.5 4.5-5.5 13.5 0 18 5.5-4.5 5.5-13.5 0-18M3.5 9h17M3.5 15h17',
  muted: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5',
  copy: 'M9 9h11v11H9zM5.5 15H4V4h11v1.5',
  pencil: 'M4 20l1-4.5L16 4.5 19.5 8l-11 11zM13.5 7l3.5 3.5',
  tick: 'M4.5 12.5l5 5 10-11',
  close: 'M6 6l12 12M18 6 6 18',
  undo: 'M9 5h11v14H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5',
  takeBack: 'M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H9',
  chart: 'M4 4v16h16M8.5 16v-4M13 16V7M17.5 16v-6',
  book: 'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13',
  calendar: 'M4 6h16v14H4zM4 10.5h16M8.5 3.5V8M15.5 3.5V8',
  star: 'M12 3.5l2.6 5.6 6 .7-4.4 4.2 1.2 6-5.4-3-5.4 3 1.2-6-4.4-4.2 6-.7z',
  cup: 'M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1.5 5 3.5 5M17 6h3c0 3-1.5 5-3.5 5M12 14v6M8 20h8',
  up: 'M6 14.5l6-6 6 6',
  down: 'M6 9.5l6 6 6-6',
} as const;

export type Icon = keyof typeof PATHS;

export function icon(name: Icon): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${PATHS[name]}></path>
  </svg>`;
}
