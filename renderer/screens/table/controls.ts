import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import { isFinal } from '../../../shared/cup/ties.ts';
import { FACES } from '../../../shared/rules/dice.ts';
import { keepFocus } from '../../components/box/keys.ts';
import { flatFace } from '../../components/dice/face.ts';
import { icon } from '../../components/icons.ts';
import { systemOf } from '../../services/system.ts';
import { who } from '../../words/names.ts';
import type { TableController } from './play/table-controller.ts';
import { extraButton } from './result/result-buttons.ts';
import type { TableModel } from './table-model.ts';
import { isThrough } from './tie/terms.ts';

function nextLabel({ stage, seat, usualDice, shown, duel }: TableController): string {
  const { tie } = shown.game.header;
  if (tie && isThrough(shown, duel)) return isFinal(tie) ? t('tie-collect') : t('tie-next');
  if (stage === 'opponent') return t('table-next-hurry', who(seat));
  if (stage === 'to-shut') return t('control-shut');
  if (stage === 'to-score') return t('own-sums-give-score');
  if (stage !== 'to-roll') return t(`table-next-${stage}`);
  return usualDice === 1 ? t('control-roll-one') : t('control-roll-two');
}

interface Actions {
  readonly next: () => void;
  readonly review: () => void;
}

function faceButtons(table: TableController): TemplateResult {
  return html`${FACES.map(
      (face) =>
        html`<button
          class="face"
          data-repeats
          aria-label=${t('table-face', { face })}
          @click=${() => table.entry.add(face)}
        >
          ${flatFace(face)}
        </button>`,
    )}
    <button
      class="quiet"
      data-repeats
      aria-label=${t('table-undo')}
      aria-disabled=${table.entry.faces.length === 0}
      @click=${() => table.entry.undo()}
    >
      ${icon('undo')}
    </button>`;
}

function otherButtons({ controller: table, result }: TableModel, { review }: Actions): unknown {
  if (table.stage === 'to-enter') return faceButtons(table);
  if (table.stage === 'to-shut' && table.sums.isAsking)
    return html`<button aria-keyshortcuts="X" @click=${() => table.sayStuck()}>
      ${t('own-sums-stuck')}
    </button>`;
  if (table.stage === 'to-roll' && table.diceAllowed.length > 1) {
    return html`<button aria-keyshortcuts="D" @click=${() => table.roll(1)}>
      ${t('control-roll-one')}
    </button>`;
  }
  if (!table.shown.hasResult) return nothing;
  return html`${extraButton(result, table.shown.game)}
    <button @click=${review}>${t('control-review')}</button>`;
}

/** Only real dice have it. */
export function takeBackButton(table: TableController): TemplateResult {
  return html`<button
    class="quiet take-back"
    aria-label=${t('table-take-back')}
    aria-keyshortcuts=${systemOf(navigator.userAgent) === 'macos' ? 'Meta+Z' : 'Control+Z'}
    aria-disabled=${!table.entry.canTakeBack}
    @click=${() => table.entry.takeBack()}
  >
    ${icon('takeBack')}<span>${t('table-take-back')}</span>
  </button>`;
}

/** One button does the next thing at every stage. It is never replaced, so it never drops the focus. */
export function controls(model: TableModel, actions: Actions): TemplateResult {
  const table = model.controller;
  const { stage } = table;
  const isOwed =
    (stage === 'to-shut' && !table.canShut) || (stage === 'to-enter' && !table.entry.dice);
  const isWaiting = stage === 'opponent' || stage === 'handover' || stage === 'throwing';
  return html`<div
    role="toolbar"
    class="controls ${table.shown.hasResult ? 'finished' : stage === 'to-enter' ? stage : ''}"
  >
    <div class="others ${table.isResultNew ? 'unready' : ''}" @mousedown=${keepFocus}>
      ${otherButtons(model, actions)}
    </div>
    <button
      class=${isWaiting ? 'next' : 'next primary'}
      data-first
      data-next
      aria-disabled=${isOwed || (table.isGuarded && stage !== 'opponent')}
      @click=${actions.next}
    >
      ${nextLabel(table)}
    </button>
  </div>`;
}
