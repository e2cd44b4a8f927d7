import { css } from 'lit';
import { CASE_HEIGHT, LID_HEIGHT, TILE_RISE } from './box-measures.ts';

/**
 * The corner table, for Home and for play: the slate on the wall, the box, and Marge behind the
 * table's far edge. A screen sets `--foot`, the height that it needs under the box; all else follows.
 */
export const scene = css`
  :host {
    display: block;
    height: 100%;
  }
  .scene {
    --head: max(2.9em, var(--target));
    --rise: ${LID_HEIGHT};
    /* Twelve tiles need that many pixels to be easy targets. */
    --widest: max(55cqw, 426px);
    --free: calc(100cqh - var(--head) - var(--foot));
    /* A hundredth of the box's width. */
    --unit: min(var(--free) / (var(--rise) + ${CASE_HEIGHT}), var(--widest) / 100);
    --spare: calc(var(--free) - var(--unit) * (var(--rise) + ${CASE_HEIGHT}));
    --box-top: calc(var(--head) + var(--spare) * 0.6 + var(--unit) * var(--rise));
    --box-foot: calc(var(--box-top) + var(--unit) * ${CASE_HEIGHT});
    --horizon: calc(var(--box-top) + var(--unit) * 10);
    /* The room on either side of the box. */
    --wing: min(50cqw - var(--unit) * 50, var(--unit) * 50);
    --wing-start: calc(50cqw - var(--unit) * 50 - var(--wing));
    --wing-top: max(var(--head) + 0.3em, var(--horizon) - var(--unit) * 40);
    --slate-width: max(var(--wing) * 0.87 - var(--unit) * 6.5, 9em);
    /* The lamp stands between the slate and the box. */
    --lamp-from: calc(var(--unit) * 50);
    --lamp-gap: calc(var(--wing) * 0.95 - var(--slate-width));
    position: relative;
    height: 100%;
    overflow: clip;
    /* The room is dim at any hour, so the words on it are always light. */
    color-scheme: dark;
    color: var(--ink);
    background: var(--gloom);
    font-size: min(max(1rem, 2.05cqh), 3.7cqh, 2.4cqw);
  }
  .scene > * {
    position: absolute;
  }
  .scene header {
    inset: 0 0 auto;
    z-index: 2;
    display: flex;
    gap: 0.1em;
    align-items: center;
    height: var(--head);
    padding-inline: max(0.3em, var(--wing-start));
    background: linear-gradient(var(--gloom), rgb(14 8 4 / 0.75) 70%, transparent);
    white-space: nowrap;
  }
  .scene button {
    min-width: max(2.6em, var(--target));
    min-height: max(2.6em, var(--target));
    padding: 0.2em 0.9em;
  }
  .scene button.quiet {
    padding-inline: 0.6em;
  }
  pub-box {
    top: var(--box-top);
    left: var(--box-left, calc(50cqw - var(--unit) * 50));
    width: calc(var(--unit) * 100);
    height: calc(var(--unit) * ${CASE_HEIGHT});
  }
  /* The slate, and under it whatever lies on the table. */
  .wing {
    top: var(--wing-top);
    bottom: 0.6em;
    left: var(--wing-start);
    display: flex;
    flex-direction: column;
    gap: 0.7em;
    pointer-events: none;
    width: var(--wing);
    padding: 0 calc(var(--wing) * 0.08) 0 calc(var(--wing) * 0.05);
  }
  .wing > :first-child {
    flex: 0 1 max(var(--unit) * 33, 12em);
    min-height: 7em;
    max-width: var(--slate-width);
  }
  marge-seat,
  guest-seat {
    --width: min(var(--wing) - 0.4em, (var(--horizon) - var(--head) * 0.8) * 1.13);
    top: var(--horizon);
    right: calc(var(--wing-start) + (var(--wing) - var(--width)) / 2);
    z-index: 1;
    width: var(--width);
  }
  .foot {
    inset: var(--box-foot) 0 0;
    display: grid;
    align-content: center;
    justify-items: center;
    text-align: center;
    pointer-events: none;
  }
  :is(.foot, .wing) > * {
    pointer-events: auto;
  }

  /* In a tall window, the slate and Marge sit above the box, which takes the whole width. */
  @container page (aspect-ratio < 1) {
    .scene {
      --rise: ${TILE_RISE};
      --lid-room: none;
      --widest: 94cqw;
      --wall-room: min(30cqh, 48cqw);
      --free: calc(100cqh - var(--head) - var(--foot) - var(--wall-room) - var(--shelf, 0px));
      --horizon: calc(var(--head) + var(--wall-room) * 0.85 + var(--spare) * 0.4);
      --box-top: calc(
        var(--head) + var(--wall-room) + var(--shelf, 0px) + var(--spare) * 0.75 + var(--unit) *
          var(--rise)
      );
      --wing: 42cqw;
      --wing-start: 2cqw;
      --slate-width: var(--wall-room);
      --lamp-gap: 0px;
      --bell-from: -1cqw;
      font-size: min(max(1rem, 2.2cqw), 3.2cqw);
    }
    .wing {
      top: calc(var(--horizon) - var(--wall-room) * 0.82);
      bottom: calc(100% - var(--box-top) + var(--unit) * var(--rise) + 0.4em);
      width: 50cqw;
    }
    .wing > :first-child {
      flex-basis: calc(var(--wall-room) * 0.8);
    }
  }
  @media (forced-colors: active) {
    .scene header {
      background: none;
    }
  }
`;
