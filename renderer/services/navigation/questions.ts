import type { News, Question } from '../../words/question.ts';
import { Watched } from '../watched.ts';

/** Questions for the player, shown by the shell one at a time. */
export class Questions extends Watched {
  readonly #waiting: { question: Question; resolve: (answer: boolean) => void }[] = [];

  get current(): Question | undefined {
    return this.#waiting[0]?.question;
  }

  ask(question: Question): Promise<boolean> {
    return new Promise((resolve) => {
      this.#waiting.push({ question, resolve });
      this.changed();
    });
  }

  async tell(news: News): Promise<void> {
    await this.ask(news);
  }

  answer(answer: boolean): void {
    const answered = this.#waiting.shift();
    this.changed();
    answered?.resolve(answer);
  }
}
