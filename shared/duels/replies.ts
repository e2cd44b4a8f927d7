// Which game a reply settles.
import type { Household, PersonId } from '../household/people.ts';
import { isSameName } from '../household/renames.ts';
import { tagOf, type Reply } from '../rules/reply.ts';

/** A finished Solo game of someone in the household. */
export interface SoloGame {
  readonly id: string;
  readonly person: PersonId;
  readonly total: number;
  readonly isStruck: boolean;
}

/**
 * The game of the person that it names comes first, and then one of whoever is playing, who may have
 * signed with any name. Nobody else is given a reply that names another.
 * @param games those on its dice and rules, earliest first
 */
export function gameAnswered(
  { tag, to }: Reply,
  games: readonly SoloGame[],
  { people, playing }: Pick<Household, 'people' | 'playing'>,
): SoloGame | 'own-reply' | 'no-game' {
  const writer = games.find(({ id }) => tagOf(id) === tag)?.person;
  if (writer === playing) return 'own-reply';
  const named = people.find(({ name }) => name && to.name && isSameName(name, to.name));
  const fitting = games
    .filter(({ person, total }) => person !== writer && total === to.total)
    .sort((one, other) => Number(one.isStruck) - Number(other.isStruck));
  return (
    fitting.find(({ person }) => person === named?.id) ??
    fitting.find(({ person }) => person === playing) ??
    (to.name ? undefined : fitting[0]) ??
    'no-game'
  );
}
