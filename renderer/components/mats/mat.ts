import type { TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { MatId } from '../../../shared/mats/mats.ts';
import { ElementWithServices } from '../element/element-with-services.ts';
import { printedMat } from './board.ts';
import { matStyles } from './mat.styles.ts';

/** A beer mat, or the place for one. It is only a picture: whatever holds it names it. */
@customElement('beer-mat')
export class BeerMat extends ElementWithServices {
  static override styles = matStyles;

  @property() mat: MatId = 'first-game';
  @property({ type: Boolean }) earned = false;

  protected override willUpdate(): void {
    this.toggleAttribute('for-child', this.services.household.playing.isChild);
  }

  protected override render(): TemplateResult {
    return printedMat(this.mat, this.earned);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'beer-mat': BeerMat;
  }
}
