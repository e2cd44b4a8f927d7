import { goalOf } from '../../../../shared/rules/game.ts';
import { isOver } from '../../../../shared/rules/hand.ts';
import { NO_TILES } from '../../../../shared/rules/tiles.ts';
import type { Lesson } from '../../../../shared/settings.ts';
import type { Services } from '../../../services/index.ts';
import { lessonText } from '../../../words/table/prompts.ts';
import type { TableController, TableEvent } from '../play/table-controller.ts';

const MOVING_ON: readonly TableEvent[] = ['arrive', 'land', 'fall', 'stuck', 'handover'];

function fittingLessons(table: TableController): Lesson[] {
  const { shown, hand, stage, seat } = table;
  if (seat.kind === 'opponent' || stage === 'result') return [];
  if (isOver(hand)) return hand.open === NO_TILES ? [] : ['stuck'];
  if (stage === 'to-score') return ['stuck'];
  if (stage === 'to-shut') return ['select'];
  // The little box offers one die from the start, but the game itself is explained first.
  if (hand.turns.length > 0) return table.diceAllowed.length > 1 ? ['one-die', 'roll'] : ['roll'];
  return goalOf(shown.game, hand).kind === 'score' ? ['roll'] : ['roll', 'match'];
}

/** A first game explains itself, a line at a time. */
export class Lessons {
  readonly #services: Services;
  readonly #table: TableController;
  /** What fitted the table before it last changed. */
  #fitted: readonly Lesson[] = [];

  constructor(services: Services, table: TableController) {
    this.#services = services;
    this.#table = table;
  }

  /** Read afresh each time, since the tips can be asked for again at any moment. */
  get current(): Lesson | undefined {
    const { lessonsLearnt } = this.#services.preferences.settings;
    return this.#fitted.find((lesson) => !lessonsLearnt.includes(lesson));
  }

  get text(): string | undefined {
    return this.current && lessonText(this.current, this.#table.shown.game.header);
  }

  /** A lesson is learnt once the player has moved on from it. */
  follow(event: TableEvent): void {
    // A hint takes the tip's place, so the tip comes again another time.
    if (event === 'hint') this.#fitted = [];
    if (event === 'take-back') this.#fitted = fittingLessons(this.#table);
    if (!MOVING_ON.includes(event)) return;
    const { announcer, preferences } = this.#services;
    if (this.current)
      preferences.set({ lessonsLearnt: [...preferences.settings.lessonsLearnt, this.current] });
    this.#fitted = fittingLessons(this.#table);
    if (this.text) announcer.say(this.text);
  }
}
