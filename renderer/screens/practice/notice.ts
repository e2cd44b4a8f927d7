// The sheet that is pinned beside the box.
import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../shared/language/translate.ts';
import { unitOf } from '../../../shared/rules/goal.ts';
import { temptingMistake } from '../../../shared/strategy/hint.ts';
import {
  bestChoice,
  optionFor,
  rankOptions,
  type Position,
} from '../../../shared/strategy/options.ts';
import { optionsTable } from '../../components/coaching/options-table.ts';
import { listed } from '../../words/box.ts';
import { chosen, costText, goalText } from '../../words/coaching/coach.ts';
import { sentences } from '../../words/formatting/format.ts';
import { whyNot } from '../../words/coaching/reasons.ts';
import { refusalText } from '../../words/refusals.ts';
import type { Attempt, Ending, Exercise, Sitting } from './sitting.ts';

function question({ roll }: Position): string {
  return roll === null ? t('practice-ask-dice') : t('practice-ask-tiles', { roll });
}

/** A right answer is told what was wrong with its rival. */
function verdictOn({ position, choice, isRight }: Attempt): { mark: string; why: string } {
  const rival = temptingMistake(position, choice);
  const { cost } = optionFor(rankOptions(position), choice);
  return {
    mark: isRight ? t('practice-right') : t('practice-wrong'),
    why: sentences(
      isRight && t('practice-none-better'),
      rival && whyNot(position, rival.choice),
      !isRight && costText(cost, unitOf(position.goal)),
      !isRight && t('practice-best', chosen(bestChoice(position))),
    ),
  };
}

/** What a screen reader is told of the sheet. */
export function noticeNews({ exercise, answer, ending }: Sitting): string {
  if (ending)
    return sentences(
      t('practice-heading-said', { heading: ending.heading }),
      ending.text,
      ...ending.points,
    );
  if (answer) return sentences(...Object.values(verdictOn(answer)));
  if (!exercise) return '';
  const { idea, position } = exercise;
  return sentences(
    idea && t('practice-heading-said', { heading: t(`course-${idea}`) }),
    idea && t(`course-${idea}-teaching`),
    t('practice-open-tiles', listed(position.open)),
    goalText(position.goal),
    question(position),
  );
}

function asking({ position, idea, place, note }: Exercise): TemplateResult {
  return html`${
      idea
        ? html`<h2 class="question">${t(`course-${idea}`)}</h2>
            <p>${t(`course-${idea}-teaching`)}</p>
            <p><strong>${goalText(position.goal)} ${question(position)}</strong></p>`
        : html`<h2 class="question">${question(position)}</h2>
            <p>${goalText(position.goal)}</p>`
    }
    <div class="workings">
      <p class="soft small">${place()}</p>
      ${note ? html`<p class="soft small">${note()}</p>` : nothing}
    </div>`;
}

function answered({ place }: Exercise, answer: Attempt): TemplateResult {
  const { position, choice, isRight } = answer;
  const { mark, why } = verdictOn(answer);
  return html`<h2 class="question ${isRight ? 'good' : 'bad'}">${mark}</h2>
    <p>${why}</p>
    <div class="workings" tabindex="0">
      ${optionsTable(position, choice)}
      <p class="soft small">${goalText(position.goal)}</p>
      <p class="soft small">${place()}</p>
    </div>`;
}

function ended({ heading, text, points }: Ending): TemplateResult {
  return html`<h2 class="question">${heading}</h2>
    <p>${text}</p>
    ${
      points.length > 0
        ? html`<div class="workings" tabindex="0">
            <ul>
              ${points.map((point) => html`<li>${point}</li>`)}
            </ul>
          </div>`
        : nothing
    }`;
}

export function notice({ exercise, answer, ending, trouble }: Sitting): TemplateResult {
  return html`<section class="notice ${answer ? '' : 'asking'}" aria-label=${t('practice-sheet')}>
    ${exercise && (answer ? answered(exercise, answer) : asking(exercise))}
    ${ending && ended(ending)}
    ${trouble ? html`<p class="bad small" role="alert">${t('practice-unsaved')} ${refusalText(trouble)}</p>` : nothing}
  </section>`;
}
