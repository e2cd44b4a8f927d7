import { html, type TemplateResult } from 'lit';
import { isFinal } from '../../../shared/cup/ties.ts';
import '../../components/marge/seat.ts';
import type { TableModel } from './table-model.ts';

/** Marge sits across the table, but gives up her place to a guest in the Cup. */
export function farSeat({ controller, marge, tie: talk }: TableModel): TemplateResult {
  const { tie } = controller.shown.game.header;
  const spoken = talk && { expression: talk.expression, remark: talk.remark };
  if (!tie || isFinal(tie))
    return html`<marge-seat .demeanour=${{ ...marge.demeanour, ...spoken }}></marge-seat>`;
  void import('../../components/guest/seat.ts');
  return html`<guest-seat
    opponent=${tie.against}
    expression=${spoken?.expression ?? 'calm'}
    .remark=${spoken?.remark}
  ></guest-seat>`;
}
