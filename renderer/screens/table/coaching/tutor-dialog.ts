import { html, type TemplateResult } from 'lit';
import { unitOf } from '../../../../shared/rules/goal.ts';
import type { Choice } from '../../../../shared/rules/record.ts';
import { gradeOf } from '../../../../shared/strategy/grades.ts';
import { optionFor, rankOptions } from '../../../../shared/strategy/options.ts';
import { modal } from '../../../components/dialog.ts';
import { TUTOR } from '../../../words/table/labels.ts';
import type { TableController } from '../play/table-controller.ts';

export function tutorDialog(table: TableController, held: Choice): TemplateResult {
  const { position } = table;
  const unit = unitOf(position.goal);
  const { cost } = optionFor(rankOptions(position), held);
  const think = (): void => table.answerTutor('think');
  return modal({
    heading: TUTOR.heading,
    dismiss: think,
    body: html`<p>${TUTOR.query(held, gradeOf(cost, unit), cost, unit)}</p>`,
    actions: html`<button @click=${() => table.answerTutor('play')}>${TUTOR.play}</button>
      <button @click=${() => table.answerTutor('show')}>${TUTOR.show}</button>
      <button class="primary" autofocus @click=${think}>${TUTOR.think}</button>`,
  });
}
