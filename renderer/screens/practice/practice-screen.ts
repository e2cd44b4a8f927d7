import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Refusal } from '../../../shared/bridge.ts';
import { unitOf } from '../../../shared/rules/goal.ts';
import type { Choice } from '../../../shared/rules/record.ts';
import { NO_TILES } from '../../../shared/rules/tiles.ts';
import {
  bestChoice,
  optionFor,
  rankOptions,
  type Position,
} from '../../../shared/strategy/options.ts';
import { puzzleKey } from '../../../shared/strategy/puzzles.ts';
import '../../components/box/box.ts';
import type { TileEvent } from '../../components/box/box.ts';
import { readBoxKey } from '../../components/box/keys.ts';
import { positionView, tilesOf } from '../../components/box/views.ts';
import { redrawOn, whileConnected } from '../../components/lifetime.ts';
import { optionsTable, optionStyles } from '../../components/options-table.ts';
import { Screen } from '../../components/screen.ts';
import { title, titleStyles } from '../../components/title.ts';
import { TileSelection } from '../../services/play/tile-selection.ts';
import { base } from '../../styles/base.ts';
import { panels } from '../../styles/page.ts';
import { scene } from '../../styles/scene.ts';
import { selectionText } from '../../words/box.ts';
import { goalText } from '../../words/coach.ts';
import { CONTROLS } from '../../words/controls.ts';
import { rulesName } from '../../words/names.ts';
import { PRACTICE } from '../../words/practice.ts';
import { deal, type Puzzle } from './deck.ts';
import { practiceStyles } from './practice.styles.ts';

function verdict(position: Position, answer: Choice): { isRight: boolean; text: string } {
  const { cost } = optionFor(rankOptions(position), answer);
  return cost === 0
    ? { isRight: true, text: PRACTICE.right }
    : { isRight: false, text: PRACTICE.wrong(bestChoice(position), cost, unitOf(position.goal)) };
}

/** Puzzles from the player's own mistakes. Nothing here is a game, so no statistic moves. */
@customElement('practice-screen')
export class PracticeScreen extends Screen {
  static override styles = [base, panels, optionStyles, scene, titleStyles, practiceStyles];

  @state() private deck: readonly Puzzle[] = [];
  @state() private index = 0;
  @state() private answer: Choice | undefined;
  @state() private trouble: Refusal | undefined;
  #announced: Puzzle | undefined;

  #selection!: TileSelection;

  constructor() {
    super();
    whileConnected(this, () => {
      this.#selection = new TileSelection(this.services);
      void this.#advance();
      return () => this.services.sounds.stop();
    });
    redrawOn(this, () => [this.services.preferences]);
  }

  get #puzzle(): Puzzle | undefined {
    return this.deck[this.index];
  }

  protected override onKey(event: KeyboardEvent): void {
    const position = this.#puzzle?.position;
    if (!position) return;
    const key = readBoxKey(event, this.#selection.choiceAt(position) !== undefined);
    if (key?.kind === 'next') this.#next();
    else if (key?.kind === 'number')
      this.#select(() => this.#selection.toggle(position, key.number));
    else if (key?.kind === 'clear') this.#select(() => this.#selection.clear(position));
    else if (key?.kind === 'command' && key.command === 'roll-one') this.#rollWith(1);
    else if (key?.kind === 'command' && key.command === 'roll-two') this.#rollWith(2);
    else if (key?.kind === 'command' && key.command === 'mute') this.giveCommand('mute');
  }

  #select(change: () => void): void {
    if (!this.answer) change();
    this.requestUpdate();
  }

  #rollWith(count: 1 | 2): void {
    if (!this.answer && this.#puzzle?.position.roll === null)
      void this.#give(this.#puzzle, { kind: 'dice', count });
  }

  async #give(puzzle: Puzzle, answer: Choice): Promise<void> {
    const { isRight, text } = verdict(puzzle.position, answer);
    this.answer = answer;
    this.focus();
    this.services.sounds.play([{ kind: isRight ? 'right' : 'stuck', at: 0 }]);
    this.services.announcer.say(text);
    const saved = await this.services.bridge.savePractice({
      puzzle: puzzleKey(puzzle.position),
      day: this.services.clock.today(),
      right: isRight,
    });
    this.trouble = saved.ok ? undefined : saved.refusal;
  }

  #next(): void {
    const puzzle = this.#puzzle;
    if (!puzzle) return;
    if (this.answer) return void this.#advance();
    const choice = this.#selection.choiceAt(puzzle.position);
    if (choice) void this.#give(puzzle, choice);
    else if (puzzle.position.roll === null) this.#rollWith(2);
    else this.services.announcer.say(selectionText(this.#selection.tiles, puzzle.position.roll));
  }

  async #advance(): Promise<void> {
    if (this.index + 1 < this.deck.length) this.index++;
    else {
      // Cleared first, so that a second press finds nothing to answer or pass.
      this.deck = [];
      this.deck = await deal(this.services);
      this.index = 0;
    }
    this.#selection.reset();
    this.answer = undefined;
  }

  protected override updated(): void {
    const puzzle = this.#puzzle;
    if (!puzzle || puzzle === this.#announced || this.answer) return;
    this.#announced = puzzle;
    this.focus();
    this.services.announcer.say(PRACTICE.news(puzzle.position));
  }

  #table({ position }: Puzzle): TemplateResult {
    const { answer } = this;
    const selected = this.#selection.tiles;
    const { roll } = position;
    const view = {
      ...positionView(position),
      selected,
      offersOneDie: !answer && roll === null,
      marked: answer ? tilesOf(bestChoice(position)) : NO_TILES,
    };
    const label = answer ? PRACTICE.next : roll === null ? CONTROLS.rollTwo : CONTROLS.shut;
    const next = (): void => this.#next();
    return html`<pub-box
        lid
        .view=${view}
        ?live=${!answer && roll !== null}
        @tile-press=${({ detail: tile }: TileEvent) => this.#select(() => this.#selection.toggle(position, tile))}
        @baize-press=${next}
        @one-die-press=${() => this.#rollWith(1)}
      >
        <p slot="inside" class="lettering" aria-hidden="true">${title}</p>
      </pub-box>
      <div class="foot">
        <p class="selection">
          ${roll === null || answer ? nothing : selectionText(selected, roll)}
        </p>
        <div class="row" role="toolbar">
          ${view.offersOneDie ? html`<button @click=${() => this.#rollWith(1)}>${CONTROLS.rollOne}</button>` : nothing}
          <button
            class="primary next"
            data-first
            data-next
            aria-disabled=${!answer && roll !== null && !this.#selection.choiceAt(position)}
            @click=${next}
          >
            ${label}
          </button>
        </div>
      </div>`;
  }

  #notice({ position, source, note }: Puzzle): TemplateResult {
    const { answer, trouble } = this;
    const result = answer && verdict(position, answer);
    return html`<section class="notice ${answer ? '' : 'asking'}" aria-label=${PRACTICE.puzzle}>
      <h2 class="question">${PRACTICE.question(position)}</h2>
      <p>${goalText(position.goal)}</p>
      ${result ? html`<p class="verdict ${result.isRight ? 'good' : 'bad'}"><strong>${result.text}</strong></p>` : nothing}
      ${trouble ? html`<p class="bad small" role="alert">${PRACTICE.unsaved(trouble)}</p>` : nothing}
      <div class="workings" tabindex=${answer ? 0 : nothing}>
        ${answer ? optionsTable(position, answer) : nothing}
        <p class="soft small">
          ${PRACTICE.place(this.index + 1, this.deck.length)}&nbsp;· ${source}&nbsp;·
          ${rulesName(position.rules)}
        </p>
        <p class="soft small">${note}</p>
      </div>
    </section>`;
  }

  protected override render(): TemplateResult {
    const puzzle = this.#puzzle;
    return html`<div class="scene">
      ${this.header(PRACTICE.title, this.muteSign())}
      ${
        puzzle
          ? html`${this.#table(puzzle)}
              <div class="board">${this.#notice(puzzle)}</div>`
          : nothing
      }
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'practice-screen': PracticeScreen;
  }
}
