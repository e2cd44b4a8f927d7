import type { Game } from '../../../../shared/rules/game.ts';
import { hasUsed } from '../../../../shared/rules/hand.ts';
import type { Help } from '../../../../shared/rules/record.ts';
import type { Services } from '../../../services/index.ts';
import { handOf } from '../play/shown.ts';
import type { Timeline } from '../play/timeline.ts';
import type { OwnSums } from '../sums/own-sums.ts';
import { helpInForce } from '../tie/terms.ts';
import { HelpWarning } from './help-warning.ts';

interface Table {
  /** As the engine has it, which may be ahead of what is shown. */
  game(): Game;
  isDeciding(): boolean;
  readonly timeline: Timeline;
  readonly sums: OwnSums;
}

/** Puts on a game's record the help that its player has seen, once they know what it costs. */
export class HelpTaken {
  readonly #services: Services;
  readonly #table: Table;
  readonly #warning: HelpWarning;

  constructor(services: Services, table: Table) {
    this.#services = services;
    this.#table = table;
    this.#warning = new HelpWarning(services);
  }

  get showsOdds(): boolean {
    const { timeline, sums } = this.#table;
    return this.#inForce.odds && !sums.hidesOdds && !this.#warning.isOwed(timeline.shown.game);
  }

  get hasTutor(): boolean {
    return this.#inForce.tutor && !this.#table.sums.applies;
  }

  /** Whether the hint may be shown now. If the warning comes first, a yes calls `askAgain`. */
  takeHint(askAgain: () => void): boolean {
    if (this.#warning.holds(this.#table.game(), askAgain)) return false;
    this.take({ kind: 'hint' });
    return true;
  }

  take(help: Help): void {
    const { timeline } = this.#table;
    const { status, header } = this.#table.game();
    if (status !== 'open' || hasUsed(handOf(timeline.shown), help.kind)) return;
    timeline.amend({ game: this.#services.games.play(header.id, help) });
  }

  /** Odds on show are help, whether they were just asked for or have been up all game. */
  noteOdds(): void {
    const { timeline, sums } = this.#table;
    const { odds, tutor } = this.#inForce;
    if (sums.hidesOdds || !this.#table.isDeciding()) return;
    const game = this.#table.game();
    if (timeline.shown.game !== game) return;
    // A warning that waited for the tutor's first query would give the mistake away.
    if ((odds || tutor) && this.#warning.holds(game)) return;
    if (odds) this.take({ kind: 'odds' });
  }

  get #inForce(): ReturnType<typeof helpInForce> {
    return helpInForce(this.#table.timeline.shown, this.#services.preferences.settings);
  }
}
