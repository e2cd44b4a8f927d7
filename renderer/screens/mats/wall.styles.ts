import { css } from 'lit';

/** Oak panelling with six plate rails. All of it is laid out from `--place`, the width of a mat. */
export const wallStyles = css`
  :host {
    --head: 2.9rem;
    /* The zoom takes nothing from the wall: the page scrolls instead. */
    --free: calc(100cqh - (var(--head) + 0.8rem) / var(--zoom, 1));
    --place: min(var(--free) / 7.38, 8.4cqw);
    --height: min(100cqh - var(--head) - 0.8rem, var(--place) * 9.3);
    --large: min(var(--place) * 2.7, var(--height) - 22.5rem);
    --oak: light-dark(#6b4220, #43260f);
    --panel: light-dark(#4f2e15, #2f1a0b);
    --glow: light-dark(rgb(255 236 190 / 0.2), rgb(255 170 70 / 0.26));
    --corners: light-dark(rgb(20 8 0 / 0.4), rgb(8 3 0 / 0.72));
    position: relative;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    min-height: 100%;
    background:
      radial-gradient(75% 95% at 30% 22%, var(--glow), transparent 65%, var(--corners) 125%),
      var(--grain) 0 0 / 60rem 22rem var(--oak);
  }
  /* Here the wall fills the view. */
  pub-room {
    display: none;
  }
  /* The wall is dim at any hour, so the words on it are always light. */
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.7rem;
    align-items: center;
    min-height: var(--head);
    padding-inline: 0.4rem;
    color-scheme: dark;
    color: var(--ink);
    background: var(--gloom);
    box-shadow: 0 0.2rem 0.8rem var(--cast);
  }
  h1 {
    font-size: 1.3rem;
  }
  .count {
    margin-right: auto;
    color: var(--chalk-gold);
    font-weight: 620;
  }
  .hung {
    display: grid;
    grid-template-columns: auto min(max(var(--place) * 3.4, 18rem), 95cqw - var(--place) * 7.3);
    grid-template-rows: minmax(var(--height), auto);
    gap: min(var(--place) * 0.45, 2cqw);
    place-content: center;
    padding: 0.3rem 0;
  }
  .rail,
  .shown {
    background:
      linear-gradient(rgb(0 0 0 / 0.55), transparent calc(var(--place) * 0.27)),
      linear-gradient(100deg, var(--glow), transparent 80%),
      var(--grain) 0 0 / 50rem calc(var(--place) * 2) var(--panel);
    box-shadow:
      inset 0.2em 0 0.3em rgb(0 0 0 / 0.5),
      0 0 0 1px rgb(255 214 160 / 0.16);
  }
  .shown {
    align-content: start;
    padding: calc(var(--place) * 0.2) calc(var(--place) * 0.13) calc(var(--place) * 0.1);
  }
  .rails {
    position: relative;
    display: grid;
  }
  /* By day, the leaded window throws its diamonds across the wall. */
  @media (prefers-color-scheme: light) and (forced-colors: none) {
    .rails::before {
      --leads:
        transparent 0 calc(var(--place) * 0.05),
        black calc(var(--place) * 0.1) calc(var(--place) * 0.5),
        transparent calc(var(--place) * 0.55);
      content: '';
      position: absolute;
      inset: 0;
      z-index: 1;
      background: radial-gradient(48% 62% at 30% 36%, rgb(255 232 170 / 0.17) 45%, transparent);
      mask:
        repeating-linear-gradient(52deg, var(--leads)) intersect,
        repeating-linear-gradient(112deg, var(--leads));
      pointer-events: none;
    }
  }

  .rail {
    --ledge: max(var(--place) * 0.17, 12px);
    position: relative;
    display: grid;
    grid-template-columns: repeat(6, var(--place));
    column-gap: calc(var(--place) * 0.2);
    padding: calc(var(--place) * 0.06) calc(var(--place) * 0.15) var(--ledge);
    align-items: end;
  }
  .rail::before {
    content: '';
    position: absolute;
    inset: auto calc(var(--place) * -0.07) 0;
    height: var(--ledge);
    border-radius: 0.12em;
    background:
      var(--grain) 0 0 / 100% 500%,
      linear-gradient(
        var(--walnut-lit),
        var(--walnut-light) 22%,
        var(--walnut) 30%,
        var(--walnut-dark)
      );
    box-shadow: 0.15em 0.2em 0.3em var(--cast);
  }
  .plate {
    position: absolute;
    z-index: 1;
    bottom: calc(var(--ledge) * 0.05);
    left: 50%;
    padding: 0 0.9em;
    border-radius: 0.15em;
    color: var(--burnt);
    background: linear-gradient(var(--brass-light), var(--brass) 75%) var(--brass);
    font-size: max(var(--ledge) * 0.62, 9px);
    font-weight: 700;
    line-height: 1.25;
    white-space: nowrap;
    translate: -50%;
  }

  button.place,
  button.place:hover {
    position: relative;
    z-index: 1;
    display: block;
    min-width: 0;
    min-height: 0;
    padding: 0;
    border: 0;
    border-radius: 14%;
    background: none;
    box-shadow: none;
    font-size: max(var(--place) * 0.13, 9px);
  }
  .place beer-mat {
    transition: scale var(--quick) ease-out;
  }
  .place:nth-child(3n + 1) [earned] {
    rotate: -2deg;
  }
  .rail:nth-child(odd) .place:nth-child(even) [earned] {
    rotate: 2.5deg;
  }
  .place:is(:hover, [aria-current='true']) beer-mat {
    scale: 1.06;
  }
  button.place[aria-current='true'] {
    background: radial-gradient(rgb(255 220 140 / 0.5) 40%, rgb(255 220 140 / 0.1));
    box-shadow: 0 0 0 2px var(--brass);
  }
  .place:focus-visible {
    outline-color: var(--ivory);
  }
  .place .swatch {
    position: absolute;
    top: 2%;
    right: -3%;
    rotate: 8deg;
  }
  .new {
    position: absolute;
    top: 3%;
    left: -6%;
    padding: 0.05em 0.45em;
    color: var(--burnt);
    background: var(--gilt);
    box-shadow: 0.1em 0.15em 0.2em var(--cast);
    font-weight: 750;
    rotate: -10deg;
  }
  .gauge {
    display: block;
    overflow: hidden;
    border-radius: 1em;
  }
  .gauge::before {
    content: '';
    display: block;
    width: calc(var(--share) * 100%);
    height: 100%;
    background: var(--gilt);
  }
  .place .gauge {
    position: absolute;
    inset: auto 20% 3%;
    height: 0.4em;
    background: var(--gloom);
    box-shadow: 0 0 0 1px var(--brass-dark);
  }
  .trouble {
    place-self: center;
    max-width: min(26rem, 90%);
  }

  /* In a short window the card alone is beside the wall. */
  @container page (height < 430px) {
    .shown {
      font-size: 0.9rem;
    }
    .shown beer-mat {
      display: none;
    }
  }
  /* In a tall one, or zoomed in, it goes under the wall. */
  @container page (aspect-ratio < 1.1) or (width < 540px) or (height < 340px) {
    :host {
      --place: min(12.8cqw, max(4.4rem, (100cqh - 20rem / var(--zoom, 1)) / 7.38));
      --large: calc(var(--place) * 2.3);
    }
    .hung {
      grid-template: none / calc(var(--place) * 7.3);
      gap: 0.9rem;
      padding-block: 0.7rem;
    }
    .shown {
      grid-template: auto / auto minmax(0, 1fr);
      align-items: start;
      min-height: 15.5rem;
    }
    .shown beer-mat {
      display: block;
    }
  }

  @media (forced-colors: active) {
    :host,
    .rail,
    .shown {
      background: none;
    }
    .rail::before {
      border-top: 2px solid;
      background: none;
    }
    button.place[aria-current='true'] {
      border: 2px solid Highlight;
    }
    .gauge {
      outline: 1px solid CanvasText;
    }
    .hung .gauge::before {
      background: CanvasText;
    }
  }
`;
