import { css } from 'lit';

/** Among friends, whose turn it is: on their own cloth, in letters that carry across a room. */
export const signStyles = css`
  .sign {
    position: relative;
    max-width: calc(var(--u) * 88);
    padding: 0 0.7em;
    overflow: hidden;
    border: calc(var(--u) * 0.35) solid var(--brass);
    border-radius: calc(var(--u) * 0.8);
    color: var(--ivory);
    background: var(--nap) var(--cloth);
    box-shadow: calc(var(--u) * 0.3) calc(var(--u) * 0.5) calc(var(--u) * 0.7) var(--cast);
    font-size: calc(var(--u) * min(8, 135 / var(--letters)));
    font-weight: 700;
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* It hangs on the front of the box whenever the lid cannot show it. */
  .side .sign {
    position: absolute;
    z-index: 4;
    bottom: calc(var(--u) * -1.2);
    line-height: 1.08;
    display: none;
    pointer-events: none;
  }
  .closed .side .sign {
    display: block;
  }
  @container style(--lid-room: none) {
    .side .sign {
      display: block;
    }
    .side:has(.sign) .plate {
      visibility: hidden;
    }
  }
  .closed .side:has(.sign) .plate {
    visibility: hidden;
  }
`;
