import type { Refusal } from '../../../shared/bridge.ts';
import type { Wording } from '../../../shared/language/translate.ts';
import type { Choice } from '../../../shared/rules/record.ts';
import type { Idea } from '../../../shared/strategy/course.ts';
import { optionFor, rankOptions, type Position } from '../../../shared/strategy/options.ts';
import { Watched } from '../../services/watched.ts';

export interface Exercise {
  readonly position: Position;
  /** Where it comes in the sitting, and where it comes from. */
  readonly place: Wording;
  readonly idea?: Idea;
  readonly note?: Wording | undefined;
  /** Keeps an answer, and gives the reason if it could not. */
  readonly keep: (isRight: boolean) => Promise<Refusal | undefined>;
}

export interface Attempt {
  readonly position: Position;
  readonly choice: Choice;
  readonly isRight: boolean;
}

export interface Ending {
  readonly heading: string;
  readonly text: string;
  readonly points: readonly string[];
}

/** What a sitting is made of: Practice's five, or the course. */
export interface Deck {
  readonly exercises: readonly Exercise[];
  /** Whether a wrong answer brings the same exercise again. */
  readonly insists: boolean;
  readonly ending: (answers: readonly Attempt[]) => Ending;
}

/** One pass through a deck. */
export class Sitting extends Watched {
  answer: Attempt | undefined;
  trouble: Refusal | undefined;
  readonly #deck: Deck;
  readonly #answers: Attempt[] = [];
  #index = 0;

  constructor(deck: Deck) {
    super();
    this.#deck = deck;
  }

  /** Undefined once the sitting has ended. */
  get exercise(): Exercise | undefined {
    return this.#deck.exercises[this.#index];
  }

  get ending(): Ending | undefined {
    return this.exercise ? undefined : this.#deck.ending(this.#answers);
  }

  /** Where `goOn` leads. */
  get ahead(): 'again' | 'next' | 'ending' {
    if (this.#deck.insists && !this.answer?.isRight) return 'again';
    return this.#index + 1 < this.#deck.exercises.length ? 'next' : 'ending';
  }

  async give(choice: Choice): Promise<void> {
    const { exercise } = this;
    if (!exercise || this.answer) return;
    const { position } = exercise;
    const isRight = optionFor(rankOptions(position), choice).cost === 0;
    this.answer = { position, choice, isRight };
    this.#answers.push(this.answer);
    this.changed();
    this.trouble = await exercise.keep(isRight);
    this.changed();
  }

  goOn(): void {
    if (!this.answer) return;
    if (this.ahead !== 'again') this.#index++;
    this.answer = undefined;
    this.changed();
  }
}
