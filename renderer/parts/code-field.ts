import { html, type TemplateResult } from 'lit';
import { ok, type Result } from '../../shared/result.ts';
import { parseEntry, type Entry, type EntryRefusal } from '../../shared/rules/challenge.ts';
import { ENTRY_REFUSALS } from '../words/refusals.ts';
import { isolated, rulesName } from '../words/names.ts';
import { valueOf } from './fields.ts';

/** An empty field asks for fresh dice. */
export function readCodeField(text: string): Result<Entry | undefined, EntryRefusal> {
  return text.trim() === '' ? ok(undefined) : parseEntry(text);
}

function describe(entry: Entry | undefined): string {
  if (!entry) return 'Type any word, or paste a friend’s code or challenge.';
  if ('total' in entry) return `A challenge: beat ${entry.total}. ${rulesName(entry.rules)}.`;
  return `“${isolated(entry.code)}” gives the same dice on any computer.`;
}

export function codeField(text: string, change: (text: string) => void): TemplateResult {
  const entry = readCodeField(text);
  return html`<div>
    <label class="label" for="code">Box code</label>
    <input
      id="code"
      type="text"
      autocomplete="off"
      aria-describedby="code-note"
      aria-invalid=${!entry.ok}
      .value=${text}
      @input=${(event: Event) => change(valueOf(event))}
    />
    <p id="code-note" class="small ${entry.ok ? 'soft' : 'bad'}" aria-live="polite">
      ${entry.ok ? describe(entry.value) : ENTRY_REFUSALS[entry.refusal]}
    </p>
  </div>`;
}
