import type { Amendment, StruckGame } from '../../shared/amendments.ts';
import type { Refusal } from '../../shared/bridge.ts';
import { t } from '../../shared/language/translate.ts';
import type { Person } from '../../shared/household/people.ts';
import { planRename, type FriendNames, type Rename } from '../../shared/household/renames.ts';
import { nameInSentence } from '../words/household/playing.ts';
import { friendName } from '../words/names.ts';
import { joinQuestion, renameText, uncorrected } from '../words/statistics/corrections.ts';
import type { Services } from './index.ts';

type Needs = Pick<Services, 'announcer' | 'bridge' | 'longWork' | 'navigation' | 'questions'>;

/** The owner's corrections of the history. Each resolves once the whole page has caught up with it. */
export class Corrections {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async strikeOut(gameId: string): Promise<void> {
    await this.#amend([{ kind: 'strike', gameId, isStruck: true }], t('struck-done'));
  }

  /** Another way of a game becomes the one that counts, even if the game itself was struck out. */
  async putBack({ record, way }: StruckGame): Promise<void> {
    const gameId = record.header.id;
    const choice: Amendment[] = way === null ? [] : [{ kind: 'choose-way', gameId, way }];
    await this.#amend([...choice, { kind: 'strike', gameId, isStruck: false }], t('struck-undone'));
  }

  /** It leaves the player's own history, and can be given back from the other's. */
  async give(gameId: string, person: Person): Promise<void> {
    const news = t('corrections-given', { name: nameInSentence(person) });
    await this.#amend([{ kind: 'give', gameId, person: person.id }], news);
  }

  /** To a name that is already there, it asks first. @returns whether it was done */
  async rename(rename: Rename, names: FriendNames): Promise<boolean> {
    const { amendments, joins } = planRename(rename, names);
    if (joins && !(await this.#needs.questions.ask(() => joinQuestion(rename.from, joins))))
      return false;
    return this.#amend(amendments, renameText({ ...rename, to: joins ?? rename.to }));
  }

  async undoRename({ from }: Rename): Promise<void> {
    await this.#amend(
      [{ kind: 'rename', from, to: null }],
      t('renaming-undone', { name: friendName(from) }),
    );
  }

  async #amend(amendments: readonly Amendment[], news: string): Promise<boolean> {
    const { announcer, bridge, longWork, navigation, questions } = this.#needs;
    let refusal: Refusal | undefined;
    for (const amendment of amendments) {
      const answer = await bridge.amend(amendment);
      refusal = answer.ok ? undefined : answer.refusal;
      if (refusal) break;
      if (amendment.kind !== 'rename') navigation.forget(amendment.gameId);
    }
    await longWork.catchUp();
    if (refusal) await questions.tell(() => uncorrected(refusal));
    else announcer.say(news);
    return !refusal;
  }
}
