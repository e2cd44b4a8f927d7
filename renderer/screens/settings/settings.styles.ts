import { css } from 'lit';

export const settingsStyles = css`
  dialog {
    --width: 48rem;
    padding-top: 0;
  }
  dialog > .title {
    flex-wrap: wrap;
    gap: 0.4rem 1rem;
    margin-inline: -0.8rem;
    padding: 0.7rem 0.8rem 0.4rem;
    background: var(--paper);
  }
  dialog > .title .close {
    margin-left: -0.4rem;
  }
  .people {
    flex: 1 1 0;
    justify-content: end;
    min-width: 7rem;
  }
  .people button {
    max-width: 100%;
  }
  /* Where there is the height for it, the way out stays in view while the rest scrolls. */
  @media (height >= 28em) {
    dialog {
      scroll-padding-block: 5.5rem 1rem;
    }
    dialog > .title {
      position: sticky;
      z-index: 1;
      top: 0;
    }
  }

  .groups {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 0.7rem 2rem;
  }
  .groups > .stack {
    gap: 0.45rem;
  }
  h3 {
    padding-bottom: 0.2rem;
    border-bottom: 1px solid var(--line);
    color: var(--accent);
    font-size: 0.95rem;
    font-weight: 680;
  }
  .line {
    display: flex;
    gap: 1rem;
    align-items: center;
    justify-content: space-between;
  }
  .line:has(select) {
    flex-wrap: wrap;
    gap: 0.2rem 0.6rem;
  }
  .line .label {
    display: flex;
    flex: none;
    gap: 0.4rem;
    align-items: center;
    margin: 0;
  }
  .label .icon {
    width: 1.6rem;
    height: 1.6rem;
    color: var(--accent);
  }
  .line select {
    margin-left: auto;
  }
  .segments label {
    padding-inline: 0.4rem;
  }
  .detail {
    margin-top: 0.25rem;
  }
`;
