// How a set-up is named, as Your usual is.
import { CLASSIC, sameRules } from '../../shared/rules/rules.ts';
import { termsOf, type Setup } from '../../shared/setup.ts';
import {
  againstName,
  companyName,
  formatName,
  MODE_NAMES,
  OWN_DICE,
  rulesName,
  seatName,
} from './names.ts';

function whoAndWhat(setup: Setup): string[] {
  const { mode, rules, mood } = setup;
  if (mode !== 'friends')
    return [mode === 'solo' ? MODE_NAMES.solo : againstName(mood), rulesName(rules)];
  const terms = termsOf(setup);
  const houseRules = sameRules(rules, CLASSIC) ? [] : [rulesName(rules)];
  return [companyName(terms.seats.map(seatName)), formatName(terms), ...houseRules];
}

export function setupName(setup: Setup): string {
  return [...whoAndWhat(setup), ...(setup.ownDice ? [OWN_DICE] : [])].join(' · ');
}
