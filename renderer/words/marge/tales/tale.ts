import { Figure } from '../../../../shared/language/customs.ts';
import { t, type MessageId } from '../../../../shared/language/translate.ts';
import type { Suits } from '../../audience.ts';
import type { Expression } from '../expression.ts';

type IdAfter<Prefix extends string, Id = MessageId> = Id extends `${Prefix}${infer Rest}`
  ? Rest
  : never;

/** It must make sense alone, and be true whoever has just won and whatever today's date is. */
export interface Tale {
  /** It is stored once the tale is heard, so it never changes. At most 23 characters. */
  readonly id: IdAfter<'tale-text-'>;
  readonly year: number;
  /** Her face as she tells it. */
  readonly expression: Expression;
  /** Without it, the tale waits for a child to grow up. So must any that gives such a tale away. */
  readonly suits?: Suits;
}

export interface Chapter {
  readonly id: IdAfter<'tale-chapter-'>;
  readonly tales: readonly Tale[];
}

export function titleOf({ id }: Tale): string {
  return t(`tale-title-${id}`);
}

export function paragraphsOf({ id }: Tale): string[] {
  return t(`tale-text-${id}`).split(/\n{2,}/);
}

const billingOf = (tale: Tale): { title: string; year: Figure } => ({
  title: titleOf(tale),
  year: new Figure(tale.year, 'bare'),
});

export function taleHeading(tale: Tale): string {
  return t('tales-heading', billingOf(tale));
}

export function taleAloud(tale: Tale): string {
  return t('tales-aloud', { ...billingOf(tale), text: paragraphsOf(tale).join(' ') });
}
