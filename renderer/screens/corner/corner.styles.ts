import { css } from 'lit';

export const cornerStyles = css`
  :host {
    grid-template-rows: auto 1fr;
    max-width: 54rem;
  }
  .shelf {
    display: flex;
    flex-wrap: wrap;
    gap: 0.8rem;
    align-content: center;
  }
  button.keepsake {
    flex: 1 1 max(40%, 14rem);
    flex-direction: column;
    gap: 0.2rem;
    justify-content: start;
    padding: 0.6rem 0.6rem 0.8rem;
  }
  .keepsake strong {
    margin-top: 0.4rem;
    font-size: 1.3rem;
  }
  .keepsake > span {
    color: var(--ink-soft);
    font-weight: 480;
  }
  .keepsake.news > span {
    color: var(--accent);
    font-weight: 680;
  }
  /* Sized by the window alone, so that the zoom goes to the words. */
  .picture {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 6em;
    border-radius: calc(var(--radius) * 0.6);
    background: var(--grain) 0 0 / 100% 100% var(--walnut-dark);
    font-size: min(4.1cqh, 3.4cqw);
  }
  beer-mat,
  marge-portrait,
  .rosette {
    width: 5em;
  }
  beer-mat {
    margin-inline: -0.7em;
    rotate: -6deg;
  }
  beer-mat:nth-child(even) {
    rotate: 5deg;
  }
  .picture.form {
    background: var(--nap) var(--slate);
  }
  .picture.tales {
    background: var(--leather);
  }
  .picture .tile-row {
    align-items: center;
    width: 100%;
    height: 100%;
    font-size: 2em;
  }
  .ribbons {
    fill: var(--baize-opponent);
  }
  .pleats {
    stroke: var(--brass);
    stroke-width: 12;
    stroke-dasharray: 1.6 0.4;
  }
  .face {
    fill: var(--brass-light);
  }
  .star {
    fill: var(--brass-dark);
  }
`;
