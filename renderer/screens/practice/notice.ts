// The sheet that is pinned beside the box.
import { html, nothing, type TemplateResult } from 'lit';
import { unitOf } from '../../../shared/rules/goal.ts';
import { temptingMistake } from '../../../shared/strategy/hint.ts';
import { bestChoice, optionFor, rankOptions } from '../../../shared/strategy/options.ts';
import { optionsTable } from '../../components/options-table.ts';
import { costText, goalText } from '../../words/coach.ts';
import { sentences } from '../../words/format.ts';
import { PRACTICE } from '../../words/practice.ts';
import { whyNot } from '../../words/reasons.ts';
import type { Answer, Ending, Exercise, Sitting } from './sitting.ts';

/** A right answer is told what was wrong with its rival. */
function verdictOn({ position, choice, isRight }: Answer): { mark: string; why: string } {
  const rival = temptingMistake(position, choice);
  const { cost } = optionFor(rankOptions(position), choice);
  return {
    mark: isRight ? PRACTICE.right : PRACTICE.wrong,
    why: sentences(
      isRight && PRACTICE.noneBetter,
      rival && whyNot(position, rival.choice),
      !isRight && costText(cost, unitOf(position.goal)),
      !isRight && PRACTICE.best(bestChoice(position)),
    ),
  };
}

/** What a screen reader is told of the sheet. */
export function noticeNews({ exercise, answer, ending }: Sitting): string {
  if (ending) return sentences(`${ending.heading}.`, ending.text, ...ending.points);
  if (answer) return sentences(...Object.values(verdictOn(answer)));
  const idea = exercise?.idea;
  return sentences(
    idea && `${idea.name}.`,
    idea?.teaching,
    exercise && PRACTICE.news(exercise.position),
  );
}

function asking({ position, idea, place, note }: Exercise): TemplateResult {
  return html`${
      idea
        ? html`<h2 class="question">${idea.name}</h2>
            <p>${idea.teaching}</p>
            <p><strong>${goalText(position.goal)} ${PRACTICE.question(position)}</strong></p>`
        : html`<h2 class="question">${PRACTICE.question(position)}</h2>
            <p>${goalText(position.goal)}</p>`
    }
    <div class="workings">
      <p class="soft small">${place}</p>
      ${note ? html`<p class="soft small">${note}</p>` : nothing}
    </div>`;
}

function answered({ place }: Exercise, answer: Answer): TemplateResult {
  const { position, choice, isRight } = answer;
  const { mark, why } = verdictOn(answer);
  return html`<h2 class="question ${isRight ? 'good' : 'bad'}">${mark}</h2>
    <p>${why}</p>
    <div class="workings" tabindex="0">
      ${optionsTable(position, choice)}
      <p class="soft small">${goalText(position.goal)}</p>
      <p class="soft small">${place}</p>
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
  return html`<section class="notice ${answer ? '' : 'asking'}" aria-label=${PRACTICE.exercise}>
    ${exercise && (answer ? answered(exercise, answer) : asking(exercise))}
    ${ending && ended(ending)}
    ${trouble ? html`<p class="bad small" role="alert">${PRACTICE.unsaved(trouble)}</p>` : nothing}
  </section>`;
}
