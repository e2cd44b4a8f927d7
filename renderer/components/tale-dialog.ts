import { html } from 'lit';
import { hearingOf } from '../services/heard/tales-told.ts';
import type { Services } from '../services/index.ts';
import { paragraphsOf, taleHeading, type Tale } from '../words/marge/tales/tale.ts';

/** A tale counts as heard only once it has been asked for. */
export function tellTale({ heard, questions }: Services, gameId: string, tale: Tale): void {
  heard.add(...hearingOf(gameId, tale).filter((item) => !heard.known?.[item]));
  void questions.tell(() => ({
    heading: taleHeading(tale),
    body: html`${paragraphsOf(tale).map((text) => html`<p>${text}</p>`)}`,
  }));
}
