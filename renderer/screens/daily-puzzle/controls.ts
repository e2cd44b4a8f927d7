import { html, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import { keepFocus } from '../../components/box/keys.ts';
import '../../components/controls/copy-button.ts';
import { icon } from '../../components/icons.ts';
import type { PuzzleSitting } from './sitting.ts';

interface Actions {
  readonly next: () => void;
  /** What Copy result copies. */
  readonly shared: () => string;
}

function nextLabel({ medal, nextBox, isStuck }: PuzzleSitting): string {
  if (medal) return nextBox ? t('puzzle-next-box') : t('puzzle-more');
  return isStuck ? t('puzzle-take-back') : t('control-shut');
}

function helps(sitting: PuzzleSitting): TemplateResult {
  const { canTakeBack, isStuck } = sitting;
  // When the player is stuck, taking back is the main button.
  return html`<button
      class=${isStuck ? 'stood-down' : ''}
      data-repeats
      aria-disabled=${!canTakeBack}
      @click=${() => sitting.takeBack()}
    >
      ${icon('takeBack')}${t('puzzle-take-back')}
    </button>
    <button aria-disabled=${!canTakeBack} @click=${() => sitting.startAgain()}>
      ${t('puzzle-start-again')}
    </button>
    <button aria-keyshortcuts="H" @click=${() => sitting.askHint()}>
      ${icon('hint')}${t('puzzle-hint')}
    </button>`;
}

function afterwards(sitting: PuzzleSitting, { shared }: Actions): TemplateResult {
  const { showsMarge } = sitting;
  return html`<copy-button .label=${t('puzzle-copy')} .text=${shared()}></copy-button>
    <button aria-pressed=${showsMarge} @click=${() => sitting.showMarge(!showsMarge)}>
      ${t('puzzle-see-marge')}
    </button>`;
}

/** One button does the next thing at every stage. It is never replaced, so it never drops the focus. */
export function controls(sitting: PuzzleSitting, actions: Actions): TemplateResult {
  const { medal, isStuck, canShut, leavesSums } = sitting;
  return html`<div class="controls" role="toolbar">
    <div class="others" @mousedown=${keepFocus}>
      ${medal ? afterwards(sitting, actions) : helps(sitting)}
    </div>
    <button
      class="primary next"
      data-first
      data-next
      aria-disabled=${!medal && !isStuck && !canShut && !leavesSums}
      @click=${actions.next}
    >
      ${nextLabel(sitting)}
    </button>
  </div>`;
}
