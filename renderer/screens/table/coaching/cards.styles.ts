import { css } from 'lit';

/** Tips, hints and odds. They lie on the table beside the box, and never on the baize. */
export const cardStyles = css`
  .card {
    flex: none;
    padding: 0.55em 0.75em;
    border-radius: 0.4em;
    color: var(--card-ink);
    background: linear-gradient(135deg, var(--card) 40%, var(--card-shade)) var(--card);
    box-shadow: 0.2em 0.3em 0.5em var(--cast);
    font-size: clamp(0.8em, var(--wing) / 15, 1em);
    line-height: 1.28;
    text-wrap: pretty;
    overflow-wrap: anywhere;
    animation: lay var(--fall) ease-out;
  }
  .card h2 {
    color: var(--card-accent);
    font-size: 1.05em;
  }
  .hint marge-portrait {
    float: right;
    width: 1.9em;
    margin: -0.75em -0.45em 0 0.1em;
  }
  .odds h2 {
    overflow: hidden;
    font-size: 1em;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .odds div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.4em;
    font-size: 0.92em;
  }
  .odds dd {
    white-space: nowrap;
    margin-left: auto;
    font-weight: 680;
  }
  @keyframes lay {
    from {
      opacity: 0;
      translate: 0 0.5em;
    }
  }
  @media (forced-colors: active) {
    .card {
      border: 2px solid;
    }
  }
`;
