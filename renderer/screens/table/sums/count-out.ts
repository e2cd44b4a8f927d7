// The pips counted out: a line for each die or tile, whose pips carry on the count.
import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../../shared/language/translate.ts';
import { itemAt, range, sumOf } from '../../../../shared/lists.ts';
import { total, type Face } from '../../../../shared/rules/dice.ts';
import { scoreFor } from '../../../../shared/rules/rules.ts';
import { listTiles, sum, type Tiles } from '../../../../shared/rules/tiles.ts';
import { modal } from '../../../components/controls/dialog.ts';
import { flatFace } from '../../../components/dice/face.ts';
import { tileRow } from '../../../components/tile-row.ts';
import { slateScore } from '../../../words/formatting/slate-score.ts';
import { listed } from '../../../words/box.ts';
import type { TableController } from '../play/table-controller.ts';

function counted(kind: 'die' | 'tile', amounts: readonly number[], ending: string): TemplateResult {
  const last = sumOf(amounts, (amount) => amount);
  const line = (amount: number, place: number): TemplateResult => {
    const from = sumOf(amounts.slice(0, place), (each) => each) + 1;
    const numbers = range(from, from + amount - 1);
    const pip = (count: number): TemplateResult =>
      html`<i class=${count === last ? 'last' : ''} .style=${`--count: ${count}`}>${count}</i>`;
    return html`<li>
      <span class="unseen">${t(`counting-${kind}`, { amount, numbers: numbers.join(', ') })}</span>
      <b class=${kind} aria-hidden="true">${kind === 'die' ? flatFace(amount as Face) : amount}</b>
      <span class="pips" aria-hidden="true">${numbers.map(pip)}</span>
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
      ${counted('die', dice, t('counting-dice-make', { count: dice.length, roll }))}
      ${tiles ? countedTiles(tiles, t('counting-tiles-made', { count: listTiles(tiles).length, amount: sum(tiles) })) : nothing}
    </div>
    <p class="next-step">${t(sums.isStuck ? 'counting-no-way' : 'counting-a-way', { roll })}</p>`;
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
      t('counting-heading'),
      rollCounted(table),
      sums.isStuck ? t('own-sums-give-score') : t('counting-find'),
    );
  const score = slateScore(scoreFor(rules, open));
  if (rules.scoring === 'sum')
    return dialog(
      t('counting-heading'),
      countedTiles(open, t('counting-score', { score })),
      t('counting-chalk', { score }),
    );
  const read = html`${tileRow(listTiles(open))}
    <p class="next-step">
      ${t('counting-read', { ...listed(open), score })} ${t('counting-score', { score })}
    </p>`;
  return dialog(t('counting-digits-heading'), read, t('counting-chalk', { score }));
}
