// How a guest's flaw is pointed out, once the player's own round is over.
import type { Lapse } from '../../../shared/cup/lapses.ts';
import type { Tie } from '../../../shared/cup/ties.ts';
import { t } from '../../../shared/language/translate.ts';
import { sumOf } from '../../../shared/lists.ts';
import { listTiles } from '../../../shared/rules/tiles.ts';
import { allOf, sentences } from '../formatting/format.ts';
import { choiceTitle } from '../names.ts';
import { whoInTie } from './tie-names.ts';

function moment(tie: Tie, { position: { roll, open }, made, best }: Lapse): string {
  const who = whoInTie(tie);
  if (roll !== null)
    return t('lapse-tiles', { ...who, roll, made: choiceTitle(made), best: choiceTitle(best) });
  const left = listTiles(open);
  const id = made.kind === 'dice' && made.count === 1 ? 'lapse-one-die' : 'lapse-two-dice';
  return t(id, { ...who, tiles: allOf(left), count: left.length });
}

function price(cost: number): string {
  if (cost === 0) return t('lapse-free');
  return t(cost > 0 ? 'lapse-cost' : 'lapse-saved', { points: Math.abs(cost) });
}

export function lapseText(tie: Tie, lapse: Lapse): string {
  return sentences(moment(tie, lapse), price(lapse.cost));
}

/** For the Review: each round in which it showed, and what they came to. */
export function lapseLines(tie: Tie, lapses: readonly Lapse[]): string[] {
  if (lapses.length === 0) return [t('lapse-none', whoInTie(tie))];
  const lines = lapses.map((lapse) =>
    sentences(t('lapse-round', { round: lapse.round }), lapseText(tie, lapse)),
  );
  const points = sumOf(lapses, (lapse) => lapse.cost);
  if (lapses.length === 1 || points <= 0) return lines;
  return [...lines, t('lapse-total', { points })];
}
