// What the table asks of the player, and why a press did nothing.
import { refereeOf } from '../../../shared/formats/index.ts';
import { t, type MessageId } from '../../../shared/language/translate.ts';
import type { DiceCount, Face } from '../../../shared/rules/dice.ts';
import { scoreToBeat, seatsToCome } from '../../../shared/rules/goal.ts';
import type { GameHeader, Seat } from '../../../shared/rules/record.ts';
import { allowsOneDie, fullBox, scoreFor, type Rules } from '../../../shared/rules/rules.ts';
import type { Lesson } from '../../../shared/settings.ts';
import type { Position } from '../../../shared/strategy/options.ts';
import { slateScore } from '../formatting/slate-score.ts';
import { allOf, sentences } from '../formatting/format.ts';
import { oneDieRule, who } from '../names.ts';
import type { Question } from '../question.ts';

function diceAsked(allowed: readonly DiceCount[]): 'single' | 'pair' | 'either' {
  if (allowed.length > 1) return 'either';
  return allowed.includes(1) ? 'single' : 'pair';
}

export function entryRequest(seat: Seat, allowed: readonly DiceCount[]): string {
  return t('prompt-to-enter', { ...who(seat), dice: diceAsked(allowed) });
}

export function facesEntered(faces: readonly Face[]): string {
  return t('prompt-entered', { faces: allOf(faces), count: faces.length });
}

/** What the hand would score as it stands, and how that compares. */
export function scoreSoFar({ rules, goal, open }: Position): string {
  const [score, target, players] = [scoreFor(rules, open), scoreToBeat(goal), seatsToCome(goal)];
  const stands = { scoring: rules.scoring, score: slateScore(score) };
  if (target === undefined) return t('prompt-score', stands);
  if (score >= target)
    return sentences(
      t('prompt-score', stands),
      t('prompt-score-to-beat', { score: slateScore(target) }),
    );
  return players === 0
    ? t('prompt-score-beats', { ...stands, target: slateScore(target) })
    : t('prompt-score-lowest', { ...stands, players });
}

type Reason<Id> = Id extends `objection-${infer Name}` ? Name : never;

/** Why a press did nothing. */
export type Objection = Reason<MessageId> | 'one-die-only';

interface Circumstances {
  readonly seat: Seat;
  readonly rules: Rules;
  readonly roll: number | null;
  readonly selected: number;
  readonly allowed: readonly DiceCount[];
}

export function objectionWords(
  objection: Objection,
  { seat, rules, roll, selected, allowed }: Circumstances,
): string {
  if (objection === 'one-die-only' || (objection === 'two-dice-only' && rules.oneDie === 'never'))
    return oneDieRule(rules);
  const dice = diceAsked(allowed);
  return t(`objection-${objection}`, { ...who(seat), roll: roll ?? 0, selected, dice });
}

export function lessonText(lesson: Lesson, header: GameHeader): string {
  const { rules, seats } = header;
  switch (lesson) {
    case 'one-die':
      if (rules.scoring === 'digits') return t('lesson-one-die-digits');
      return t(allowsOneDie(rules, fullBox(rules)) ? 'lesson-one-die-always' : 'lesson-one-die');
    case 'match':
      return sentences(
        t('lesson-match-round', { players: seats.length }),
        t('lesson-match-race', { wins: refereeOf(header).winningTally ?? 1 }),
      );
    default:
      return t(`lesson-${lesson}`, { scoring: rules.scoring });
  }
}

export function helpQuestion(header: GameHeader): Question {
  return {
    heading: t('help-warning-heading'),
    body: lessonText('help-costs', header),
    answers: { yes: t('help-warning-yes'), no: t('help-warning-no') },
  };
}
