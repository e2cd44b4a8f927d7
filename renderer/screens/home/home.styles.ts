import { css } from 'lit';
import { LID_HEIGHT } from '../../styles/box-measures.ts';

export const homeStyles = css`
  .scene {
    --foot: calc(8.6em + var(--extra-rows) * 3.2em);
    --rise: ${LID_HEIGHT};
    --lid-room: some;
    --widest: 49cqw;
    --slate-height: max(var(--unit) * 36, 7em);
  }
  .scene header {
    justify-content: end;
  }
  header p {
    flex: 1;
    min-width: 0;
    padding-left: 0.8em;
    overflow: hidden;
    color: var(--ink-soft);
    text-overflow: ellipsis;
  }
  nav {
    display: flex;
  }
  .lettering {
    font-size: 1.2em;
  }

  .scene .wing > :first-child {
    flex-basis: var(--slate-height);
  }

  .foot {
    grid-template-columns: minmax(0, 1fr);
    gap: 0.55em;
    padding-inline: 0.6em;
  }
  .row {
    gap: 0.5em;
    justify-content: center;
    max-width: 100%;
  }
  .scene .foot button {
    flex-direction: column;
    gap: 0.1em;
    min-width: 0;
    padding-inline: 0.8em;
    white-space: nowrap;
  }
  .scene .foot .main button {
    min-width: 8.2em;
    min-height: 3.1em;
    font-size: 1.2em;
  }
  .foot .main button:only-child span {
    max-width: 80cqw;
  }
  .resumes {
    flex-wrap: nowrap;
  }
  .scene .foot .resumes:has(:nth-child(3)) button {
    min-width: 0;
    min-height: 3.6em;
    padding-inline: 0.5em;
    font-size: min(1.1em, 2.1cqw);
    white-space: normal;
  }
  .resumes:has(:nth-child(3)) button span {
    max-width: 20cqw;
    white-space: nowrap;
  }
  .foot button.quiet {
    border-color: var(--line);
    background-color: rgb(14 8 4 / 0.6);
  }
  .foot button.quiet:hover,
  .foot button[aria-expanded='true'] {
    border-color: var(--edge);
    background-color: var(--paper);
  }
  .foot button span {
    max-width: min(20em, 24cqw);
    overflow: hidden;
    font-size: 0.72em;
    font-weight: 480;
    line-height: 1.25;
    text-overflow: ellipsis;
  }
  .foot button.quiet span {
    color: var(--ink-soft);
  }
  .scene .foot .main.second button {
    min-height: 2.7em;
    font-size: 1em;
  }
  /* Where the row is tight, the second lines give way, and Your usual's first. */
  @container page (width >= 540px) and (height >= 340px) {
    .more {
      flex-wrap: nowrap;
      align-items: stretch;
    }
    .more button:not(:has(span)) {
      flex: none;
    }
    .scene .foot .more .usual {
      flex: 1 1 0;
      min-width: 7.5em;
      max-width: 20em;
    }
    .foot .more button span {
      max-width: 100%;
    }
  }
  .foot .keepsakes button.quiet:not(:hover) {
    background-color: rgb(20 11 6 / 0.88);
  }
  .keepsakes span {
    min-height: 1.25em;
  }
  .foot .keepsakes .news {
    border-color: var(--brass);
  }
  .foot .keepsakes .news span {
    color: var(--accent);
  }
  form {
    z-index: 3;
    bottom: calc(100% - var(--box-foot) + 0.2em);
    left: 50%;
    width: min(26em, 94%);
    padding: 0.7em 1em;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--paper);
    box-shadow: 0.3em 0.5em 1em var(--cast);
    translate: -50%;
  }

  /* They lie on the table, under the slate. */
  @container page (aspect-ratio >= 1) and (width >= 540px) and (height >= 340px) {
    .keepsakes {
      position: absolute;
      --past-edge: calc(var(--horizon) + max(var(--unit) * 5, 1em));
      --past-slate: calc(var(--wing-top) + var(--slate-height) + 0.7em);
      top: calc(max(var(--past-edge), var(--past-slate)) - var(--box-foot));
      left: calc(var(--wing-start) + var(--wing) * 0.05);
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      width: max(var(--wing) * 0.87 - var(--unit) * 6.5, 9em);
    }
    .foot .keepsakes button span {
      max-width: 100%;
    }
  }
  @container page (width < 60em) {
    header p {
      display: none;
    }
  }
  @container page (aspect-ratio < 1) {
    .scene {
      --foot: calc(16.4em + var(--extra-rows) * 3.2em);
      --widest: 94cqw;
      --shelf: 3em;
    }
  }
  /* Zoomed far in, the menu comes first, and the page scrolls. */
  @container page (width < 540px) or (height < 340px) {
    .scene {
      --unit: 0.6cqw;
      --box-top: calc(var(--head) + var(--unit) * ${LID_HEIGHT});
      display: grid;
      gap: 0.7em;
      align-content: start;
      height: auto;
      min-height: 100%;
      padding-block: calc(var(--box-foot) + 0.8em) 1em;
      font-size: min(1rem, 3.3cqw);
    }
    .scene > :is(.foot, form) {
      position: relative;
      inset: auto;
      margin-inline: auto;
      translate: none;
    }
    .wing,
    marge-seat,
    nav .icon {
      display: none;
    }
  }
`;
