// Why a choice is a mistake. None names the better choice, so the tutor gives nothing away.
import { t } from '../../../shared/language/translate.ts';
import type { Choice } from '../../../shared/rules/record.ts';
import { listTiles } from '../../../shared/rules/tiles.ts';
import type { Position } from '../../../shared/strategy/options.ts';
import { reasonAgainst, type Chances, type Reason } from '../../../shared/strategy/reasons.ts';
import { chosen, rollRuns } from './coach.ts';
import { anyOf, tileList } from '../formatting/format.ts';

const COMMONEST = [6, 7, 8];

/** In sixths if both can be, and otherwise in throws of two dice. */
function times({ chance, could }: Chances): { now: number; could: number; of: number } {
  const of = [chance, could].every((each) => Math.round(each * 36) % 6 === 0) ? 6 : 36;
  return { now: Math.round(chance * of), could: Math.round(could * of), of };
}

function listed(rolls: readonly number[]): { rolls: string; count: number } {
  return { rolls: anyOf(rolls), count: rolls.length };
}

export function reasonText(choice: Choice, reason: Reason): string {
  const made = chosen(choice);
  switch (reason.kind) {
    case 'passes-win':
      return t('reason-passes-win', { ...made, target: reason.target });
    case 'misses-rolls': {
      const missed = { ...made, ...listed(reason.rolls) };
      if (reason.count === 1) return t('reason-misses-on-one-die', missed);
      const areCommonest = reason.rolls.every((roll) => COMMONEST.includes(roll));
      return t(areCommonest ? 'reason-misses-commonest' : 'reason-misses-rolls', missed);
    }
    case 'misses-winners':
      return t('reason-misses-winners', {
        ...made,
        ...listed(reason.rolls),
        target: reason.target,
      });
    case 'fits-less':
      return t('reason-fits-less', { ...made, ...times(reason) });
    case 'wins-less':
      return t('reason-wins-less', { ...made, ...times(reason), target: reason.target });
    case 'out-of-reach':
      return reason.count === 1
        ? t('reason-one-die-falls-short', { rolls: anyOf(rollRuns(reason.rolls)) })
        : t('reason-two-dice-overshoot');
    case 'reads-higher':
      return t('reason-reads-higher', { ...made, score: reason.score, could: reason.could });
    case 'spends-tiles':
      return t('reason-spends-tiles', {
        ...made,
        spent: tileList(reason.tiles),
        count: listTiles(reason.tiles).length,
      });
    case 'strands-tile':
    case 'poor-swap':
      return t(`reason-${reason.kind}`, { ...made, tile: reason.tile });
    case 'forces-one-die':
    case 'too-many-tiles':
    case 'no-one-cause':
      return t(`reason-${reason.kind}`, made);
  }
}

/** Undefined if nothing is better than the choice. */
export function whyNot(position: Position, choice: Choice): string | undefined {
  const reason = reasonAgainst(position, choice);
  return reason && reasonText(choice, reason);
}
