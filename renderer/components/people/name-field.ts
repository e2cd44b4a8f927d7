import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { valueOf } from '../controls/fields.ts';

interface NameField {
  readonly id: string;
  readonly label: string;
  readonly text: string;
  readonly note?: string;
  /** It takes the note's place. */
  readonly problem: string | undefined;
  readonly change: (text: string) => void;
}

export function nameField({ id, label, text, note, problem, change }: NameField): TemplateResult {
  return html`<div>
    <label class="label" for=${id}>${label}</label>
    <input
      id=${id}
      type="text"
      dir="auto"
      autocomplete="off"
      spellcheck="false"
      aria-invalid=${problem !== undefined}
      aria-describedby="${id}-note"
      .value=${live(text)}
      @input=${(event: Event) => change(valueOf(event))}
    />
    <p id="${id}-note" class="small ${problem ? 'bad' : 'soft'}" aria-live="polite">
      ${problem ?? note}
    </p>
  </div>`;
}
