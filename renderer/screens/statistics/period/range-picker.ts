import 'cally';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { dateOf, DAY_MS, isoDay, type Day } from '../../../../shared/calendar.ts';
import type { Days } from '../../../../shared/duels/daily.ts';
import { t } from '../../../../shared/language/translate.ts';
import { itemAt, range } from '../../../../shared/lists.ts';
import { monthStart, yearOf } from '../../../../shared/statistics/months.ts';
import { dropdown } from '../../../components/controls/fields.ts';
import { icon, type Icon } from '../../../components/icons.ts';
import { base } from '../../../styles/base.ts';
import { forms } from '../../../styles/forms.ts';
import { wordsLocale, firstDayOfWeek, monthNames } from '../../../words/formatting/format.ts';

const dayIn = ({ detail }: CustomEvent<Date>): Day => detail.getTime() / DAY_MS;

export interface PickedRange {
  readonly days: Days;
  /** False while only one end has been picked. */
  readonly hasBothEnds: boolean;
}

/** A calendar on which two days are picked, in either order. It fires `range-pick` for each. */
@customElement('range-picker')
export class RangePicker extends LitElement {
  static override styles = [
    base,
    forms,
    css`
      .turners {
        display: flex;
        gap: 0.3rem;
        margin-bottom: 0.2rem;
      }
      .turners select:first-of-type {
        flex: 1;
        justify-content: space-between;
        min-width: 0;
      }
      calendar-range,
      calendar-month {
        width: 100%;
      }
      calendar-range::part(header),
      calendar-month::part(heading) {
        display: none;
      }
      calendar-month {
        /* Six weeks and their heading, so that nothing moves as the months are turned. */
        --day: max(2.45rem, var(--target));
        min-height: calc(2.6rem + 6 * var(--day));
      }
      calendar-month::part(table) {
        width: 100%;
        table-layout: fixed;
        font-size: 1rem;
      }
      calendar-month::part(th) {
        width: auto;
        height: 2rem;
        padding: 0;
        color: var(--ink-soft);
        font-size: 0.87rem;
        font-weight: 560;
      }
      calendar-month::part(td) {
        padding-block: 0.05rem;
      }
      calendar-month::part(button) {
        display: block;
        width: 100%;
        height: var(--day);
        border-radius: var(--radius);
        color: var(--ink);
        background: none;
        font: inherit;
      }
      calendar-month::part(button):hover,
      calendar-month::part(range-inner) {
        background: color-mix(in srgb, var(--brass) 28%, transparent);
      }
      calendar-month::part(range-inner) {
        border-radius: 0;
      }
      calendar-month::part(range-start) {
        border-radius: var(--radius) 0 0 var(--radius);
      }
      calendar-month::part(range-end) {
        border-radius: 0 var(--radius) var(--radius) 0;
      }
      calendar-month::part(range-start range-end) {
        border-radius: var(--radius);
      }
      calendar-month::part(range-start),
      calendar-month::part(range-end),
      calendar-month::part(range-start):hover,
      calendar-month::part(range-end):hover {
        color: var(--burnt);
        font-weight: 680;
        background: linear-gradient(var(--brass-light), var(--brass) 80%) var(--brass);
        box-shadow: inset 0 0 0 1px var(--brass-dark);
      }
      calendar-month::part(today) {
        text-decoration: underline 0.12em;
        text-underline-offset: 0.25em;
      }
      calendar-month::part(button):focus-visible {
        position: relative;
        outline: 0.17rem solid var(--focus);
        outline-offset: 0;
      }
      @media (forced-colors: active) {
        calendar-month::part(selected) {
          border: 2px solid Highlight;
        }
      }
    `,
  ];

  @property({ attribute: false }) days: Days = { first: 0, last: 0 };
  /** Those with games. The year on show is offered too. */
  @property({ attribute: false }) years: readonly number[] = [];
  @property({ attribute: false }) today: Day = 0;
  /** The day that the keys start from, whose month is on show. */
  @state() private cursor = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    this.cursor = Math.max(this.days.first, 0);
  }

  #turn(months: number): void {
    this.cursor = Math.max(monthStart(this.cursor, months), 0);
  }

  #pick(one: Day, other: Day, hasBothEnds: boolean): void {
    const days = { first: Math.min(one, other), last: Math.max(one, other) };
    this.dispatchEvent(
      new CustomEvent<PickedRange>('range-pick', { detail: { days, hasBothEnds } }),
    );
  }

  #turners(): TemplateResult {
    const [month, year] = [dateOf(this.cursor).getUTCMonth(), yearOf(this.cursor)];
    const known = [...this.years, year, yearOf(this.today)];
    const names = monthNames('long');
    const arrow = (picture: Icon, label: string, months: number): TemplateResult =>
      html`<button
        class="quiet"
        data-repeats
        aria-label=${label}
        @click=${() => this.#turn(months)}
      >
        ${icon(picture)}
      </button>`;
    return html`<div class="turners">
      ${arrow('back', t('period-calendar-earlier'), -1)}
      ${dropdown({
        label: t('period-calendar-month'),
        values: range(0, 11),
        value: month,
        nameOf: (each) => itemAt(names, each),
        choose: (each) => this.#turn(each - month),
      })}
      ${dropdown({
        label: t('period-calendar-year'),
        values: range(Math.min(...known), Math.max(...known)).reverse(),
        value: year,
        nameOf: String,
        choose: (each) => this.#turn(12 * (each - year)),
      })}
      ${arrow('forward', t('period-calendar-later'), 1)}
    </div>`;
  }

  protected override render(): TemplateResult {
    return html`${this.#turners()}
      <calendar-range
        format-weekday="short"
        locale=${wordsLocale()}
        first-day-of-week=${firstDayOfWeek()}
        min=${isoDay(0)}
        today=${isoDay(this.today)}
        value="${isoDay(this.days.first)}/${isoDay(this.days.last)}"
        .focusedDate=${isoDay(this.cursor)}
        @focusday=${(event: CustomEvent<Date>) => (this.cursor = dayIn(event))}
        @rangestart=${(event: CustomEvent<Date>) => this.#pick(dayIn(event), dayIn(event), false)}
        @rangeend=${(event: CustomEvent<Date>) => this.#pick(this.days.first, dayIn(event), true)}
      >
        <calendar-month></calendar-month>
      </calendar-range>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'range-picker': RangePicker;
  }
}
