import { css, html, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import type { Person } from '../../../shared/household/people.ts';
import { nameOf } from '../../words/household/people.ts';
import { disc, discStyles } from './disc.ts';

export const whoStyles = css`
  ${discStyles}
  button.who {
    padding-block: 0;
  }
  .who .lines {
    display: grid;
    max-width: 13rem;
    text-align: start;
    white-space: nowrap;
  }
  /* The name may be cut short, but not the words above it. */
  .who .lines > span {
    display: grid;
    grid-template-columns: minmax(0, max-content);
  }
  .who bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .who small {
    color: var(--ink-soft);
    font-size: 0.8rem;
    font-weight: 480;
  }
`;

/** Shows who is playing, and leads to the others. */
export function whoButton(playing: Person, press: () => unknown, style = ''): TemplateResult {
  return html`<button
    class="who ${style}"
    aria-label=${t('people-door', { name: nameOf(playing) })}
    @click=${press}
  >
    ${disc(playing)}
    <span class="lines"
      ><small>${t('people-heading')}</small> <span><bdi>${nameOf(playing)}</bdi></span></span
    >
  </button>`;
}
