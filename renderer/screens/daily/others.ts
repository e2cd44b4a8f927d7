// The rest of the household on the calendar: a pip each in a day's square, and one day's totals.
import { css, html, nothing } from 'lit';
import type { Day } from '../../../shared/calendar.ts';
import { peopleTotals, peopleTotalsStyles } from '../../components/people/totals.ts';
import type { OthersDaily } from '../../services/play/others-dailies.ts';
import { dayName } from '../../words/formatting/format.ts';
import { otherScored } from '../../words/household/others-dailies.ts';

const MOST_PIPS = 4;
const MOST_LISTED = 5;

export const othersStyles = css`
  ${peopleTotalsStyles}
  .pips {
    position: absolute;
    top: 0.55em;
    right: 0.35em;
    display: flex;
    gap: 0.15em;
  }
  .day:has(.late) .pips {
    top: 1.6em;
    right: 0.2em;
    flex-direction: column;
  }
  .pips i {
    width: 0.42em;
    height: 0.42em;
    border-radius: 50%;
    outline: 1px solid var(--chalk-faint);
    background: var(--colour);
  }
  /* A long name is cut short, and never widens the side. */
  .others {
    contain: inline-size;
  }
  .others .totals {
    flex-direction: column;
    max-width: 14rem;
    margin-inline: auto;
  }
  .others b {
    margin-left: auto;
    font-weight: 520;
  }
  .others .more {
    justify-content: center;
    color: var(--chalk-soft);
  }
`;

const ofDay = (others: readonly OthersDaily[], day: Day): OthersDaily[] =>
  others.filter((each) => each.day === day);

export function othersInSquare(others: readonly OthersDaily[], day: Day): unknown {
  const totals = ofDay(others, day);
  if (totals.length === 0) return nothing;
  return html`<span class="unseen"
      >${totals.map(({ person, total }) => otherScored(person, total)).join(' ')}</span
    ><span class="pips" aria-hidden="true"
      >${totals.slice(0, MOST_PIPS).map(({ person }) => html`<i .style=${`--colour: var(--person-${person.colour})`}></i>`)}</span
    >`;
}

/** Of the first of these days that has any, or else of the month's latest. */
export function othersPanel(
  others: readonly OthersDaily[],
  wanted: readonly (Day | undefined)[],
): unknown {
  const day = [...wanted, others.at(-1)?.day].find((each) =>
    others.some((other) => other.day === each),
  );
  if (day === undefined) return undefined;
  return html`<div class="others">
    <h2>${dayName(day)}</h2>
    ${peopleTotals(ofDay(others, day), MOST_LISTED)}
  </div>`;
}
