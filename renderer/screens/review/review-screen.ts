import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { languageInUse, t } from '../../../shared/language/translate.ts';
import { itemAt, range } from '../../../shared/lists.ts';
import { earningRounds } from '../../../shared/mats/earning-rounds.ts';
import type { MatId } from '../../../shared/mats/mats.ts';
import { withCurrentNames } from '../../../shared/household/company.ts';
import { seatOf, type Game } from '../../../shared/rules/game.ts';
import { hasOwner } from '../../../shared/rules/record.ts';
import { NO_TILES } from '../../../shared/rules/tiles.ts';
import { gradeOf } from '../../../shared/strategy/grades.ts';
import { parOf } from '../../../shared/strategy/play-out.ts';
import '../../components/box/box.ts';
import type { BoxView } from '../../components/box/view.ts';
import { clothOf } from '../../components/box/cloths.ts';
import { tilesOf } from '../../components/box/views.ts';
import { dropdown } from '../../components/controls/fields.ts';
import { icon } from '../../components/icons.ts';
import { redrawOn } from '../../components/element/lifetime.ts';
import { gradeBadge, optionStyles } from '../../components/coaching/options-table.ts';
import { Screen } from '../../components/element/screen.ts';
import { base } from '../../styles/base.ts';
import { forms } from '../../styles/forms.ts';
import { onSlate, page, panels } from '../../styles/page.ts';
import { roundAmount } from '../../words/coaching/amounts.ts';
import { chosen } from '../../words/coaching/coach.ts';
import { sentences } from '../../words/formatting/format.ts';
import { boxName, seatName } from '../../words/names.ts';
import { whyNot } from '../../words/coaching/reasons.ts';
import { GRAPH } from '../../words/coaching/review.ts';
import { findingsOf } from './findings.ts';
import './game-summary.ts';
import './game-graph.ts';
import type { StepEvent } from './game-graph.ts';
import { matNote, matNoteStyles } from './mat-note.ts';
import { noteStyles } from './marges-note.ts';
import { graphNote, opening, type SeatReview } from './opening.ts';
import { reviewStyles } from './review.styles.ts';
import { openingSeat, storyOf, type Costly, type Step, type Story } from './game-story.ts';
import { turnNews, turnNotes } from './turn-notes.ts';

const FIRST_LISTED = 3;

@customElement('review-screen')
export class ReviewScreen extends Screen {
  static override styles = [
    base,
    forms,
    page,
    onSlate,
    panels,
    optionStyles,
    noteStyles,
    matNoteStyles,
    reviewStyles,
  ];

  @property({ attribute: false }) gameId!: string;
  /** Given in place of an id, for a game that is struck out. */
  @property({ attribute: false }) struck: Game | undefined;
  /** The beer mat that led here, which this game earned. */
  @property({ attribute: false }) mat: MatId | undefined;

  /** Whose side of a Friends game is shown, once one has been chosen. */
  @state() private seat: number | undefined;
  @state() private step = 0;
  #game!: Game;
  #review!: SeatReview;

  constructor() {
    super();
    redrawOn(this, () => [this.services.preferences]);
  }

  get #steps(): readonly Step[] {
    return this.#review.story.steps;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (this.hasUpdated && !changed.has('seat')) return;
    const { games, preferences } = this.services;
    const game = withCurrentNames(this.struck ?? games.game(this.gameId), preferences.naming);
    this.#game = game;
    const story = storyOf(game, this.seat ?? openingSeat(game));
    this.#review = { story, findings: findingsOf(game, story.seat, story), par: parOf(game) };
    const round = this.mat && earningRounds(this.mat, game).at(-1);
    const earned = story.steps.findLastIndex(
      ({ hand }) => hand.round === round && hand.seat === story.seat,
    );
    this.step = earned >= 0 ? earned : (story.missed[0]?.step ?? 0);
  }

  protected override onKey(event: KeyboardEvent): void {
    if (event.altKey || event.composedPath().some((target) => target instanceof HTMLSelectElement))
      return;
    const turn = ({ ArrowLeft: -1, ArrowRight: 1 } as Record<string, number>)[event.key];
    if (!turn) return;
    event.preventDefault();
    if (event.shiftKey) this.#showRound(turn);
    else this.#show(this.step + turn);
  }

  #show(index: number): void {
    const step = this.#steps[index];
    if (!step) return;
    this.step = index;
    this.services.announcer.say(turnNews(step, seatOf(this.#game.header, step.hand)));
    this.renderRoot.querySelector('.turn')?.scrollIntoView({ block: 'nearest' });
  }

  /** A seat has no hand in a round that was taken before its turn. */
  #showRound(by: number): void {
    const rounds = this.#steps.map(({ hand }) => hand.round);
    const played = [...new Set(rounds)];
    this.#show(rounds.indexOf(played[played.indexOf(rounds[this.step] ?? 0) + by] ?? 0));
  }

  #costly({ unit, steps }: Story, { step, decision }: Costly): TemplateResult {
    const { position, made, unaided, options } = decision;
    const { round } = itemAt(steps, step).hand;
    const { choice, cost } = made.cost > 0 ? made : (unaided ?? made);
    const best = chosen(itemAt(options, 0).choice).tiles;
    const costText = sentences(
      t(made.cost > 0 ? 'amount-cost' : 'amount-tutor-saved', roundAmount(cost, unit)),
      made.cost > 0 && !unaided && t('review-was-helped'),
    );
    return html`<li>
      <button class="quiet" aria-pressed=${step === this.step} @click=${() => this.#show(step)}>
        <span class="what"
          >${t('review-decision', { ...chosen(choice), round, best })}<br />
          <span class="soft small"
            >${guard([decision, languageInUse()], () => whyNot(position, choice))} ${costText}</span
          ></span
        >
        ${gradeBadge(gradeOf(cost, unit))}
      </button>
    </li>`;
  }

  #overview(story: Story): TemplateResult {
    const { missed } = story;
    const more = missed.slice(FIRST_LISTED);
    return html`<div class=${missed.length > 0 ? 'pair' : 'pair flawless'}>
      <section class="panel" aria-labelledby="graph">
        <h2 id="graph">${GRAPH.heading(story)}</h2>
        <game-graph
          .story=${story}
          .step=${this.step}
          @step-pick=${({ detail: step }: StepEvent) => this.#show(step)}
        ></game-graph>
        <p class="soft small">${graphNote(story)}</p>
      </section>
      <section class="panel" aria-labelledby="costliest">
        <h2 id="costliest">${t('review-costliest')}</h2>
        ${
          missed.length === 0
            ? html`<p>${t('review-costliest-none')}</p>`
            : html`<ol>
                ${missed.slice(0, FIRST_LISTED).map((each) => this.#costly(story, each))}
              </ol>`
        }
        ${
          more.length > 0
            ? html`<details>
                <summary>${t('review-more-decisions', { count: more.length })}</summary>
                <ol>
                  ${more.map((each) => this.#costly(story, each))}
                </ol>
              </details>`
            : nothing
        }
      </section>
    </div>`;
  }

  #turn(step: Step): TemplateResult {
    const { turn, hand, shutDecision } = step;
    const seat = seatOf(this.#game.header, hand);
    const view: BoxView = {
      count: this.#game.header.rules.tiles,
      open: turn.open,
      selected: turn.shut,
      marked: shutDecision?.made.cost ? tilesOf(shutDecision.options[0]?.choice) : NO_TILES,
      roll: { key: String(this.step), faces: turn.dice, state: shutDecision ? 'live' : 'stuck' },
      plate: boxName(seat),
      cloth: clothOf(this.#game.header, hand.seat),
    };
    const stepper = (label: string, by: number): TemplateResult =>
      html`<button
        data-repeats
        aria-label=${label}
        title=${label}
        aria-disabled=${!this.#steps[this.step + by]}
        @click=${() => this.#show(this.step + by)}
      >
        ${icon(by < 0 ? 'back' : 'forward')}
      </button>`;
    return html`<section class="panel turn" aria-label=${t('review-turns')}>
      <div class="stack">
        <div class="stepper">
          ${stepper(t('review-previous-roll'), -1)}
          <h2>${t('review-turn', { round: hand.round, roll: step.roll })}</h2>
          ${stepper(t('review-next-roll'), 1)}
        </div>
        <pub-box picture .view=${view}></pub-box>
      </div>
      <div class="stack">
        ${turnNotes(step, seat)}
        <p class="soft small">${t('review-keys')}</p>
      </div>
    </section>`;
  }

  #playerChoice(story: Story): unknown {
    const { header } = this.#game;
    if (hasOwner(header)) return nothing;
    return dropdown({
      label: t('review-player'),
      values: range(1, header.seats.length),
      value: story.seat,
      nameOf: (seat) => seatName(seatOf(header, { seat })),
      choose: (seat) => (this.seat = seat),
    });
  }

  protected override render(): TemplateResult {
    const { story } = this.#review;
    const step = this.#steps[this.step];
    return html`${this.header(t('review-title'), this.#playerChoice(story))}
    ${this.mat ? matNote(this.mat, this.#game, this.services.household.playing.isChild) : nothing}
    ${opening(this.#game, this.#review, this.services)}
    ${step ? html`${this.#overview(story)}${this.#turn(step)}` : nothing}
    ${this.#game.status === 'finished' ? html`<game-summary .game=${this.#game} .isStruck=${this.struck !== undefined}></game-summary>` : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'review-screen': ReviewScreen;
  }
}
