// How a set-up is named, as Your usual is.
import { t } from '../../../shared/language/translate.ts';
import { CLASSIC, sameRules } from '../../../shared/rules/rules.ts';
import { termsOf, type Setup } from '../../../shared/setup.ts';
import { againstName, companyName, formatName, rulesName, seatName } from '../names.ts';

function whoAndWhat(setup: Setup): string[] {
  const { mode, rules, mood } = setup;
  if (mode !== 'friends')
    return [mode === 'solo' ? t('mode-solo') : againstName(mood), rulesName(rules)];
  const terms = termsOf(setup);
  const houseRules = sameRules(rules, CLASSIC) ? [] : [rulesName(rules)];
  return [companyName(terms.seats.map(seatName)), formatName(terms), ...houseRules];
}

export function setupName(setup: Setup): string {
  return [...whoAndWhat(setup), ...(setup.ownDice ? [t('game-dice-own')] : [])].join(' · ');
}
