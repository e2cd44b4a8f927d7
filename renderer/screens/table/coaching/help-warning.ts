import { isFair } from '../../../../shared/mats/feats.ts';
import type { Game } from '../../../../shared/rules/game.ts';
import type { Services } from '../../../services/index.ts';
import { helpQuestion } from '../../../words/table/prompts.ts';

type Needs = Pick<Services, 'preferences' | 'questions'>;

/** Tells the player, once, what help costs, before it has cost anything. */
export class HelpWarning {
  readonly #needs: Needs;
  #isAsking = false;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** A game that could earn nothing anyway has nothing to lose. */
  isOwed(game: Game): boolean {
    return !this.#needs.preferences.settings.lessonsLearnt.includes('help-costs') && isFair(game);
  }

  /** Whether help must wait for the player's answer. A yes calls `goOn`, and a no switches help off. */
  holds(game: Game, goOn?: () => void): boolean {
    if (!this.isOwed(game)) return false;
    if (!this.#isAsking) void this.#ask(game, goOn);
    return true;
  }

  async #ask({ header }: Game, goOn?: () => void): Promise<void> {
    const { preferences, questions } = this.#needs;
    this.#isAsking = true;
    const isWanted = await questions.ask(() => helpQuestion(header));
    this.#isAsking = false;
    preferences.set({
      lessonsLearnt: [...preferences.settings.lessonsLearnt, 'help-costs'],
      ...(!isWanted && { odds: false, tutor: false }),
    });
    if (isWanted) goOn?.();
  }
}
