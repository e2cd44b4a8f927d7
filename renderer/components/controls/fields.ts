// Form controls, styled by styles/forms.ts.
import { html, nothing, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { live } from 'lit/directives/live.js';
import { itemAt } from '../../../shared/lists.ts';

export interface Picker<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly value: Value;
  readonly nameOf: (value: Value) => string;
  readonly choose: (value: Value) => void;
  /** For values that can be equal without being the same object. */
  readonly same?: (one: Value, other: Value) => boolean;
}

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

let groups = 0;

/** Radio buttons belong together by name, so each place that draws some keeps a name of its own. */
const radioGroup = directive(
  class extends Directive {
    readonly #name = `group-${++groups}`;

    render(draw: (name: string) => unknown): unknown {
      return draw(this.#name);
    }
  },
);

/** A few choices side by side: radio buttons underneath. */
export function segments<Value>({
  label,
  values,
  value,
  nameOf,
  choose,
  same = Object.is,
}: Picker<Value>): TemplateResult {
  const radio = (name: string, each: Value): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name=${name}
        .checked=${live(same(each, value))}
        @change=${() => choose(each)}
      />${nameOf(each)}
    </label>`;
  return html`<fieldset>
    <legend>${label}</legend>
    <div class="segments">${radioGroup((name) => values.map((each) => radio(name, each)))}</div>
  </fieldset>`;
}

export function dropdown<Value>({
  label,
  values,
  value,
  nameOf,
  choose,
  same = Object.is,
  languageOf,
}: Picker<Value> & { readonly languageOf?: (value: Value) => string | undefined }): TemplateResult {
  const change = (event: Event): void =>
    choose(itemAt(values, (event.target as HTMLSelectElement).selectedIndex));
  return html`<select aria-label=${label} @change=${change}>
    ${values.map((each) => html`<option lang=${languageOf?.(each) ?? nothing} .selected=${live(same(each, value))}>${nameOf(each)}</option>`)}
  </select>`;
}

export function toggle(
  label: string,
  detail: string | undefined,
  isOn: boolean,
  set: (isOn: boolean) => void,
): TemplateResult {
  return html`<label class="switch">
    <span
      ><span class="label">${label}</span
      >${detail ? html`<span class="soft small">${detail}</span>` : nothing}</span
    >
    <input
      type="checkbox"
      role="switch"
      aria-label=${label}
      aria-description=${detail ?? nothing}
      .checked=${live(isOn)}
      @change=${() => set(!isOn)}
    />
  </label>`;
}
