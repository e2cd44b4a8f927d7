import { html, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import { ok, type Result } from '../../../shared/result.ts';
import { dayOfCode } from '../../../shared/rules/box-code.ts';
import {
  challengeIn,
  parseEntry,
  type Entry,
  type EntryRefusal,
} from '../../../shared/rules/entry.ts';
import { repliesIn } from '../../../shared/rules/message.ts';
import type { Mode } from '../../../shared/rules/record.ts';
import { CLASSIC, sameRules } from '../../../shared/rules/rules.ts';
import type { Services } from '../../services/index.ts';
import { settleReplies } from '../../services/play/replies.ts';
import { challengeNote } from '../../words/starting/challenge.ts';
import { sentences } from '../../words/formatting/format.ts';
import { isolated, rulesName } from '../../words/names.ts';
import { entryRefusalText } from '../../words/refusals.ts';
import { valueOf } from './fields.ts';

type Reading = Result<Entry | undefined, EntryRefusal>;

interface Note {
  readonly text: string;
  readonly isWarning: boolean;
}

/** An empty field asks for fresh dice. */
export function readCodeField(text: string): Reading {
  return text.trim() === '' ? ok(undefined) : parseEntry(text);
}

/** Only the earliest game on a day's code counts, so any but the daily box itself would spend it. */
function dailyNote({ clock, games }: Services, entry: Entry, mode: Mode): Note | undefined {
  const day = dayOfCode(entry.code);
  if (day === null || day < clock.today()) return undefined;
  if (day > clock.today()) return { text: t('code-field-coming-daily'), isWarning: true };
  const rules = challengeIn(entry)?.rules;
  const isDailyBox = mode === 'solo' && rules !== undefined && sameRules(rules, CLASSIC);
  const game = games.overview?.daily.game;
  if (!game)
    return {
      text: isDailyBox ? t('code-field-as-daily') : t('code-field-todays-daily'),
      isWarning: !isDailyBox,
    };
  const isKept = isDailyBox && game.counts && game.status !== 'abandoned';
  return isKept ? { text: t('code-field-against-daily'), isWarning: false } : undefined;
}

function whatItIs(entry: Entry, mode: Mode): string {
  const challenge = challengeIn(entry);
  if (!challenge) return t('code-field-code', { code: isolated(entry.code) });
  return mode === 'solo'
    ? challengeNote(challenge, challenge.rules)
    : t('code-field-not-solo', { rules: rulesName(challenge.rules) });
}

function noteOn(services: Services, entry: Reading, mode: Mode): Note {
  if (!entry.ok) return { text: entryRefusalText(entry.refusal), isWarning: true };
  if (!entry.value) return { text: t('code-field-empty'), isWarning: false };
  const more = dailyNote(services, entry.value, mode);
  const note = sentences(whatItIs(entry.value, mode), more?.text);
  return { text: note, isWarning: more?.isWarning ?? false };
}

/** `mode` is the kind of game that Enter would start. */
export function codeField(
  services: Services,
  text: string,
  change: (text: string) => void,
  mode: Mode = 'solo',
): TemplateResult {
  const entry = readCodeField(text);
  const note = noteOn(services, entry, mode);
  const take = (event: Event): void => {
    const replies = repliesIn(valueOf(event));
    if (replies.length === 0) return change(valueOf(event));
    // A reply is no code, so it is dealt with at once, and leaves the field empty.
    (event.target as HTMLInputElement).value = '';
    change('');
    void settleReplies(services, replies);
  };
  return html`<div>
    <label class="label" for="code">${t('code-field-label')}</label>
    <input
      id="code"
      type="text"
      autocomplete="off"
      aria-describedby="code-note"
      aria-invalid=${!entry.ok}
      .value=${text}
      @input=${take}
    />
    <p id="code-note" class="small ${note.isWarning ? 'bad' : 'soft'}" aria-live="polite">
      ${note.text}
    </p>
  </div>`;
}
