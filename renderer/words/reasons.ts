// Why a choice is a mistake. None names the better choice, so the tutor gives nothing away.
import type { Choice } from '../../shared/rules/record.ts';
import { listTiles } from '../../shared/rules/tiles.ts';
import type { Position } from '../../shared/strategy/options.ts';
import { reasonAgainst, type Chances, type Reason } from '../../shared/strategy/reasons.ts';
import { rollRuns } from './coach.ts';
import { anyOf, number, tileList } from './format.ts';
import { choiceName } from './names.ts';

const COMMONEST = [6, 7, 8];

/** In sixths if both can be, and otherwise in throws of two dice. */
function times({ chance, could }: Chances): { now: number; could: number; of: number } {
  const of = [chance, could].every((each) => Math.round(each * 36) % 6 === 0) ? 6 : 36;
  return { now: Math.round(chance * of), could: Math.round(could * of), of };
}

function missesRolls(name: string, rolls: readonly number[], count: number): string {
  const list = anyOf(rolls);
  if (count === 1) return `${name} leaves no way to make ${list} on one die.`;
  if (!rolls.every((roll) => COMMONEST.includes(roll)))
    return `${name} leaves no way to make ${list} on the next roll.`;
  return rolls.length === 1
    ? `${name} leaves no way to make ${list}, one of the commonest rolls.`
    : `${name} leaves no way to make ${list}, some of the commonest rolls.`;
}

function fitsLess(choice: Choice, chances: Chances): string {
  const { now, could, of } = times(chances);
  if (choice.kind === 'tiles')
    return `${choiceName(choice)} leaves fewer rolls that fit: ${now} in ${of}, when it could be ${could}.`;
  return choice.count === 1
    ? `One die fits these tiles less often: ${now} in ${of}, against ${could} with two.`
    : `Two dice fit these tiles less often: ${now} in ${of}, against ${could} with one.`;
}

function winsLess(choice: Choice, target: string, chances: Chances): string {
  const { now, could, of } = times(chances);
  if (choice.kind === 'tiles')
    return `${choiceName(choice)} leaves fewer rolls that get under ${target}: ${now} in ${of}, when it could be ${could}.`;
  return choice.count === 1
    ? `One die has fewer rolls that get under ${target}: ${now} in ${of}, against ${could} with two.`
    : `Two dice have fewer rolls that get under ${target}: ${now} in ${of}, against ${could} with one.`;
}

export function reasonText(choice: Choice, reason: Reason): string {
  const name = choiceName(choice);
  switch (reason.kind) {
    case 'passes-win':
      return `${name} passes up a move that gets under ${number(reason.target)} at once.`;
    case 'misses-rolls':
      return missesRolls(name, reason.rolls, reason.count);
    case 'misses-winners':
      return `${name} leaves no way to make ${anyOf(reason.rolls)}, which would get under ${number(reason.target)}.`;
    case 'fits-less':
      return fitsLess(choice, reason);
    case 'wins-less':
      return winsLess(choice, number(reason.target), reason);
    case 'out-of-reach':
      return reason.count === 1
        ? `One die takes too little off: it can never roll ${anyOf(rollRuns(reason.rolls))}.`
        : 'Two dice can never roll a 1, and the 1 is still standing.';
    case 'reads-higher':
      return `${name} leaves tiles that read ${number(reason.score)}, when they could read ${number(reason.could)}.`;
    case 'forces-one-die':
      return `${name} brings on the single die sooner, while two are still of more use.`;
    case 'too-many-tiles':
      return `${name} spends more tiles than it needs to, and later rolls will want them.`;
    case 'spends-tiles':
      return listTiles(reason.tiles).length === 1
        ? `${name} spends the ${tileList(reason.tiles)}, and later rolls will want it.`
        : `${name} spends the ${tileList(reason.tiles)}, and later rolls will want them.`;
    case 'strands-tile':
      return `${name} leaves the ${reason.tile} standing, and a small roll can do nothing with it.`;
    case 'poor-swap':
      return `${name} spends tiles that later rolls will want, and leaves the awkward ${reason.tile} standing.`;
    case 'no-one-cause':
      return choice.kind === 'tiles'
        ? `${name} has no one fault. It just does worse over the rolls to come.`
        : `Rolling ${name} has no one fault. It just does worse over the rolls to come.`;
  }
}

/** Undefined if nothing is better than the choice. */
export function whyNot(position: Position, choice: Choice): string | undefined {
  const reason = reasonAgainst(position, choice);
  return reason && reasonText(choice, reason);
}
