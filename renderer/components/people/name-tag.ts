import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { playingNow } from '../../words/household/playing.ts';
import { nameOf } from '../../words/household/people.ts';
import { ElementWithServices } from '../element/element-with-services.ts';
import { redrawOn } from '../element/lifetime.ts';
import { disc, discStyles } from './disc.ts';

/** Says whose games are on show. Someone who plays alone needs no telling. */
@customElement('name-tag')
export class NameTag extends ElementWithServices {
  static override styles = css`
    ${discStyles}
    :host {
      flex: none;
    }
    div {
      display: flex;
      gap: 0.45em;
      align-items: center;
      margin-inline: 0.5em;
      color: var(--ink-soft);
      font-size: 0.9em;
      font-weight: 560;
    }
    .name {
      max-width: min(12em, 11cqw);
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    @container page (width < 660px) {
      div {
        margin-inline: 0.1em;
      }
      .name {
        display: none;
      }
    }
    @container page (width < 900px) and style(--paint: plain) {
      .name {
        display: none;
      }
    }
  `;

  constructor() {
    super();
    redrawOn(this, () => [this.services.household]);
  }

  protected override render(): unknown {
    const { people, playing } = this.services.household;
    if (people.length < 2) return nothing;
    return html`<div role="img" aria-label=${playingNow(playing)} title=${playingNow(playing)}>
      ${disc(playing)}<span class="name" dir="auto">${nameOf(playing)}</span>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'name-tag': NameTag;
  }
}
