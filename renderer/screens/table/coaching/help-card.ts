import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { t } from '../../../../shared/language/translate.ts';
import { facesMarge } from '../../../../shared/opponents/marge.ts';
import { hasUsed, queriedChoice } from '../../../../shared/rules/hand.ts';
import type { Settings } from '../../../../shared/settings.ts';
import { bestChoice } from '../../../../shared/strategy/options.ts';
import '../../../components/marge/portrait.ts';
import { quote } from '../../../components/marge/quote.ts';
import { advice } from '../../../words/coaching/coach.ts';
import { hintReason } from '../../../words/coaching/hint.ts';
import type { TableModel } from '../table-model.ts';

function reason(text: string, talk: Settings['talk']): unknown {
  return html`<p>${talk === 'silent' ? text : quote(text)}</p>`;
}

/** Her tip-off before a tie, or where her guest's flaw has just shown. */
function tieNote(note: string, talk: Settings['talk']): unknown {
  const face = html`<marge-portrait aria-hidden="true" expression="wry"></marge-portrait>`;
  return keyed(
    note,
    html`<div class="card hint note">
      ${talk === 'silent' ? nothing : face}${reason(note, talk)}
    </div>`,
  );
}

/** A hint takes the place of a tip. */
export function helpCard({ controller, lessons, tie, marge: { talk } }: TableModel): unknown {
  const { hand, position, shown } = controller;
  if (hasUsed(hand, 'hint')) {
    const face = html`<marge-portrait aria-hidden="true" expression="thinking"></marge-portrait>`;
    return html`<section class="card hint" aria-label=${t('table-hint')}>
      <h2>${advice(bestChoice(position))}${talk === 'silent' ? nothing : face}</h2>
      ${controller.sums.applies ? nothing : reason(hintReason(position, talk, facesMarge(shown.game.header), queriedChoice(hand)), talk)}
    </section>`;
  }
  const lesson = lessons.current;
  if (!lesson && tie?.note) return tieNote(tie.note, talk);
  return lesson ? keyed(lesson, html`<p class="card">${lessons.text}</p>`) : nothing;
}
