import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { t } from '../../shared/language/translate.ts';
import { modal } from '../components/controls/dialog.ts';
import { optionButtons } from '../components/people/option-buttons.ts';
import type { Questions } from '../services/navigation/questions.ts';

export function questionDialog(questions: Questions): unknown {
  const question = questions.current;
  if (!question) return nothing;
  const { heading, body, options, answers, isDrastic = false } = question;
  const decline = (): void => questions.answer(false);
  const words = typeof body === 'string' ? html`<p>${body}</p>` : body;
  const yesAndNo = html`${answers ? html`<button ?autofocus=${isDrastic} @click=${decline}>${answers.no}</button>` : nothing}
    <button
      class=${isDrastic ? 'danger' : 'primary'}
      autofocus
      @click=${() => questions.answer(true)}
    >
      ${answers?.yes ?? t('control-ok')}
    </button>`;
  return keyed(
    questions.answered,
    modal({
      heading,
      body: [words, options && optionButtons(options, (option) => questions.answer(option))],
      dismiss: decline,
      isQuestion: true,
      actions: options
        ? html`<button autofocus @click=${decline}>${t('control-cancel')}</button>`
        : yesAndNo,
    }),
  );
}
