import { css, html, nothing, type TemplateResult } from 'lit';
import type { PersonId } from '../../../shared/household/people.ts';
import { nameOf } from '../../words/household/people.ts';
import type { QuestionOption } from '../../words/question.ts';
import { icon } from '../icons.ts';
import { disc, discStyles } from './disc.ts';

export const optionButtonStyles = css`
  ${discStyles}
  .option-buttons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 12rem), 1fr));
    gap: 0.5rem;
  }
  .option-buttons button {
    gap: 0.6em;
    min-height: 3.3rem;
    padding-inline: 0.7rem;
    font-size: 1.05rem;
  }
  .option-buttons .name {
    flex: 1;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .option-buttons [aria-current] {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--paper) 78%, var(--brass));
  }
`;

/** A button for each, with people by name. The `current` person's is ticked. */
export function optionButtons<Each extends QuestionOption>(
  options: readonly Each[],
  choose: (option: Each) => unknown,
  current?: PersonId,
): TemplateResult {
  const button = (option: QuestionOption, press: () => unknown): TemplateResult => {
    if ('label' in option) return html`<button @click=${press}>${option.label}</button>`;
    const isCurrent = option.id === current;
    return html`<button
      aria-current=${isCurrent ? 'true' : nothing}
      ?autofocus=${isCurrent}
      @click=${press}
    >
      ${disc(option)}<span class="name"><bdi>${nameOf(option)}</bdi></span>
      ${isCurrent ? icon('tick') : nothing}
    </button>`;
  };
  return html`<div class="option-buttons">
    ${options.map((each) => button(each, () => choose(each)))}
  </div>`;
}
