import type { News, QuestionOption, Question } from '../../words/question.ts';
import { Watched } from '../watched.ts';

type Reply = boolean | QuestionOption;

interface Waiting {
  readonly question: () => Question;
  readonly resolve: (reply: Reply) => void;
}

/**
 * Questions for the player, shown by the shell one at a time. Each is worded as it is drawn, and so
 * follows the language.
 */
export class Questions extends Watched {
  /** Tells one question from the next, though their words may be alike. */
  answered = 0;
  readonly #waiting: Waiting[] = [];

  get current(): Question | undefined {
    return this.#waiting[0]?.question();
  }

  async ask(question: () => Question): Promise<boolean> {
    return (await this.#put(question)) === true;
  }

  /** Gives nothing if the player backs out. */
  async choose<Each extends QuestionOption>(
    news: () => News,
    options: readonly Each[],
  ): Promise<Each | undefined> {
    const reply = await this.#put(() => ({ ...news(), options }));
    return options.find((option) => option === reply);
  }

  async tell(news: () => News): Promise<void> {
    await this.#put(news);
  }

  answer(reply: Reply): void {
    const first = this.#waiting.shift();
    this.answered++;
    this.changed();
    first?.resolve(reply);
  }

  #put(question: () => Question): Promise<Reply> {
    return new Promise((resolve) => {
      this.#waiting.push({ question, resolve });
      this.changed();
    });
  }
}
