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
import { t } from '../../../shared/language/translate.ts';
import { opponentIn } from '../../../shared/opponents/index.ts';
import { whoIs } from '../opponents.ts';

/** For a message that names the opponent. */
export function whoInTie(tie: Tie): ReturnType<typeof whoIs> {
  return whoIs(opponentIn(moodInTie(tie)));
}

export function opponentOfTie(tie: Tie): string {
  return whoInTie(tie).name;
}

export function stageName(tie: Tie): string {
  if (isFinal(tie)) return t('cup-stage-final');
  return t('cup-stage', { place: placeOfTie(tie), ties: DRAW.length });
}

export function tieName(tie: Tie): string {
  if (isFinal(tie)) return t(isHarder(tie) ? 'cup-harder-final' : 'cup-final');
  return t(isHarder(tie) ? 'cup-harder-tie' : 'cup-tie', whoInTie(tie));
}

/** Under the Cup's name on Home. */
export function cupDetail(next: Tie): string {
  if (placeOfTie(next) > 1) return stageName(next);
  return t(isHarder(next) ? 'cup-to-win-again' : 'cup-to-win');
}

function outcomeOf(tie: Tie, result: TieResult): 'lost' | 'helped' | 'level' | 'through' {
  if (result.total > result.theirs) return 'lost';
  if (!goesThrough(tie, result)) return 'helped';
  return result.total === result.theirs ? 'level' : 'through';
}

export function tieVerdict(tie: Tie, result: TieResult): string {
  if (isFinal(tie) && goesThrough(tie, result)) return t('cup-verdict-final');
  return t(`cup-verdict-${outcomeOf(tie, result)}`, whoInTie(tie));
}

/** In History. */
export function tieResultText(tie: Tie, result: TieResult): string {
  const { total, theirs } = result;
  return t(`cup-result-${outcomeOf(tie, result)}`, { ...whoInTie(tie), total, theirs });
}
