import { css } from 'lit';

export const reviewStyles = css`
  :host {
    gap: 0.7rem;
  }
  game-graph {
    height: clamp(6.5rem, 20cqh, 12rem);
  }
  /* With no decisions to list, the graph takes their room. */
  .flawless {
    display: flex;
    flex-wrap: wrap;
  }
  .flawless > :first-child {
    flex: 9 1 24rem;
  }
  .flawless > :last-child {
    flex: 1 1 13rem;
  }
  pub-box {
    height: clamp(11rem, 100cqh - 35rem, 20rem);
  }
  ol {
    display: grid;
  }
  ol button {
    justify-content: start;
    width: 100%;
    font-size: 0.93rem;
    font-weight: 450;
    text-align: start;
  }
  ol .what {
    flex: 1;
  }
  .stepper {
    display: flex;
    gap: 0.4rem;
    align-items: center;
    justify-content: space-between;
  }
  .stepper button {
    padding-inline: 0.5rem;
  }
  .stepper h2 {
    flex: 1;
    text-align: center;
  }
  .turn {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(20rem, 40%)), 1fr));
    gap: 0.6rem 1.4rem;
  }
`;
