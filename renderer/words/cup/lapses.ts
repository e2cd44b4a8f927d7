// How a guest's flaw is pointed out, once the player's own round is over.
import type { Lapse } from '../../../shared/cup/lapses.ts';
import { sumOf } from '../../../shared/lists.ts';
import { listTiles } from '../../../shared/rules/tiles.ts';
import { allOf, plural, sentences } from '../format.ts';
import { choiceName } from '../names.ts';

function moment(name: string, { position: { roll, open }, made, best }: Lapse): string {
  const [chosen, better] = [choiceName(made), choiceName(best)];
  return roll === null
    ? `With ${allOf(listTiles(open))} left, ${name} rolled ${chosen}, not ${better}.`
    : `On a roll of ${roll}, ${name} shut ${chosen}, not ${better}.`;
}

function price(cost: number): string {
  if (cost === 0) return 'It made no difference this time.';
  return cost > 0
    ? plural(cost, 'The habit cost # point.', 'The habit cost # points.')
    : plural(-cost, 'By luck, it saved # point.', 'By luck, it saved # points.');
}

export function lapseText(name: string, lapse: Lapse): string {
  return sentences(moment(name, lapse), price(lapse.cost));
}

/** For the Review: each round in which it showed, and what they came to. */
export function lapseLines(name: string, lapses: readonly Lapse[]): string[] {
  if (lapses.length === 0) return [`${name} played these dice perfectly.`];
  const lines = lapses.map((lapse) => sentences(`Round ${lapse.round}.`, lapseText(name, lapse)));
  const cost = sumOf(lapses, (lapse) => lapse.cost);
  if (lapses.length === 1 || cost <= 0) return lines;
  return [...lines, plural(cost, 'In all, it cost # point.', 'In all, it cost # points.')];
}
