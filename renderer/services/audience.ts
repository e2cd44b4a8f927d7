import { hasOwner, type GameHeader } from '../../shared/rules/record.ts';
import type { Audience } from '../words/audience.ts';
import type { Services } from './index.ts';

/** Among friends, "you" may be anybody, so it has no name; and one child in a seat is enough. */
export function audienceOf(
  { household: { people, playing } }: Pick<Services, 'household'>,
  header?: GameHeader,
): Audience {
  const isOneOfSeveral = people.length > 1;
  const isAddressed = isOneOfSeveral && (!header || hasOwner(header));
  const seated = header?.seats.map((seat) => 'person' in seat && seat.person) ?? [];
  const isChild =
    playing.isChild || people.some((each) => each.isChild && seated.includes(each.id));
  return { isChild, isOneOfSeveral, name: isAddressed ? playing.name : null };
}
