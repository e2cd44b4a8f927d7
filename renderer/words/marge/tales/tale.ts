import type { Suits } from '../../audience.ts';
import type { Expression } from '../expression.ts';

/** It must make sense alone, and be true whoever has just won and whatever today's date is. */
export interface Tale {
  /** It is stored once the tale is heard, so it never changes. At most 23 characters. */
  readonly id: string;
  readonly title: string;
  readonly year: number;
  /** Her face as she tells it. */
  readonly expression: Expression;
  /** Without it, the tale waits for a child to grow up. So must any that gives such a tale away. */
  readonly suits?: Suits;
  readonly paragraphs: readonly string[];
}

export interface Chapter {
  readonly title: string;
  readonly tales: readonly Tale[];
}
