// The wording of a dialog.
import type { TemplateResult } from 'lit';
import type { Person } from '../../shared/household/people.ts';

export interface News {
  readonly heading: string;
  readonly body: TemplateResult | string;
}

/** One of several answers: a person, or some other thing by its label. */
export type QuestionOption = Person | { readonly label: string };

export interface Question extends News {
  /** For a question that yes and no do not answer. */
  readonly options?: readonly QuestionOption[];
  /** Left out for news that needs no decision. */
  readonly answers?: { readonly yes: string; readonly no: string };
  readonly isDrastic?: boolean;
}
