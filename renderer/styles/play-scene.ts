import { css, unsafeCSS } from 'lit';
import { CASE_HEIGHT, LID_HEIGHT, TILE_RISE, TRAY_CASE } from './box-measures.ts';

/** For `@container`, anywhere inside the scene: the room has given way to the game. */
export const CLOSE_UP = unsafeCSS('style(--layout: close-up)');

/** The most zoom at which the room is still seen. `shell/appearance.ts` sets `--distance` by it. */
export const MOST_ROOM_ZOOM = 1.25;

const LIDLESS_RISE = TILE_RISE + 1;

/**
 * Goes after `scene`, where the box is played. Zoom shrinks the viewport, so every size here is
 * chosen never to fall on the glass as the zoom rises. First the lid goes, and then the room: in
 * the close-up the scene is a grid, whose rack runs across the window with the dice under it.
 */
export const playScene = css`
  .scene {
    /* Nine tiles need that many pixels to be 44 each. */
    --widest: max(55cqw, 436px / var(--zoom));
    --around: calc(var(--head) + var(--foot));
    /* The box as it would be if the window had been zoomed too, and the most that there is room for. */
    --magnified: min(
      (100cqh * var(--zoom) - var(--around)) / ${LID_HEIGHT + CASE_HEIGHT},
      var(--widest) * var(--zoom) / 100
    );
    --lidless: calc(
      (100cqh - var(--around) * ${MOST_ROOM_ZOOM} / var(--zoom)) / ${LIDLESS_RISE + CASE_HEIGHT}
    );
    --unit: min(var(--magnified), var(--lidless), var(--widest) / 100);
    --wing: min(50cqw - var(--widest) / 2, var(--unit) * 50);
    font-size: max(1rem, 2.05cqh * var(--zoom));
  }
  @container page style(--distance: near) {
    .scene {
      --rise: ${LIDLESS_RISE};
      --lid-room: none;
      --horizon: calc(var(--box-top) + var(--unit) * 19);
    }
  }
  @container page (aspect-ratio < 1) {
    .scene {
      --unit: min(var(--free) / (var(--rise) + ${CASE_HEIGHT}), 0.94cqw);
      --wing: 42cqw;
      font-size: max(1rem, 2.2cqw * var(--zoom));
    }
  }

  @container page (width < 46em) or (height < 31em) or style(--distance: close) or
    ((aspect-ratio < 1) and style(--distance: near)) {
    :host {
      --room: none;
    }
  }
  /* Under these sizes, more tiles than nine would be too narrow for a finger. */
  @media (any-pointer: coarse) {
    @container page (width < 882px) or (height < 560px) {
      :host([data-tiles='10']) {
        --room: none;
      }
    }
    @container page (width < 1058px) or (height < 660px) {
      :host([data-tiles='12']) {
        --room: none;
      }
    }
  }

  @container style(--room: none) {
    .scene {
      --layout: close-up;
      --lid-room: none;
      --head: max(2.4em, var(--target));
      --gap: min(1.2cqw, 1.6cqh);
      /* No less than it ever is in the room. It now measures only the dice's part of the box. */
      --unit: min(1.07cqh, max(0.6cqw, min(0.6cqh, 1cqw), min(4.26px / var(--zoom), 0.65cqw)));
      --tile-height: max(var(--unit) * 15.2, min(11.5cqw, 21cqh, 46cqh - var(--unit) * 27.3));
      --rack: calc(var(--tile-height) * 1.34);
      --tray-start: var(--gap);
      --largest-type: min(4.4cqh, 3.2cqw);
      /* What is left beside the dice when the type is at its largest. */
      --aside-height: calc(100cqh - var(--rack) - var(--largest-type) * var(--lines-of-type, 7.7));
      --horizon: 0px;
      --wing: 22.5cqw;
      --wing-start: 0px;
      display: grid;
      grid-template:
        'head head' var(--head)
        'rack rack' var(--rack)
        'tray aside' calc(var(--unit) * ${TRAY_CASE.height})
        'under aside' minmax(0, 1fr)
        'foot foot' auto
        / calc(var(--gap) + var(--unit) * ${TRAY_CASE.width}) minmax(0, 1fr);
      font-size: min(max(1rem, 2.05cqh * var(--zoom)) * var(--boost, 1), var(--largest-type));
    }
    .scene button {
      min-width: max(2.3em, var(--target));
      min-height: max(2.3em, var(--target));
    }
    pub-box {
      grid-area: rack / rack / tray / rack;
      inset: 0;
      width: auto;
      height: auto;
    }
    .foot {
      position: relative;
      grid-area: foot;
      inset: auto;
      padding: 0.4em max(0.45em, var(--gap)) 0.45em;
    }
    /* Here a result, or the faces of real dice, take a second row at the foot. */
    @container page (aspect-ratio < 1.5) {
      .scene {
        --lines-of-type: 9.3;
      }
    }
    @container page (aspect-ratio < 1) {
      .scene {
        --tray-start: calc(50cqw - var(--unit) * ${TRAY_CASE.width / 2});
        --largest-type: min(2.7cqh, 3.4cqw);
        --aside-height: calc(
          100cqh - var(--rack) - var(--unit) * ${TRAY_CASE.height} - var(--largest-type) * 13.5
        );
        --wing: 42cqw;
        grid-template:
          'head' var(--head)
          'rack' var(--rack)
          'tray' calc(var(--unit) * ${TRAY_CASE.height})
          'aside' minmax(0, 1fr)
          'under' auto
          'foot' auto
          / minmax(0, 1fr);
        font-size: min(max(1rem, 2.2cqw * var(--zoom)) * var(--boost, 1), var(--largest-type));
      }
    }
  }

  /* Big and plain: white and yellow on black, with no grain, shadow or handwriting. */
  @container style(--paint: plain) {
    .scene {
      --boost: 1.6;
      --grain: none;
      --nap: none;
      --hand: var(--serif);
      --gloom: black;
      --cast: transparent;
      --paper: black;
      --paper-sunk: black;
      --line: white;
      --edge: white;
      --ink: white;
      --ink-soft: white;
      --focus: var(--plain-focus);
      --burnt: black;
      --ivory: white;
      --gilt: var(--plain-yellow);
      --brass: var(--plain-yellow);
      --brass-light: var(--plain-yellow);
      --slate: black;
      --chalk: white;
      --chalk-soft: white;
      --chalk-gold: var(--plain-yellow);
      --card: white;
      --card-shade: white;
      --card-ink: black;
      --card-accent: black;
    }
    .scene button:not(.quiet) {
      border-width: 0.1em;
      box-shadow: none;
    }
    .scene button[aria-disabled='true'] {
      border-style: dashed;
    }
    pub-room {
      display: none;
    }
  }
`;
