import { Task } from '@lit/task';
import { css, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Day } from '../../../../shared/calendar.ts';
import { ElementWithServices } from '../../../components/element/element-with-services.ts';
import { peopleTotals, peopleTotalsStyles } from '../../../components/people/totals.ts';
import { readOthersDailies } from '../../../services/play/others-dailies.ts';
import { base } from '../../../styles/base.ts';

const MOST_SHOWN = 4;

/** Under the verdict of a daily box: how the rest of the household did on the same dice. */
@customElement('others-result')
export class OthersResult extends ElementWithServices {
  static override styles = [
    base,
    peopleTotalsStyles,
    css`
      :host {
        display: block;
        font-size: 0.85em;
        line-height: 1.3;
      }
      .totals {
        gap: 0.9em;
        justify-content: center;
        margin-top: 0.1em;
      }
      bdi {
        max-width: 5.5em;
      }
    `,
  ];

  @property({ type: Number }) day!: Day;

  readonly #totals = new Task(this, {
    args: () => [this.day] as const,
    task: ([day]) => readOthersDailies(this.services, { first: day, last: day }),
  });

  protected override render(): unknown {
    const totals = this.#totals.value ?? [];
    return totals.length > 0 ? peopleTotals(totals, MOST_SHOWN) : nothing;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'others-result': OthersResult;
  }
}
