import { css } from 'lit';

/** A slate in a wooden frame. Its chalk is as large as will fit `--lines` lines. */
export const slateStyles = css`
  .slate {
    position: relative;
    height: 100%;
    border-radius: 0.2em;
    background: var(--grain), linear-gradient(125deg, var(--maple-back), var(--walnut));
    box-shadow:
      0.35em 0.45em 0.6em var(--cast),
      inset 1px 1px rgb(255 220 170 / 0.45);
  }
  .slate > div {
    position: absolute;
    inset: var(--frame, 0.42em);
    container-type: size;
    color: var(--chalk);
    background:
      radial-gradient(60% 25% at 30% 30%, rgb(255 255 255 / 0.06), transparent),
      radial-gradient(50% 30% at 75% 80%, rgb(255 255 255 / 0.05), transparent),
      var(--nap) var(--slate);
    box-shadow: inset 0.15em 0.15em 0.5em black;
  }
  .chalk {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 0.25em 0.4em;
    font: 600 min(100cqh / var(--lines), var(--widest-chalk, 15cqw)) / 1 var(--hand);
    text-align: center;
    text-shadow: 0 0 0.1em rgb(255 255 255 / 0.3);
  }
  /* To shadow a line through or under text, Chromium blurs the whole page and keeps the result. */
  .chalk .name {
    text-shadow: none;
  }
  /* The handwriting's 1 and 7 are too alike for a score. */
  .figures {
    font: 480 0.86em / 1 var(--serif);
    font-variation-settings: 'opsz' 12;
  }
  @container style(--paint: plain) {
    .slate {
      background: none;
      box-shadow: none;
    }
    .slate > div {
      outline: 0.08em solid;
      background: black;
    }
    .chalk {
      text-shadow: none;
    }
    .figures {
      font-weight: 650;
    }
  }
  @media (forced-colors: active) {
    .slate,
    .slate > div {
      background: none;
    }
    .slate > div {
      border: 2px solid;
    }
  }
`;
