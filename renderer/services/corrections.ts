import type { Amendment, StruckGame } from '../../shared/amendments.ts';
import type { Person } from '../../shared/people.ts';
import { currentName, isSameName, type FriendNames, type Rename } from '../../shared/renames.ts';
import { nameKey } from '../../shared/rules/names.ts';
import { CORRECTED, joinQuestion, uncorrected } from '../words/statistics/corrections.ts';
import type { Services } from './index.ts';

type Needs = Pick<Services, 'announcer' | 'bridge' | 'longWork' | 'navigation' | 'questions'>;

/** What giving a friend a name takes, and whom it makes them one with. */
function planRename(
  { from, to }: Rename,
  { typed, renames }: FriendNames,
): { amendments: Amendment[]; joins?: string } {
  const others = renames.filter((each) => !isSameName(each.from, from));
  const byKey = new Map(others.map((each) => [nameKey(each.from), each.to]));
  const goal = currentName(to, byKey);
  if (!isSameName(goal, from)) {
    const joins = typed
      .map((name) => currentName(name, byKey))
      .find((name) => isSameName(name, goal));
    return { amendments: [{ kind: 'rename', from, to: joins ?? goal }], ...(joins && { joins }) };
  }
  const rename: Amendment = { kind: 'rename', from, to };
  if (isSameName(to, from)) return { amendments: [rename] };
  // It is a name that they had before, which must first stop leading to this one.
  const users = [
    ...typed,
    ...others.filter((each) => !isSameName(each.from, to)).map((each) => each.to),
  ];
  const isInUse = users.some((name) => isSameName(name, from));
  return { amendments: [{ kind: 'rename', from: to, to: null }, ...(isInUse ? [rename] : [])] };
}

/** The owner's corrections of the history. Each resolves once the whole page has caught up with it. */
export class Corrections {
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  async strikeOut(gameId: string): Promise<void> {
    await this.#amend([{ kind: 'strike', gameId, isStruck: true }], CORRECTED.struck);
  }

  /** Another way of a game becomes the one that counts, even if the game itself was struck out. */
  async putBack({ record, way }: StruckGame): Promise<void> {
    const gameId = record.header.id;
    const choice: Amendment[] = way === null ? [] : [{ kind: 'choose-way', gameId, way }];
    await this.#amend([...choice, { kind: 'strike', gameId, isStruck: false }], CORRECTED.putBack);
  }

  /** It leaves the player's own history, and can be given back from the other's. */
  async give(gameId: string, person: Person): Promise<void> {
    await this.#amend([{ kind: 'give', gameId, person: person.id }], CORRECTED.given(person));
  }

  /** To a name that is already there, it asks first. @returns whether it was done */
  async rename(rename: Rename, names: FriendNames): Promise<boolean> {
    const { amendments, joins } = planRename(rename, names);
    if (joins && !(await this.#needs.questions.ask(joinQuestion(rename.from, joins)))) return false;
    return this.#amend(amendments, CORRECTED.renamed({ ...rename, to: joins ?? rename.to }));
  }

  async undoRename({ from }: Rename): Promise<void> {
    await this.#amend([{ kind: 'rename', from, to: null }], CORRECTED.undone(from));
  }

  async #amend(amendments: readonly Amendment[], news: string): Promise<boolean> {
    const { announcer, bridge, longWork, navigation, questions } = this.#needs;
    let refusal;
    for (const amendment of amendments) {
      const answer = await bridge.amend(amendment);
      refusal = answer.ok ? undefined : answer.refusal;
      if (refusal) break;
      if (amendment.kind !== 'rename') navigation.forget(amendment.gameId);
    }
    await longWork.catchUp();
    if (refusal) await questions.tell(uncorrected(refusal));
    else announcer.say(news);
    return !refusal;
  }
}
