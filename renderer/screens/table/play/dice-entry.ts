import { FACES, type Dice, type DiceCount, type Face } from '../../../../shared/rules/dice.ts';
import type { Game } from '../../../../shared/rules/game.ts';
import type { Services } from '../../../services/index.ts';
import type { Objection } from '../../../words/table/prompts.ts';
import { lastRollQuestion } from '../../../words/table/real-dice.ts';
import { barToTakingBack, endingBy } from './real-dice.ts';

interface Table {
  /** As the engine has it. */
  game(): Game;
  diceAllowed(): readonly DiceCount[];
  /** If so, even the last roll can be taken back until its score is given. */
  isOwnSums(): boolean;
  roll(dice: Dice): void;
  takeBackRoll(): void;
  object(reason: Objection): void;
  /** A face has been entered, or rubbed out. */
  onFaces(): void;
}

/** Real dice: their faces are entered and confirmed, and may be taken back. */
export class DiceEntry {
  /** Entered, and not yet confirmed. */
  faces: readonly Face[] = [];
  readonly #services: Services;
  readonly #table: Table;
  /** Whether the player is being asked about dice that would end the game. */
  #isAsking = false;

  constructor(services: Services, table: Table) {
    this.#services = services;
    this.#table = table;
  }

  /** The roll, once it has as many dice as are allowed. */
  get dice(): Dice | undefined {
    const isWhole = this.#table.diceAllowed().some((count) => count === this.faces.length);
    return isWhole ? (this.faces as Dice) : undefined;
  }

  get canTakeBack(): boolean {
    return this.faces.length > 0 || !barToTakingBack(this.#table.game());
  }

  add(number: number): void {
    const face = FACES.find((each) => each === number);
    if (!face) return this.#table.object('no-such-face');
    if (this.faces.length === Math.max(...this.#table.diceAllowed()))
      return this.#table.object('wrong-face-count');
    this.faces = [...this.faces, face];
    // A double is typed as fast as a bounce, and a face is no move until it is confirmed.
    this.#services.presses.forget();
    this.#table.onFaces();
  }

  undo(): void {
    this.#keepFirst(this.faces.length - 1);
  }

  clear(): void {
    this.#keepFirst(0);
  }

  async confirm(): Promise<void> {
    const { preferences, questions } = this.#services;
    const { dice } = this;
    if (!dice) return this.#table.object('wrong-face-count');
    const ending = endingBy(this.#table.game(), dice, preferences.settings);
    if (!ending || this.#table.isOwnSums()) return this.#roll(dice);
    if (this.#isAsking) return;
    this.#isAsking = true;
    const isRight = await questions.ask(() => lastRollQuestion(dice, ending));
    if (!this.#isAsking) return;
    this.#isAsking = false;
    if (isRight) this.#roll(dice);
    else this.clear();
  }

  /** Faces that are not yet confirmed go first, and then a roll at each press. */
  takeBack(): void {
    if (this.faces.length > 0) return this.clear();
    const bar = barToTakingBack(this.#table.game());
    if (bar) this.#table.object(bar);
    else this.#table.takeBackRoll();
  }

  /** An answer that comes after this is let go. */
  stop(): void {
    this.#isAsking = false;
  }

  #roll(dice: Dice): void {
    this.faces = [];
    this.#table.roll(dice);
  }

  #keepFirst(count: number): void {
    if (this.faces.length === 0) return;
    this.faces = this.faces.slice(0, count);
    this.#table.onFaces();
  }
}
