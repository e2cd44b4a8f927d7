// The dialog in which the wood, the baize and the dice are chosen.
import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { t } from '../../../shared/language/translate.ts';
import {
  FINISHES,
  fitted,
  type Fitting,
  type FinishedPart,
} from '../../../shared/mats/finishes.ts';
import { matThatUnlocks, type MatStanding } from '../../../shared/mats/mats.ts';
import { tiles } from '../../../shared/rules/tiles.ts';
import '../../components/box/box.ts';
import type { BoxView } from '../../components/box/view.ts';
import { modal } from '../../components/controls/dialog.ts';
import type { Services } from '../../services/index.ts';
import { matName } from '../../words/mats/mat-names.ts';
import { swatch } from './swatch.ts';

const SAMPLE: BoxView = {
  count: 9,
  open: tiles(1, 2, 3, 5, 6, 8, 9),
  roll: { key: 'sample', faces: [5, 3], state: 'loose' },
};

export const yourBoxStyles = css`
  dialog {
    --width: 44rem;
  }
  dialog pub-box {
    height: clamp(6rem, 100vh - 24rem, 16rem);
  }
  .fittings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.4rem, 1fr));
    gap: 0.35rem;
  }
  .fittings label {
    position: relative;
    display: flex;
    gap: 0.5rem;
    align-items: center;
    min-height: 3.1rem;
    padding: 0.2rem 0.3rem 0.2rem 0.55rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    line-height: 1.15;
  }
  .fittings small {
    display: block;
    font-size: 0.75em;
  }
  .fittings label:has(:checked) {
    color: var(--burnt);
    background: linear-gradient(var(--brass-light), var(--brass) 80%) var(--brass);
    font-weight: 650;
  }
  .fittings label:has(:disabled) {
    border-style: dashed;
    color: var(--ink-soft);
  }
  .fittings :disabled {
    cursor: default;
  }
`;

export function yourBox(
  wall: readonly MatStanding[],
  { household, preferences }: Services,
  dismiss: () => void,
): TemplateResult {
  const { finish } = preferences.settings;
  const option = (part: FinishedPart, fitting: Fitting): TemplateResult => {
    const isChosen = finish[part] === fitting;
    const owed = wall.find(({ id, earned }) => id === matThatUnlocks(fitting) && !earned);
    const needs =
      owed && !isChosen
        ? t('finish-needs', { mat: matName(owed.id, household.playing.isChild) })
        : undefined;
    return html`<label>
      <input
        type="radio"
        class="covering"
        name=${part}
        ?disabled=${needs !== undefined}
        .checked=${live(isChosen)}
        @change=${() => preferences.set({ finish: fitted(finish, fitting) })}
      />
      ${swatch(fitting)}
      <span>${t(`finish-${fitting}`)} ${needs ? html`<small>${needs}</small>` : nothing}</span>
    </label>`;
  };
  const choices = (['wood', 'baize', 'dice'] as const).map(
    (part) =>
      html`<fieldset>
        <legend>${t(`finish-part-${part}`)}</legend>
        <div class="fittings">${FINISHES[part].map((fitting) => option(part, fitting))}</div>
      </fieldset>`,
  );
  const body = html`<pub-box picture .view=${SAMPLE}></pub-box>${choices}`;
  return modal({ heading: t('finish-title'), body, dismiss });
}
