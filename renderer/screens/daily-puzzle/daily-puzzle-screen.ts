import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Command } from '../../../shared/commands.ts';
import type { PuzzleId } from '../../../shared/daily-puzzle/ids.ts';
import {
  dailyPuzzle,
  extraAfter,
  medalsOf,
  puzzleStreak,
} from '../../../shared/daily-puzzle/standing.ts';
import { t } from '../../../shared/language/translate.ts';
import '../../components/box/box.ts';
import type { TileEvent } from '../../components/box/box.ts';
import { followTileCount } from '../../components/box/tile-count.ts';
import { readBoxKey } from '../../components/box/keys.ts';
import { icon } from '../../components/icons.ts';
import { redrawOn, whileConnected } from '../../components/element/lifetime.ts';
import { medalStyles } from '../../components/medal.ts';
import { Screen } from '../../components/element/screen.ts';
import { title, titleStyles } from '../../components/title.ts';
import { base } from '../../styles/base.ts';
import { scene } from '../../styles/scene.ts';
import { puzzleTitle, puzzleToShare } from '../../words/daily-puzzle.ts';
import { refusalText } from '../../words/refusals.ts';
import { board } from './board.ts';
import { controls } from './controls.ts';
import { dailyPuzzleStyles } from './daily-puzzle.styles.ts';
import { rollRow, rollRowStyles } from './roll-row.ts';
import { PuzzleSitting } from './sitting.ts';
import { boxViewOf, rowViewOf } from './views.ts';

/** A row of rolls to be used up on the real box. Nothing here is a game, so no statistic moves. */
@customElement('daily-puzzle-screen')
export class DailyPuzzleScreen extends Screen {
  static override styles = [
    base,
    scene,
    titleStyles,
    medalStyles,
    rollRowStyles,
    dailyPuzzleStyles,
  ];

  /** Today's, unless it is given. It stays the same past midnight. */
  @property({ attribute: false }) puzzle: PuzzleId | undefined;
  #sitting!: PuzzleSitting;
  #hasSatDown = false;

  constructor() {
    super();
    followTileCount(this);
    whileConnected(this, () => {
      const { clock, longWork, sounds } = this.services;
      this.#sitting = new PuzzleSitting(this.services, this.puzzle ?? dailyPuzzle(clock.today()));
      void this.#sitting.load();
      const stopWatching = longWork.watch(() => void this.#sitting.load());
      return () => {
        stopWatching();
        sounds.stop();
      };
    });
    redrawOn(this, () => [this.#sitting, this.services.preferences]);
  }

  /** It is part of today's result only. */
  get #streak(): number {
    const { clock } = this.services;
    const { known = [], puzzle } = this.#sitting;
    const today = { day: clock.today(), offset: clock.now().offset };
    return puzzle.kind === 'daily' && puzzle.number === today.day ? puzzleStreak(known, today) : 0;
  }

  override obey(command: Command): void {
    if (!this.#sitting.known) return;
    if (command === 'take-back') this.#sitting.takeBack();
    else if (command === 'hint') this.#sitting.askHint();
  }

  protected override onKey(event: KeyboardEvent): void {
    const sitting = this.#sitting;
    const key = sitting.known && readBoxKey(event, sitting.canShut);
    if (key?.kind === 'next') this.#next();
    // Backspace is too easily pressed to be allowed to cost a gold.
    else if (key?.kind === 'clear' || key?.kind === 'undo') sitting.clear();
    else if (key?.kind === 'describe') sitting.describe();
    else if (key?.kind === 'command' && key.command !== 'odds') this.giveCommand(key.command);
    else if (key?.kind === 'number') {
      // Someone using the number keys means Space for the move, not for the last button they pressed.
      this.focus();
      sitting.toggle(key.number);
    }
  }

  readonly #next = (): void => {
    const sitting = this.#sitting;
    this.focus();
    if (sitting.isStuck) sitting.takeBack();
    else if (!sitting.medal) sitting.shut();
    else if (sitting.nextBox) sitting.open(sitting.nextBox);
    else this.#more();
  };

  #more(): void {
    const { known = [], puzzle } = this.#sitting;
    void this.services.navigation.go({ screen: 'daily-puzzle', puzzle: extraAfter(known, puzzle) });
  }

  protected override updated(): void {
    const isArriving = !this.#hasSatDown && this.#sitting.known !== undefined;
    this.#hasSatDown ||= isArriving;
    // A button that has gone would take the focus with it.
    const isLost = document.activeElement === document.body;
    if ((isArriving || isLost) && !this.services.dialogs.any) this.focus();
  }

  #doors(): TemplateResult {
    const { puzzle, medal, nextBox } = this.#sitting;
    const day = puzzle.kind === 'daily' ? { day: puzzle.number } : {};
    const toCalendar = (): Promise<void> =>
      this.services.navigation.go({ screen: 'daily', of: 'puzzles', ...day });
    // Once all three boxes are done, it is the main button.
    const more = html`<button class="quiet" @click=${this.#more}>${t('puzzle-more')}</button>`;
    return html`${this.muteSign()}${medal && nextBox ? more : nothing}
      <button
        class="quiet"
        aria-label=${t('puzzle-calendar')}
        title=${t('puzzle-calendar')}
        @click=${toCalendar}
      >
        ${icon('calendar')}
      </button>`;
  }

  #table(): TemplateResult {
    const sitting = this.#sitting;
    const { known = [], puzzle, medal, isStuck } = sitting;
    const streak = medal ? this.#streak : 0;
    const shared = (): string => puzzleToShare(puzzle, medalsOf(known, puzzle), streak);
    return html`<pub-box
        lid
        .view=${boxViewOf(sitting, this.services.preferences.settings.markOutOfPlay)}
        ?live=${!medal && !isStuck}
        @tile-press=${({ detail: tile }: TileEvent) => sitting.toggle(tile)}
        @baize-press=${() => sitting.canShut && sitting.shut()}
      >
        <p slot="inside" class="lettering" aria-hidden="true">${title}</p>
      </pub-box>
      <div class="foot">
        ${rollRow(rowViewOf(sitting))}
        <p class="prompt">${sitting.prompt}</p>
        ${controls(sitting, { next: this.#next, shared })}
      </div>
      ${board(sitting, streak)}`;
  }

  #trouble(): unknown {
    const { trouble } = this.#sitting;
    if (!trouble) return nothing;
    return html`<div class="trouble stack" role="alert">
      <p>${t('puzzle-unread')} ${refusalText(trouble)}</p>
      <button data-first @click=${() => this.#sitting.load()}>${t('puzzle-retry')}</button>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { puzzle, known } = this.#sitting;
    return html`<div class="scene">
      ${this.header(puzzleTitle(puzzle, this.services.clock.today()), this.#doors())}
      ${known ? this.#table() : this.#trouble()}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'daily-puzzle-screen': DailyPuzzleScreen;
  }
}
