// The slate beside the box: the three boxes, and then what to do, a hint, or the result.
import { html, nothing, type TemplateResult } from 'lit';
import { PUZZLE_BOXES, type PuzzleBox } from '../../../shared/daily-puzzle/ids.ts';
import type { Medal } from '../../../shared/daily-puzzle/progress.ts';
import { medalsOf } from '../../../shared/daily-puzzle/standing.ts';
import { t } from '../../../shared/language/translate.ts';
import { keepFocus } from '../../components/box/keys.ts';
import { icon } from '../../components/icons.ts';
import '../../components/marge/portrait.ts';
import { medal } from '../../components/medal.ts';
import { hintText } from '../../words/daily-puzzle.ts';
import { sentences } from '../../words/formatting/format.ts';
import { storyOf } from './marges-story.ts';
import type { PuzzleSitting } from './sitting.ts';

function boxes(sitting: PuzzleSitting): TemplateResult {
  const medals = medalsOf(sitting.known ?? [], sitting.puzzle);
  const button = (box: PuzzleBox, index: number): TemplateResult => {
    const won = medals[index];
    return html`<button
      class="quiet"
      aria-label=${t(`puzzle-box-${box}`)}
      aria-description=${won ? t(`puzzle-medal-${won}`) : nothing}
      aria-pressed=${box === sitting.box}
      @click=${() => sitting.open(box)}
    >
      ${medal(won)}${t(`puzzle-tab-${box}`)}
    </button>`;
  };
  return html`<div
    class="boxes"
    role="toolbar"
    aria-label=${t('puzzle-boxes')}
    @mousedown=${keepFocus}
  >
    ${PUZZLE_BOXES.map(button)}
  </div>`;
}

function task({ hint, isForSilver }: PuzzleSitting): TemplateResult {
  if (hint) {
    return html`<div class="notes" tabindex="0" role="group" aria-label=${t('puzzle-hint')}>
      <p class="advice">${icon('hint')}<span>${hintText(hint)}</span></p>
    </div>`;
  }
  return html`<div class="notes">
    <h2>${t('puzzle-teaching')}</h2>
    <div class="marge spare">
      <marge-portrait expression="wry"></marge-portrait>
      <p>${t('puzzle-dare')}</p>
    </div>
    <p class="aside spare">${isForSilver ? t('puzzle-for-silver') : t('puzzle-for-gold')}</p>
  </div>`;
}

function result({ row, matNews }: PuzzleSitting, won: Medal, streak: number): TemplateResult {
  return html`<section class="notes" tabindex="0" aria-label=${t('puzzle-result')}>
    <h2 class="won ${won}">${medal(won)}${t(`puzzle-medal-${won}`)}</h2>
    <p class="aside">
      ${sentences(t(`puzzle-verdict-${won}`), streak > 0 && t('puzzle-streak', { days: streak }))}
    </p>
    <div class="marge">
      <marge-portrait expression="rueful"></marge-portrait>
      <p>${storyOf(row).text}</p>
    </div>
    ${matNews ? html`<p class="mats">${matNews()}</p>` : nothing}
  </section>`;
}

export function board(sitting: PuzzleSitting, streak: number): TemplateResult {
  const won = sitting.medal;
  return html`<div class="board">
    ${boxes(sitting)}${won ? result(sitting, won, streak) : task(sitting)}
  </div>`;
}
