import { css } from 'lit';

/** For the dialogs that start a game. However far they scroll, their buttons stay in view. */
export const startDialogStyles = css`
  dialog {
    --width: 27rem;
    padding-bottom: 0;
    scroll-padding-bottom: 4.5rem;
  }
  live-log {
    position: absolute;
    top: 0;
  }
  dialog > .actions {
    position: sticky;
    bottom: 0;
    flex-wrap: nowrap;
    margin: 0.3rem -0.4rem 0;
    padding: 0.6rem 0.4rem min(1.3rem, 3vh);
    background: var(--paper);
  }
  dialog > .actions button {
    padding-inline: min(1.1rem, 2.5vw);
    overflow-wrap: normal;
  }
`;
