import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Day } from '../../../../shared/calendar.ts';
import type { Days } from '../../../../shared/duels/daily.ts';
import { t } from '../../../../shared/language/translate.ts';
import {
  firstOfMonth,
  monthStart,
  yearOf,
  type Dates,
  type Period,
} from '../../../../shared/statistics/months.ts';
import { dialogStyles, modal } from '../../../components/controls/dialog.ts';
import { dropdown } from '../../../components/controls/fields.ts';
import { base } from '../../../styles/base.ts';
import { forms } from '../../../styles/forms.ts';
import { dayRange, monthName, monthNames } from '../../../words/formatting/format.ts';
import { periodOf } from './periods.ts';
import './range-picker.ts';
import type { PickedRange } from './range-picker.ts';

/** It has no period if the player thought better of it. */
export type PeriodEvent = CustomEvent<Period | null>;

/** Asks for a month, or for any two dates, and fires `period-close`. */
@customElement('period-dialog')
export class PeriodDialog extends LitElement {
  static override styles = [
    base,
    forms,
    dialogStyles,
    css`
      dialog {
        --width: 42rem;
      }
      .ways {
        display: flex;
        flex-wrap: wrap;
        gap: 1.2rem 2rem;
      }
      section {
        display: flex;
        flex: 1 1 13rem;
        flex-direction: column;
        gap: 0.5rem;
        min-width: 0;
      }
      section.dates {
        flex-basis: 21rem;
      }
      select {
        justify-content: space-between;
      }
      .months {
        display: grid;
        flex: 1;
        grid-template-columns: repeat(auto-fit, minmax(max(3.6rem, 26%), 1fr));
        gap: 0.4rem;
      }
      .months button {
        padding-inline: 0;
      }
      .row {
        column-gap: 1rem;
        text-align: end;
      }
    `,
  ];

  @property({ attribute: false }) years: readonly number[] = [];
  @property({ attribute: false }) dates: Dates = { since: null, until: null };
  @property({ attribute: false }) today: Day = 0;
  @state() private year: number | undefined;
  @state() private picked: PickedRange | undefined;

  #close(period: Period | null): void {
    this.dispatchEvent(new CustomEvent('period-close', { detail: period }));
  }

  #months(): TemplateResult {
    const years = this.years.length > 0 ? this.years : [yearOf(this.today)];
    const wanted = this.year ?? yearOf(this.dates.since ?? this.today);
    const year = years.includes(wanted) ? wanted : Math.max(...years);
    const month = (name: string, index: number): TemplateResult => {
      const first = firstOfMonth(year, index);
      return html`<button
        aria-description=${monthName(first)}
        @click=${() => this.#close({ kind: 'month', first })}
      >
        ${name}
      </button>`;
    };
    return html`<section>
      <h3>${t('period-dialog-month')}</h3>
      ${dropdown({ label: t('statistics-filter-year'), values: years, value: year, nameOf: String, choose: (each) => (this.year = each) })}
      <div class="months">${monthNames('short').map(month)}</div>
    </section>`;
  }

  #hint(): string {
    if (!this.picked) return t('period-dialog-pick-first');
    const { days, hasBothEnds } = this.picked;
    return hasBothEnds
      ? t('period-dialog-picked', { days: days.last - days.first + 1 })
      : t('period-dialog-pick-last');
  }

  #dates(days: Days): TemplateResult {
    return html`<section class="dates">
      <h3>${t('period-dialog-dates')}</h3>
      <range-picker
        .days=${days}
        .years=${this.years}
        .today=${this.today}
        @range-pick=${({ detail }: CustomEvent<PickedRange>) => (this.picked = detail)}
      ></range-picker>
    </section>`;
  }

  #foot(days: Days): TemplateResult {
    return html`<div class="row stuck">
      <div role="status">
        <p><strong>${dayRange(days.first, days.last)}</strong></p>
        <p class="soft small">${this.#hint()}</p>
      </div>
      <button class="primary" @click=${() => this.#close(periodOf(days.first, days.last))}>
        ${t('period-dialog-show')}
      </button>
    </div>`;
  }

  protected override render(): TemplateResult {
    const days: Days = this.picked?.days ?? {
      first: this.dates.since ?? monthStart(this.today),
      last: this.dates.until ?? this.today,
    };
    return modal({
      heading: t('period-dialog-heading'),
      body: html`<div class="ways">${this.#months()}${this.#dates(days)}</div>
        ${this.#foot(days)}`,
      dismiss: () => this.#close(null),
    });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'period-dialog': PeriodDialog;
  }
  interface HTMLElementEventMap {
    'period-close': PeriodEvent;
  }
}
