// The tabs lie in one line, or else in even rows: the last of them never wraps by itself.
import { css } from 'lit';

export const tabRowStyles = css`
  /* With no room beside the tabs, the count of games struck out goes above them. */
  .tabs {
    display: flex;
    flex-wrap: wrap-reverse;
    align-items: center;
    border-bottom: 1px solid var(--edge);
  }
  .struck-count {
    margin-left: auto;
  }
  nav {
    display: flex;
    flex: auto;
    max-width: 100%;
  }
  nav button.quiet {
    /* They spread out a little where there is room. */
    flex: 1 0 auto;
    max-width: calc-size(max-content, size + 0.9rem);
    padding-inline: 0.45rem;
    border: 0;
    border-bottom: 0.2rem solid transparent;
    border-radius: var(--radius) var(--radius) 0 0;
    color: var(--ink-soft);
  }
  nav button.quiet[aria-current='true'] {
    border-color: var(--accent);
    color: var(--ink);
  }
  nav.in-rows {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(max-content, 1fr));
    width: 100%;
  }
  nav.in-rows button.quiet {
    max-width: none;
    border-radius: 0;
    box-shadow: 0 1px var(--edge);
  }
  @media (forced-colors: active) {
    nav button.quiet[aria-current='false'] {
      border-color: Canvas;
    }
  }
`;

/** Takes the fewest rows that hold the words, which only measuring them can tell. */
export function fitTabs(nav: HTMLElement): void {
  const tabs = nav.childElementCount;
  for (let rows = 1; rows <= tabs; rows++) {
    nav.classList.toggle('in-rows', rows > 1);
    nav.style.setProperty('--columns', String(Math.ceil(tabs / rows)));
    if (nav.scrollWidth <= nav.clientWidth) return;
  }
}
