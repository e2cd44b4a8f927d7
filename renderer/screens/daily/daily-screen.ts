import { Task } from '@lit/task';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state as reactive } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { dateOf, type Day } from '../../../shared/calendar.ts';
import type { DailyGame } from '../../../shared/duels/daily.ts';
import type { BoxProgress } from '../../../shared/daily-puzzle/progress.ts';
import { dailyPuzzle } from '../../../shared/daily-puzzle/standing.ts';
import { type ParRecord } from '../../../shared/duels/daily.ts';
import { t } from '../../../shared/language/translate.ts';
import { followDay } from '../../components/element/follow-day.ts';
import { icon, type Icon } from '../../components/icons.ts';
import { redrawOn } from '../../components/element/lifetime.ts';
import '../../components/marge/portrait.ts';
import { Screen } from '../../components/element/screen.ts';
import { readOthersDailies, type OthersDaily } from '../../services/play/others-dailies.ts';
import { base } from '../../styles/base.ts';
import { onSlate, page } from '../../styles/page.ts';
import { dayLabel, type DayState } from '../../words/daily.ts';
import { monthName, sentences, weekdayNames } from '../../words/formatting/format.ts';
import { refusalText } from '../../words/refusals.ts';
import { rich } from '../../words/formatting/rich.ts';
import { dailyStyles } from './daily.styles.ts';
import { dayAfterKey, monthOf, monthsOn, stateOf, tallyOf, weeksOf } from './month.ts';
import { othersInSquare, othersPanel, othersStyles } from './others.ts';
import {
  puzzleDayStyles,
  puzzleMarks,
  puzzleSquare,
  puzzleStanding,
  type DaySquare,
} from './puzzle-days.ts';

function marks(state: DayState): TemplateResult {
  const word = html`<span class="mark"
    >${state.kind === 'coming' ? '' : t(`daily-mark-${state.kind}`)}</span
  >`;
  if (!('total' in state)) return word;
  return html`${state.isLate ? html`<span class="late">${t('daily-mark-late')}</span>` : nothing}${word}
    <span class="score">${state.total}–${state.par}</span>`;
}

function parRecord({ atPar, days }: ParRecord): TemplateResult {
  const figure = html`<strong>${t('daily-at-par-figure', { atPar, days })}</strong>`;
  return html`<p>${rich('daily-at-par', { figure, days })}</p>`;
}

/** A month of daily boxes, chalked up. A day opens its game, or starts it. */
@customElement('daily-screen')
export class DailyScreen extends Screen {
  static override styles = [base, page, onSlate, dailyStyles, puzzleDayStyles, othersStyles];

  /** The day that the keys start from, whose month is on show. Today, unless it is given. */
  @property({ type: Number }) day: Day | undefined;
  /** Whether the squares are the daily puzzle's, and open that. */
  @property({ type: Boolean, attribute: 'of-puzzles' }) isOfPuzzles = false;
  @reactive() private hovered: Day | undefined;
  #wantsFocus = false;

  readonly #month = new Task(this, {
    // A new overview means a new day, or games that were imported.
    args: () => [monthOf(this.#cursor).first, this.services.games.overview] as const,
    task: async ([first]) => ({
      first,
      answer: await this.services.games.dailies(monthOf(first)),
      others: await readOthersDailies(this.services, monthOf(first)),
    }),
  });

  readonly #record = new Task(this, {
    args: () => [this.services.clock.today(), this.services.games.overview] as const,
    task: ([today]) => this.services.games.parRecord(today),
  });

  readonly #puzzles = new Task(this, {
    args: () => [this.services.games.overview] as const,
    task: () => this.services.bridge.readPuzzleBoxes(),
  });

  constructor() {
    super();
    redrawOn(this, () => [this.services.games]);
    followDay(this, () => this.services);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void this.services.games.refresh();
  }

  get #cursor(): Day {
    return this.day ?? this.services.clock.today();
  }

  /** Undefined until those of the month on show have been read. */
  get #games(): readonly DailyGame[] | undefined {
    const { first, answer } = this.#month.value ?? {};
    return first === monthOf(this.#cursor).first && answer?.ok ? answer.value.games : undefined;
  }

  get #puzzleBoxes(): readonly BoxProgress[] {
    return this.#puzzles.value?.ok ? this.#puzzles.value.value : [];
  }

  get #others(): readonly OthersDaily[] {
    if (this.isOfPuzzles) return [];
    return (this.#games && this.#month.value?.others) ?? [];
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('day') && this.#wantsFocus)
      this.renderRoot.querySelector<HTMLElement>('[data-first]')?.focus();
    this.#wantsFocus = false;
  }

  #onGridKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const day = dayAfterKey(event.key, this.#cursor, this.services.clock.today());
    if (day === undefined) return;
    event.preventDefault();
    this.#wantsFocus = day !== this.day;
    this.hovered = undefined;
    this.day = day;
  }

  #open(day: Day): void {
    const { launcher, navigation } = this.services;
    if (this.isOfPuzzles) void navigation.go({ screen: 'daily-puzzle', puzzle: dailyPuzzle(day) });
    else void launcher.openDaily(day);
  }

  #boxSquare(day: Day, state: DayState | undefined): DaySquare {
    const puzzle = puzzleMarks(this.#puzzleBoxes, day);
    return {
      label: sentences(dayLabel(day, state), puzzle?.label),
      marks: [state ? marks(state) : nothing, puzzle?.marks],
    };
  }

  #square(day: Day, today: Day): TemplateResult {
    const games = this.isOfPuzzles ? [] : this.#games;
    const game = games?.find((each) => each.day === day);
    const state = games && stateOf(day, game, today);
    const square = this.isOfPuzzles
      ? puzzleSquare(this.#puzzleBoxes, day, today)
      : this.#boxSquare(day, state);
    const isShut = day > today && !game;
    const press = (): void => {
      this.day = day;
      if (!isShut) this.#open(day);
    };
    return html`<td role="gridcell">
      <button
        class="day ${state?.kind ?? ''}"
        tabindex=${day === this.#cursor ? 0 : -1}
        ?data-first=${day === this.#cursor}
        aria-current=${day === today ? 'date' : nothing}
        aria-disabled=${isShut}
        @click=${press}
        @pointerenter=${() => (this.hovered = day)}
      >
        <span class="unseen">${square.label}</span>
        <span class="marks" aria-hidden="true"
          ><span class="date">${dateOf(day).getUTCDate()}</span>${square.marks}</span
        >
        ${othersInSquare(this.#others, day)}
      </button>
    </td>`;
  }

  #grid(today: Day): TemplateResult {
    const names = weekdayNames('long');
    return html`<table role="grid" aria-labelledby="month" @keydown=${this.#onGridKey}>
      <thead>
        <tr>
          ${weekdayNames('short').map((name, index) => html`<th scope="col" abbr=${names[index] ?? name}>${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${repeat(
          weeksOf(monthOf(this.#cursor)),
          // New buttons for a new month, so that a screen reader hears the focus move.
          (week) => week.join(),
          (week) =>
            html`<tr>
              ${week.map((day) => (day === null ? html`<td role="gridcell"></td>` : this.#square(day, today)))}
            </tr>`,
        )}
      </tbody>
    </table>`;
  }

  #turner(picture: Icon, label: string, months: number): TemplateResult {
    const day = monthsOn(this.#cursor, months);
    const isPastEnd = day < 0 || day > monthOf(this.services.clock.today()).last;
    return html`<button
      class="quiet"
      data-repeats
      aria-label=${label}
      aria-disabled=${isPastEnd}
      @click=${() => isPastEnd || (this.day = day)}
    >
      ${icon(picture)}
    </button>`;
  }

  #otherCalendar(): TemplateResult {
    const of = this.isOfPuzzles ? {} : ({ of: 'puzzles' } as const);
    const turn = (): Promise<void> =>
      this.services.navigation.go({ screen: 'daily', day: this.#cursor, ...of });
    return html`<button class="quiet" @click=${turn}>
      ${this.isOfPuzzles ? t('puzzle-calendar-show-boxes') : t('puzzle-calendar-show-puzzles')}
    </button>`;
  }

  #todayButton(): unknown {
    const { clock, games, launcher } = this.services;
    if (this.isOfPuzzles) {
      const open = (): void => this.#open(clock.today());
      return html`<button class="primary" @click=${open}>${t('puzzle-calendar-today')}</button>`;
    }
    const game = games.overview?.daily.game;
    const status = game?.status ?? 'none';
    if (status === 'abandoned' || game?.counts === false) return nothing;
    return html`<button
      class=${status === 'finished' ? '' : 'primary'}
      @click=${() => launcher.openDaily()}
    >
      ${t(`daily-today-${status}`)}
    </button>`;
  }

  #standing(): TemplateResult {
    if (this.isOfPuzzles) {
      const { clock } = this.services;
      const today = { day: clock.today(), offset: clock.now().offset };
      return puzzleStanding(this.#puzzleBoxes, monthOf(this.#cursor), today);
    }
    const streak = this.services.games.overview?.daily.streak ?? 0;
    const tally = tallyOf(this.#games ?? []);
    const record = this.#record.value;
    return html`<section class="standing" aria-label=${t('daily-standing')}>
      <div class="run">
        <marge-portrait .expression=${tally.won > tally.lost ? 'wry' : 'pleased'}></marge-portrait>
        <div>
          ${record ? parRecord(record) : nothing}
          <p class="streak">${t('daily-streak', { days: streak })}</p>
        </div>
      </div>
      <div>
        <h2>${monthName(this.#cursor)}</h2>
        <dl>
          ${(['tied', 'won', 'lost'] as const).map(
            (outcome) =>
              html`<div class=${outcome}>
                <dt>${t(`daily-mark-${outcome}`)}</dt>
                <dd>${tally[outcome]}</dd>
              </div>`,
          )}
        </dl>
      </div>
      ${othersPanel(this.#others, [this.hovered, this.#cursor]) ?? html`<p class="soft small">${t('daily-about')}</p>`}
    </section>`;
  }

  protected override render(): TemplateResult {
    const answer = this.isOfPuzzles ? this.#puzzles.value : this.#month.value?.answer;
    const title = this.isOfPuzzles ? t('puzzle-calendar-title') : t('daily-title');
    return html`${this.header(title, [this.#otherCalendar(), this.#todayButton()])}
      <div class="board ${this.isOfPuzzles ? 'of-puzzles' : ''}">
        <div class="calendar">
          <div class="months">
            ${this.#turner('back', t('daily-earlier'), -1)}
            <h2 id="month" aria-live="polite">${monthName(this.#cursor)}</h2>
            ${this.#turner('forward', t('daily-later'), 1)}
          </div>
          ${answer?.ok === false ? html`<p class="bad" role="alert">${refusalText(answer.refusal)}</p>` : nothing}
          ${this.#grid(this.services.clock.today())}
        </div>
        ${this.#standing()}
      </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'daily-screen': DailyScreen;
  }
}
