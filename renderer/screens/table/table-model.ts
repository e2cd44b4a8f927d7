import { duelResult } from '../../../shared/duel.ts';
import { firstPlaced, seatOf } from '../../../shared/rules/game.ts';
import { solveGameInSteps } from '../../../shared/strategy/solver.ts';
import type { Services } from '../../services/index.ts';
import { Watched } from '../../services/watched.ts';
import { sentences } from '../../words/format.ts';
import { TABLE } from '../../words/table/labels.ts';
import { comment } from './talk/commentary.ts';
import { Lessons } from './coaching/lessons.ts';
import { MargeAtTable } from './talk/marge-at-table.ts';
import { summaryOf, type Summary } from './result/summary.ts';
import { TableController, type TableEvent } from './play/table-controller.ts';

/** A game alone has nobody to beat, unless it is a duel. */
function wasWonByPerson({ shown: { game }, duel }: TableController): boolean {
  if (duel) return duelResult(duel, game) === 'won';
  return (
    game.header.seats.length > 1 &&
    firstPlaced(game).some((winner) => seatOf(game.header, winner).kind !== 'opponent')
  );
}

/** One visit to the table: its controller, and all that follows the controller's events. */
export class TableModel extends Watched {
  readonly controller: TableController;
  readonly lessons: Lessons;
  readonly marge: MargeAtTable;
  summary: Summary | undefined;
  /** While the lid is down on a box of the owner's, which of their shut boxes it is. */
  boxesShut: number | undefined;
  /** For the shut box that is on the table. One that is come back to is past ringing for. */
  hasBellRung = false;
  readonly #services: Services;
  #summing: Promise<void> | undefined;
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
    this.marge.watch(() => this.changed());
  }

  /** Gives the function that ends the visit. */
  start(): () => void {
    this.#isOpen = true;
    const stop = this.controller.start();
    const stopMarge = this.marge.start();
    const { game, isClosed } = this.controller.shown;
    if (game.status === 'finished') void this.#sumUp();
    else if (isClosed) void this.#countShutBoxes();
    return () => {
      this.#isOpen = false;
      stop();
      stopMarge();
      this.#services.sounds.stop();
    };
  }

  #follow(event: TableEvent): void {
    const { shown } = this.controller;
    comment(this.#services, this.controller, event);
    this.lessons.follow(event);
    this.marge.follow(event);
    if (!shown.isClosed) {
      this.boxesShut = undefined;
      this.hasBellRung = false;
    } else if (event === 'chalk') {
      this.hasBellRung = true;
      void this.#countShutBoxes();
    }
    // Begun while the last hand lingers, so that the result arrives whole.
    if (event === 'chalk' && shown.game.status === 'finished') this.#summing = this.#sumUp();
    if (event === 'result') void this.#tellResult();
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
    announcer.say(TABLE.nthShutBox(this.boxesShut));
    this.changed();
  }

  async #sumUp(): Promise<void> {
    const { game } = this.controller.shown;
    // A person's hand needed no table while it was played, and grading it does.
    await this.#services.clock.gradually(solveGameInSteps(game));
    this.summary = await summaryOf(this.#services, game, this.controller.duel);
    this.changed();
  }

  async #tellResult(): Promise<void> {
    await this.#summing;
    if (!this.#isOpen || !this.summary) return;
    const { announcer, sounds } = this.#services;
    const { record, lines } = this.summary;
    const news = sentences(record, ...lines);
    if (news) announcer.say(news);
    if (record || wasWonByPerson(this.controller)) sounds.play([{ kind: 'win', at: 0 }]);
  }
}
