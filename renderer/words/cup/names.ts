// What the Cup and its ties are called, wherever a game is named.
import { goesThrough, type TieResult } from '../../../shared/cup/progress.ts';
import {
  DRAW,
  isFinal,
  isHarder,
  moodInTie,
  placeOfTie,
  type Tie,
} from '../../../shared/cup/ties.ts';
import { opponentIn } from '../../../shared/opponents/index.ts';

export const ESTUARY_CUP = 'Estuary Cup';
export const RESUME_TIE = 'Resume tie';

export function opponentOfTie(tie: Tie): string {
  return opponentIn(moodInTie(tie)).name;
}

export function stageName(tie: Tie): string {
  return isFinal(tie) ? 'The final' : `Tie ${placeOfTie(tie)} of ${DRAW.length}`;
}

export function tieName(tie: Tie): string {
  const cup = isHarder(tie) ? 'Harder Estuary Cup' : ESTUARY_CUP;
  return `${cup} · ${isFinal(tie) ? 'The final' : `Against ${opponentOfTie(tie)}`}`;
}

/** Under the Cup's name on Home. */
export function cupDetail(next: Tie): string {
  if (placeOfTie(next) > 1) return stageName(next);
  return isHarder(next) ? 'Win it again' : 'Six ties to win';
}

export function tieVerdict(tie: Tie, result: TieResult): string {
  const { total, theirs } = result;
  if (total > theirs) return `${opponentOfTie(tie)} wins the tie`;
  if (!goesThrough(tie, result)) return 'Helped, so not through';
  if (isFinal(tie)) return 'You win the final';
  return total === theirs ? 'Level, and through' : 'You are through';
}

/** In History. */
export function tieResultText(tie: Tie, result: TieResult): string {
  const [{ total, theirs }, name] = [result, opponentOfTie(tie)];
  if (total > theirs) return `Lost, ${total} to ${name}’s ${theirs}`;
  if (!goesThrough(tie, result)) return `Not counted, ${total} to ${name}’s ${theirs}`;
  return total === theirs
    ? `Through, level with ${name} on ${total}`
    : `Through, ${total} to ${name}’s ${theirs}`;
}
