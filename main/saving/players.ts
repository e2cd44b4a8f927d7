import type { Database } from 'better-sqlite3';
import { FIRST_PERSON, type Household, type PersonId } from '../../shared/household/people.ts';
import type { Result } from '../../shared/result.ts';
import type { WorkRefusal } from '../../shared/storage.ts';
import { readHousehold } from '../store/records/people-changes.ts';
import type { Profile } from './profile.ts';

/** Knows who is playing, so that the page need never say, and asks the store on their behalf. */
export class Players {
  /** As last found. With the database out of reach, it stays as it was. */
  playing: PersonId = FIRST_PERSON;
  readonly #profile: Profile;
  /** A choice applies at once, whether or not it can be stored. */
  #chosen: PersonId | undefined;

  constructor(profile: Profile) {
    this.#profile = profile;
  }

  choose(person: PersonId): void {
    this.playing = this.#chosen = person;
  }

  household(): Promise<Result<Household, WorkRefusal>> {
    return this.#profile.query((database) => this.#read(database));
  }

  query<Value>(
    read: (database: Database, person: PersonId) => Value,
  ): Promise<Result<Value, WorkRefusal>> {
    return this.#profile.query((database) => read(database, this.#read(database).playing));
  }

  /** They may since have been removed, or joined to another. */
  #read(database: Database): Household {
    const household = readHousehold(database, this.#chosen);
    this.playing = household.playing;
    return household;
  }
}
