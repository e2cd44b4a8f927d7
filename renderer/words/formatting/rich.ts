import type { TemplateResult } from 'lit';
import { t, type ArgumentsOf, type MessageId } from '../../../shared/language/translate.ts';

type Rich<Values> = {
  [Name in keyof Values]: Values[Name] | (string extends Values[Name] ? TemplateResult : never);
};

/** A noncharacter, which no catalogue has. */
const SEAM = '\uFFFF';

/** A message with markup among its arguments, in the places where the language puts them. */
export function rich<Id extends MessageId>(
  id: Id,
  values: Rich<ArgumentsOf<Id>>,
): (string | TemplateResult)[] {
  const parts = new Map<string, TemplateResult>();
  const plain = Object.entries(values as object).map(([name, value]: [string, unknown]) => {
    if (typeof value !== 'object' || value === null || !('strings' in value)) return [name, value];
    parts.set(name, value as TemplateResult);
    return [name, SEAM + name + SEAM];
  });
  const say = t as (id: MessageId, values: object) => string;
  return say(id, Object.fromEntries(plain) as object)
    .split(SEAM)
    .map((piece, index) => (index % 2 === 1 ? (parts.get(piece) ?? piece) : piece));
}
