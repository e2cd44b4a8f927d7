// A set-up while it is being chosen. The latest choice always stands: whatever cannot be played
// with it gives way, and `knockOns` says what did.
import {
  FIRST_TO_THREE,
  FIVE_ROUNDS,
  formatKey,
  takesRules,
  type Format,
} from '../../../shared/formats/index.ts';
import type { MargesMood } from '../../../shared/opponents/marge.ts';
import { playsFormat, type Mode } from '../../../shared/rules/record.ts';
import type { Rules } from '../../../shared/rules/rules.ts';
import { formatOf, termsOf, type Company, type Setup, type Terms } from '../../../shared/setup.ts';
import {
  addMarge,
  companyOf,
  companySoFar,
  isEmpty,
  lineUpOf,
  MARGE,
  type LineUp,
} from '../../components/starting/line-up.ts';
import { NAMED_GAMES, type GameName } from './named-games.ts';

/** Why an option has changed by itself. */
type KnockOn =
  | 'marge-sits-in'
  | 'company-sits-in'
  | 'solo-format'
  | 'match-format'
  | 'friends-keep-format'
  | 'digits-need-nine'
  | 'digits-need-rounds'
  | 'digits-need-a-rival'
  | 'other-box-needs-sum'
  | 'totals-need-sum'
  | 'solo-needs-sum';

export interface Draft {
  readonly mode: Mode;
  readonly rules: Rules;
  /** That of Friends, which waits here during any other mode. */
  readonly format: Format;
  readonly lineUp: LineUp;
  readonly mood: MargesMood;
  readonly ownDice: boolean;
  /** The company last played with and its format, which a game of another mode passes on. */
  readonly company: Company & Pick<Setup, 'format'>;
  /** Who was playing before a named game changed it. Merely looking through them loses nothing. */
  readonly displaced: Pick<Draft, 'mode' | 'lineUp'> | undefined;
  /** What the latest choice changed besides itself. */
  readonly knockOns: readonly KnockOn[];
}

export function draftOf({ mode, rules, mood, ownDice, ...company }: Setup): Draft {
  return {
    mode,
    rules,
    format: company.format,
    lineUp: lineUpOf(company),
    mood,
    ownDice,
    company,
    displaced: undefined,
    knockOns: [],
  };
}

/** Nothing, while a name is refused. */
export function setupOf(draft: Draft): Setup | undefined {
  const { mode, rules, mood, ownDice, format } = draft;
  if (mode !== 'friends') return { ...draft.company, mode, rules, mood, ownDice };
  const company = companyOf(draft.lineUp);
  return company && { ...company, format, mode, rules, mood, ownDice };
}

export function setupSoFar({ mode, rules, mood, ownDice, format, lineUp }: Draft): Setup {
  return { ...companySoFar(lineUp), format, mode, rules, mood, ownDice };
}

export function termsSoFar(draft: Draft): Terms {
  return termsOf(setupSoFar(draft));
}

function noting(knockOn: KnockOn, draft: Draft): Draft {
  return { ...draft, knockOns: [...draft.knockOns, knockOn] };
}

function keepingFormat(draft: Draft, why: KnockOn): Draft {
  if (takesRules(formatOf(draft), draft.rules)) return draft;
  return noting(why, { ...draft, rules: { ...draft.rules, scoring: 'sum' } });
}

function keepingRules(draft: Draft): Draft {
  if (takesRules(formatOf(draft), draft.rules)) return draft;
  return draft.mode === 'friends'
    ? noting('digits-need-rounds', { ...draft, format: FIRST_TO_THREE })
    : noting('digits-need-a-rival', { ...draft, mode: 'match' });
}

/** For the choices that nothing else depends on. To pick Marge's mood is to keep her. */
export function choose(draft: Draft, change: Partial<Pick<Draft, 'mood' | 'ownDice'>>): Draft {
  return {
    ...draft,
    ...change,
    displaced: change.mood ? undefined : draft.displaced,
    knockOns: [],
  };
}

export function chooseLineUp(draft: Draft, lineUp: LineUp): Draft {
  // The note stays while a name is typed, so that the page holds still.
  const isTyping =
    lineUp.length === draft.lineUp.length && lineUp.indexOf(MARGE) === draft.lineUp.indexOf(MARGE);
  const knockOns = isTyping ? draft.knockOns : [];
  return { ...draft, lineUp, displaced: undefined, knockOns };
}

export function chooseFormat(draft: Draft, format: Format): Draft {
  return keepingFormat({ ...draft, format, displaced: undefined, knockOns: [] }, 'totals-need-sum');
}

export function chooseRules(draft: Draft, rules: Rules): Draft {
  const isTied = rules.tiles !== draft.rules.tiles && rules.scoring !== draft.rules.scoring;
  const knockOn = rules.scoring === 'digits' ? 'digits-need-nine' : 'other-box-needs-sum';
  return keepingRules({ ...draft, rules, knockOns: isTied ? [knockOn] : [] });
}

export function chooseMode(draft: Draft, mode: Mode): Draft {
  const next: Draft = { ...draft, ...draft.displaced, mode, displaced: undefined, knockOns: [] };
  const isOwnFormat = formatKey(draft.format) !== formatKey(FIVE_ROUNDS);
  if (mode === 'friends') {
    const isResumed = draft.mode !== mode && isOwnFormat && takesRules(next.format, next.rules);
    return isResumed ? noting('friends-keep-format', next) : keepingRules(next);
  }
  const isLost = draft.mode === 'friends' && isOwnFormat && !playsFormat(mode, draft.format);
  return keepingFormat(isLost ? noting(`${mode}-format`, next) : next, 'solo-needs-sum');
}

/** Whoever is playing stays, if they can play it. Otherwise it is the last company, or Marge. */
export function chooseGame(draft: Draft, name: GameName): Draft {
  const { rules, format } = NAMED_GAMES[name];
  const { mode, lineUp } = draft.displaced ?? draft;
  const next: Draft = {
    ...draft,
    mode,
    lineUp,
    rules,
    format: format ?? FIVE_ROUNDS,
    displaced: undefined,
    knockOns: [],
  };
  if (!format || playsFormat(mode, format)) return next;
  const moved = { ...next, displaced: { mode, lineUp } };
  if (playsFormat('match', format)) return keepingRules(moved);
  return isEmpty(lineUp)
    ? noting('marge-sits-in', {
        ...moved,
        mode: 'friends',
        lineUp: addMarge(lineUpOf({ friends: [] })),
      })
    : noting('company-sits-in', { ...moved, mode: 'friends' });
}
