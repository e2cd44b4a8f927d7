import { css } from 'lit';

/** For an element that is one round drawing, as wide as its host. */
export const cameoStyles = css`
  :host {
    display: block;
    aspect-ratio: 1;
  }

  svg {
    display: block;
    width: 100%;
    forced-color-adjust: none;
  }
`;
