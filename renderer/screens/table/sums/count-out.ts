// The pips counted out: a line for each die or tile, whose pips carry on the count.
import { html, nothing, type TemplateResult } from 'lit';
import { itemAt, range, sumOf } from '../../../../shared/lists.ts';
import { total, type Face } from '../../../../shared/rules/dice.ts';
import { scoreFor } from '../../../../shared/rules/rules.ts';
import { listTiles, sum, type Tiles } from '../../../../shared/rules/tiles.ts';
import { modal } from '../../../components/dialog.ts';
import { flatFace } from '../../../components/dice/face.ts';
import { tileRow } from '../../../components/tile-row.ts';
import { COUNTING, SUMS } from '../../../words/table/sums.ts';
import type { TableController } from '../play/table-controller.ts';

function counted(kind: 'die' | 'tile', amounts: readonly number[], ending: string): TemplateResult {
  const last = sumOf(amounts, (amount) => amount);
  const line = (amount: number, place: number): TemplateResult => {
    const from = sumOf(amounts.slice(0, place), (each) => each) + 1;
    const pip = (count: number): TemplateResult =>
      html`<i class=${count === last ? 'last' : ''} .style=${`--count: ${count}`}>${count}</i>`;
    return html`<li>
      <span class="unseen">${COUNTING[kind](amount, from)}</span>
      <b class=${kind} aria-hidden="true">${kind === 'die' ? flatFace(amount as Face) : amount}</b>
      <span class="pips" aria-hidden="true">${range(from, from + amount - 1).map(pip)}</span>
    </li>`;
  };
  return html`<div class="count" .style=${`--pips: ${last}`}>
    <ol>
      ${amounts.map(line)}
    </ol>
    <p>${ending}</p>
  </div>`;
}

function countedTiles(tiles: Tiles, ending: string): TemplateResult {
  // Counting on from the largest is how it is taught.
  return counted('tile', listTiles(tiles).reverse(), ending);
}

function rollCounted({ hand, sums }: TableController): TemplateResult {
  const { dice } = itemAt(hand.turns, -1);
  const roll = total(dice);
  const wrong = sums.question?.wrong.at(-1);
  const tiles = wrong?.kind === 'wrong-shut' ? wrong.tiles : undefined;
  return html`<div class="counts">
      ${counted('die', dice, COUNTING.diceMake(dice, roll))}
      ${tiles ? countedTiles(tiles, COUNTING.tilesMake(tiles, sum(tiles))) : nothing}
    </div>
    <p class="next-step">${sums.isStuck ? COUNTING.noWay(roll) : COUNTING.thereIsAWay(roll)}</p>`;
}

export function countOutDialog(table: TableController): TemplateResult {
  const { sums, position } = table;
  const { rules, open } = position;
  const dialog = (heading: string, body: unknown, label: string): TemplateResult =>
    modal({
      heading,
      body,
      dismiss: () => sums.goOn(),
      actions: html`<button class="primary" data-next autofocus @click=${() => sums.goOn()}>
        ${label}
      </button>`,
    });
  if (sums.question?.about === 'roll')
    return dialog(
      COUNTING.heading,
      rollCounted(table),
      sums.isStuck ? SUMS.myScore : COUNTING.find,
    );
  const score = scoreFor(rules, open);
  if (rules.scoring === 'sum')
    return dialog(
      COUNTING.heading,
      countedTiles(open, COUNTING.score(score)),
      COUNTING.chalk(score),
    );
  const read = html`${tileRow(listTiles(open))}
    <p class="next-step">${COUNTING.read(open, score)} ${COUNTING.score(score)}</p>`;
  return dialog(COUNTING.digitsHeading, read, COUNTING.chalk(score));
}
