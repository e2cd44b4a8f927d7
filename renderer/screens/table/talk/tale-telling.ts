import type { Services } from '../../../services/index.ts';
import { TALE_NOTICED_MS } from '../../../services/play/pace.ts';
import { hearingOf, isHeard, taleAfter } from '../../../services/heard/tales-told.ts';
import { Watched } from '../../../services/watched.ts';
import { TELLING } from '../../../words/marge/tale-labels.ts';
import type { Tale } from '../../../words/marge/tales/tale.ts';

/** The tale that follows one finished match. It counts as heard only once it has been in view. */
export class TaleTelling extends Watched {
  /** Undefined until it is known, and once the story is over. */
  tale: Tale | undefined;
  readonly #services: Services;
  readonly #gameId: string;
  #stopWaiting: (() => void) | undefined;

  constructor(services: Services, gameId: string) {
    super();
    this.#services = services;
    this.#gameId = gameId;
  }

  /** When she is silent, the tale waits to be asked for. */
  get isVolunteered(): boolean {
    return this.#services.preferences.settings.talk !== 'silent';
  }

  async choose(): Promise<void> {
    const [{ TALES }, known] = await Promise.all([
      import('../../../words/marge/tales/index.ts'),
      this.#services.heard.ready(),
    ]);
    this.tale = known && taleAfter(this.#gameId, TALES, known);
    this.changed();
  }

  setInView(isInView: boolean): void {
    const { announcer, clock } = this.#services;
    const { tale } = this;
    if (isInView && tale && this.#isNew(tale)) {
      // By then the verdict has been spoken, too.
      this.#stopWaiting ??= clock.after(TALE_NOTICED_MS, () => {
        announcer.say(TELLING.aloud(tale));
        this.markHeard();
      });
    } else {
      this.#stopWaiting?.();
      this.#stopWaiting = undefined;
    }
  }

  markHeard(): void {
    const { tale } = this;
    if (tale && this.#isNew(tale)) this.#services.heard.add(...hearingOf(this.#gameId, tale));
  }

  #isNew(tale: Tale): boolean {
    return !isHeard(this.#services.heard.known ?? {}, tale);
  }
}
