import { hasOwner, type GameHeader } from '../../shared/rules/record.ts';
import type { Audience } from '../words/audience.ts';
import type { Services } from './index.ts';

/** Among friends, "you" may be anybody, so nobody is called by the name of whoever is playing. */
export function audienceOf(
  { household: { people, playing } }: Pick<Services, 'household'>,
  header?: GameHeader,
): Audience {
  const isOneOfSeveral = people.length > 1;
  const isAddressed = isOneOfSeveral && (!header || hasOwner(header));
  return { isChild: playing.isChild, isOneOfSeveral, name: isAddressed ? playing.name : null };
}
