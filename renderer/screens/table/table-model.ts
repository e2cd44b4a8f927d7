import type { Tie } from '../../../shared/cup/ties.ts';
import type { Services } from '../../services/index.ts';
import { Watched } from '../../services/watched.ts';
import { shutBoxNews } from '../../words/table/results.ts';
import { comment } from './talk/commentary.ts';
import { Lessons } from './coaching/lessons.ts';
import { MargeAtTable } from './talk/marge-at-table.ts';
import { ResultModel } from './result/result-model.ts';
import { TableController, type TableEvent } from './play/table-controller.ts';
import type { TieAtTable } from './tie/tie-at-table.ts';

/** One visit to the table: its controller, and all that follows the controller's events. */
export class TableModel extends Watched {
  readonly controller: TableController;
  readonly lessons: Lessons;
  readonly marge: MargeAtTable;
  readonly result: ResultModel;
  /** In a tie of the Cup, once its words have loaded. */
  tie: TieAtTable | undefined;
  /** While the lid is down on a box of the owner's, which of their shut boxes it is. */
  boxesShut: number | undefined;
  /** For the shut box that is on the table. One that is come back to is past ringing for. */
  hasBellRung = false;
  readonly #services: Services;
  #isOpen = false;

  constructor(services: Services, gameId: string) {
    super();
    this.#services = services;
    this.controller = new TableController(
      services,
      gameId,
      (event) => this.#follow(event),
      () => this.marge.remark !== undefined,
    );
    this.lessons = new Lessons(services, this.controller);
    this.marge = new MargeAtTable(services, this.controller);
    this.result = new ResultModel(services, this.controller, this.marge);
    this.marge.watch(() => this.changed());
    this.result.watch(() => this.changed());
  }

  /** Gives the function that ends the visit. */
  start(): () => void {
    this.#isOpen = true;
    const stop = this.controller.start();
    const stopMarge = this.marge.start();
    const stopResult = this.result.start();
    const { game, isClosed } = this.controller.shown;
    if (game.status === 'open' && isClosed) void this.#countShutBoxes();
    if (game.header.tie) void this.#seatOpponent(game.header.tie);
    return () => {
      this.#isOpen = false;
      stop();
      stopMarge();
      stopResult();
      this.#services.sounds.stop();
    };
  }

  #follow(event: TableEvent): void {
    const { shown } = this.controller;
    comment(this.#services, this.controller, event);
    this.lessons.follow(event);
    this.marge.follow(event);
    this.tie?.follow(event);
    if (!shown.isClosed) {
      this.boxesShut = undefined;
      this.hasBellRung = false;
    } else if (event === 'chalk') {
      this.hasBellRung = true;
      void this.#countShutBoxes();
    }
    this.result.follow(event);
    this.changed();
  }

  async #seatOpponent(tie: Tie): Promise<void> {
    const [{ TieAtTable }] = await Promise.all([
      import('./tie/tie-at-table.ts'),
      this.#services.heard.ready(),
    ]);
    if (!this.#isOpen) return;
    this.tie = new TieAtTable(this.#services, this.controller, tie);
    this.tie.arrive();
    this.changed();
  }

  async #countShutBoxes(): Promise<void> {
    const { announcer, bridge, games, storage } = this.#services;
    const { seat, shown } = this.controller;
    if (seat.kind !== 'owner') return;
    await games.settled();
    const tallies = await bridge.tallies(shown.game.header.id);
    // With the move unsaved, the count would be one short.
    if (!tallies.ok || storage.status.trouble || !this.#isOpen || !this.controller.shown.isClosed)
      return;
    this.boxesShut = tallies.value.boxesShut;
    announcer.say(shutBoxNews(this.boxesShut));
    this.changed();
  }
}
