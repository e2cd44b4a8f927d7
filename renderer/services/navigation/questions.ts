import type { News, Option, Question } from '../../words/question.ts';
import { Watched } from '../watched.ts';

type Reply = boolean | Option;

/** Questions for the player, shown by the shell one at a time. */
export class Questions extends Watched {
  readonly #waiting: { question: Question; resolve: (reply: Reply) => void }[] = [];

  get current(): Question | undefined {
    return this.#waiting[0]?.question;
  }

  async ask(question: Question): Promise<boolean> {
    return (await this.#put(question)) === true;
  }

  /** Gives nothing if the player backs out. */
  async choose<Each extends Option>(
    news: News,
    options: readonly Each[],
  ): Promise<Each | undefined> {
    const reply = await this.#put({ ...news, options });
    return options.find((option) => option === reply);
  }

  async tell(news: News): Promise<void> {
    await this.#put(news);
  }

  answer(reply: Reply): void {
    const answered = this.#waiting.shift();
    this.changed();
    answered?.resolve(reply);
  }

  #put(question: Question): Promise<Reply> {
    return new Promise((resolve) => {
      this.#waiting.push({ question, resolve });
      this.changed();
    });
  }
}
