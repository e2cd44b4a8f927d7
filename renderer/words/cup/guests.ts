import { isHarder, type Tie } from '../../../shared/cup/ties.ts';
import { t } from '../../../shared/language/translate.ts';

/** What Marge says of an opponent's flaw. */
export function tipFor(tie: Tie): string {
  return t(`billing-${isHarder(tie) ? 'harder-tip' : 'tip'}-${tie.against}`);
}
