import type { News, Option, Question, Worded } from '../../words/question.ts';
import { Watched } from '../watched.ts';

type Reply = boolean | Option;

interface Waiting {
  readonly question: Worded<Question>;
  readonly resolve: (reply: Reply) => void;
}

const wordsOf = <Words extends News>(worded: Worded<Words>): Words =>
  typeof worded === 'function' ? worded() : worded;

/** Questions for the player, shown by the shell one at a time. */
export class Questions extends Watched {
  /** Tells one question from the next, though their words may be alike. */
  answered = 0;
  readonly #waiting: Waiting[] = [];

  get current(): Question | undefined {
    const [first] = this.#waiting;
    return first && wordsOf(first.question);
  }

  async ask(question: Worded<Question>): Promise<boolean> {
    return (await this.#put(question)) === true;
  }

  /** Gives nothing if the player backs out. */
  async choose<Each extends Option>(
    news: Worded<News>,
    options: readonly Each[],
  ): Promise<Each | undefined> {
    const reply = await this.#put(() => ({ ...wordsOf(news), options }));
    return options.find((option) => option === reply);
  }

  async tell(news: Worded<News>): Promise<void> {
    await this.#put(news);
  }

  answer(reply: Reply): void {
    const first = this.#waiting.shift();
    this.answered++;
    this.changed();
    first?.resolve(reply);
  }

  #put(question: Worded<Question>): Promise<Reply> {
    return new Promise((resolve) => {
      this.#waiting.push({ question, resolve });
      this.changed();
    });
  }
}
