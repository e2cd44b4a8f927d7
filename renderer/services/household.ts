import type { Answer } from '../../shared/bridge.ts';
import { itemAt } from '../../shared/lists.ts';
import {
  ALONE,
  type Household,
  type Person,
  type PersonId,
} from '../../shared/household/people.ts';
import type { Services } from './index.ts';
import { Watched } from './watched.ts';

type Needs = Pick<Services, 'bridge' | 'games' | 'navigation'> & {
  /** Reads again all that the page holds of the store, these people included. */
  readonly catchUp: () => Promise<void>;
};

/** The people of the household. Main answers every question for the one who is playing. */
export class HouseholdStore extends Watched {
  readonly #needs: Needs;
  #household: Household = ALONE;

  constructor(needs: Needs) {
    super();
    this.#needs = needs;
  }

  get people(): readonly Person[] {
    return this.#household.people;
  }

  get joined(): Household['joined'] {
    return this.#household.joined;
  }

  get playing(): Person {
    return this.people.find(({ id }) => id === this.#household.playing) ?? itemAt(this.people, 0);
  }

  async load(): Promise<void> {
    const stored = await this.#needs.bridge.household();
    if (!stored.ok) return;
    this.#household = stored.value;
    this.changed();
  }

  /** A game on the table waits for its owner. */
  async choose(person: PersonId): Promise<Answer<'choosePerson'>> {
    const { bridge, catchUp, games, navigation } = this.#needs;
    await navigation.go({ screen: 'home' });
    await games.settled();
    const answer = await bridge.choosePerson(person);
    await catchUp();
    return answer;
  }

  /** Adds them, or changes them. */
  async save(person: Person): Promise<Answer<'savePerson'>> {
    const answer = await this.#needs.bridge.savePerson(person);
    await this.#needs.catchUp();
    return answer;
  }
}
