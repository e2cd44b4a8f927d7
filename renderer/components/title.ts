import { css, html, type TemplateResult } from 'lit';

/** The game's name, in gilt letters, as it is written inside the lid. */
export const titleStyles = css`
  .lettering {
    color: var(--brass);
    font-size: 1em;
    font-weight: 700;
    line-height: 1;
    white-space: nowrap;
    text-shadow:
      0 -0.012em var(--brass-light),
      0.02em 0.04em 0.03em black;
  }
  .lettering span {
    font: 600 0.9em var(--hand);
    margin-right: 0.06em;
  }
`;

/** It is a name, and the same in every language. */
export const title: TemplateResult = html`Shut <span>the</span> Box`;
