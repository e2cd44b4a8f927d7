import { html, type TemplateResult } from 'lit';
import { t } from '../../../../shared/language/translate.ts';
import { unitOf } from '../../../../shared/rules/goal.ts';
import type { Choice } from '../../../../shared/rules/record.ts';
import { optionFor, rankOptions } from '../../../../shared/strategy/options.ts';
import { modal } from '../../../components/controls/dialog.ts';
import { rollStrip } from '../../../components/coaching/roll-strip.ts';
import { costText } from '../../../words/coaching/coach.ts';
import { whyNot } from '../../../words/coaching/reasons.ts';
import type { TableController } from '../play/table-controller.ts';

export function tutorDialog(table: TableController, held: Choice): TemplateResult {
  const { position } = table;
  const unit = unitOf(position.goal);
  const { cost } = optionFor(rankOptions(position), held);
  const think = (): void => table.answerTutor('think');
  return modal({
    heading: t('tutor-heading'),
    dismiss: think,
    body: html`<p><strong>${whyNot(position, held)}</strong></p>
      <div>
        <p class="soft small">${t('coach-column-rolls')}</p>
        ${rollStrip(position, held)}
      </div>
      <p>${costText(cost, unit)} ${t('tutor-better')}</p>`,
    actions: html`<button @click=${() => table.answerTutor('play')}>${t('tutor-play')}</button>
      <button @click=${() => table.answerTutor('show')}>${t('tutor-show')}</button>
      <button class="primary" autofocus @click=${think}>${t('tutor-think')}</button>`,
  });
}
