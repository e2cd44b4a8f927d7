// Each named refusal, as a sentence that gives the cause and what to do.
import type { Refusal } from '../../shared/bridge.ts';
import { t } from '../../shared/language/translate.ts';
import { LARGEST_IMPORT_GIB } from '../../shared/storage.ts';
import { LONGEST_CODE } from '../../shared/rules/box-code.ts';
import type { EntryRefusal } from '../../shared/rules/entry.ts';
import { LONGEST_MESSAGE } from '../../shared/rules/message.ts';
import { LONGEST_NAME, type NameRefusal } from '../../shared/rules/names.ts';

const OUR_FAULTS = ['bad-sender', 'bad-payload', 'failed'] as const;
const AGAINST_THE_RULES = [
  'roll-first',
  'shut-first',
  'two-dice-only',
  'one-die-only',
  'sealed-dice',
  'nothing-to-take-back',
  'already-shut',
  'wrong-sum',
  'no-such-sum',
  'wrong-dice',
  'help-repeated',
  'opponent-needs-no-help',
  'game-over',
] as const;

function isAmong<Some extends Refusal>(some: readonly Some[], refusal: Refusal): refusal is Some {
  return some.some((each) => each === refusal);
}

export function refusalText(refusal: Refusal): string {
  if (isAmong(OUR_FAULTS, refusal)) return t('refusal-our-fault');
  if (isAmong(AGAINST_THE_RULES, refusal)) return t('refusal-against-the-rules');
  return t(`refusal-${refusal}`, { most: LARGEST_IMPORT_GIB });
}

export function entryRefusalText(refusal: EntryRefusal): string {
  return t(`entry-refusal-${refusal}`, { most: LONGEST_CODE, thousands: LONGEST_MESSAGE / 1000 });
}

export function nameRefusalText(refusal: NameRefusal | 'same-person'): string {
  return t(`name-refusal-${refusal}`, { most: LONGEST_NAME });
}
